import type { Element as HtmlElement } from 'hast';
import { toXast } from 'hast-util-to-xast';
import { h } from 'hastscript';
import { toXml } from 'xast-util-to-xml';

type XmlNode = ReturnType<typeof toXast>;

/** Control characters and halves of surrogate pairs, which XML cannot hold even when escaped. */
const NOT_XML = /[^\t\n\r -\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;

/** A form feed or a vertical tab, as word processors leave them, stands between words. */
const cleaned = (text: string): string => text.replace(/[\v\f]/g, ' ').replace(NOT_XML, '');

function clean(node: XmlNode): XmlNode {
  if (node.type === 'text') node.value = cleaned(node.value);
  if (node.type !== 'element') return node;
  for (const [name, value] of Object.entries(node.attributes))
    node.attributes[name] = value && cleaned(value);
  for (const child of node.children) clean(child);
  return node;
}

/** The serialiser leaves `]]>` in text, where XML forbids it. */
export const xmlFile = (root: XmlNode, doctype = ''): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${doctype}${toXml(clean(root)).replaceAll(']]>', ']]&gt;')}\n`;

export const STYLE_SHEET = 'style.css';

export function xhtmlFile(title: string, language: string, body: HtmlElement): string {
  const page = h('html.epub', { lang: language, xmlLang: language }, [
    h('head', [h('title', title), h('link', { rel: 'stylesheet', type: 'text/css', href: STYLE_SHEET })]),
    body,
  ]);
  page.properties['xmlns:epub'] = 'http://www.idpf.org/2007/ops';
  // Some readers parse these files as HTML, in which <br></br> is two breaks and <span/> never ends.
  return xmlFile(toXast(page), '<!DOCTYPE html>\n').replace(/><\/(br|hr|img|link|wbr)>/g, '/>');
}
