import type { Element } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { h } from 'hastscript';
import { addClass, childElements } from '../html/elements.js';

const DASH = /^(?:[—―–]|--)/;

/** Marks the last line of a quotation as its source, if no other line starts with a dash as speech may. */
export function markAttribution(quotation: Element): void {
  const last = childElements(quotation).at(-1);
  const lines = textOf(quotation).trim().split(/\n+/);
  const dashed = lines.findIndex((line) => DASH.test(line));
  if (last?.tagName !== 'p' || dashed < 1 || dashed < lines.length - 1) return;
  if (DASH.test(textOf(last))) {
    addClass(last, 'attribution');
    return;
  }
  const at = last.children.findLastIndex((node) => textOf(node).includes('\n'));
  const text = last.children[at];
  if (text?.type !== 'text') return;
  const cut = text.value.lastIndexOf('\n') + 1;
  const [, ...after] = last.children.splice(at);
  last.children.push(
    { ...text, value: text.value.slice(0, cut) },
    h('span.attribution', text.value.slice(cut), ...after),
  );
}
