import { htmlTagNames } from 'html-tag-names';
import { svgTagNames } from 'svg-tag-names';
import { VERBATIM_TAG, VOID_TAG } from '../../html/tags.js';
import { at, type Dialect, replaceNodes } from './dialect.js';

const HTML_TAGS = new Set(htmlTagNames);
const SVG_TAGS = new Set(svgTagNames.map((tag) => tag.toLowerCase()));
const NEEDS_NO_END = /^(br|hr|wbr|p|li|dd|dt|td|th|tr|col|div|center|tbody|thead)$/;

/** Tells tags from words such as `<name>`, and from `<title>` or `<object>` where nothing closes them. */
export function tagTest(text: string): (name: string, attributes: string) => boolean {
  const closed = new Set(text.match(/(?<=<\/)[a-z][^\s<>]*(?=\s*>)/gi)?.map((name) => name.toLowerCase()));
  return (name, attributes) => {
    if (NEEDS_NO_END.test(name) || (name === 'option' && closed.has('select'))) return true;
    const hasMore = /=|\/$/.test(attributes);
    if (VOID_TAG.test(name)) return hasMore;
    // "<a friend>" is no link, whatever else the file has.
    if (name === 'a' && !hasMore && attributes.trim() !== '') return false;
    if (closed.has(name) || (closed.has('svg') && SVG_TAGS.has(name) && hasMore)) return true;
    if (VERBATIM_TAG.test(name)) return false;
    return HTML_TAGS.has(name) && (hasMore || (name === 'table' && closed.has('tr')));
  };
}

export const angleBrackets: Dialect = {
  cue: /<(?!\/|(br|hr|t[dhr]|thead|tbody)>)/,
  apply(tree, { lines }) {
    const isTag = tagTest(lines.text);
    replaceNodes(tree, (node) => {
      if (node.type !== 'html' || node.value === '<br>') return undefined;
      const [, name, attributes = ''] = /^<([a-z][^\s/<>]*)([^<>]*)>$/i.exec(node.value) ?? [];
      if (!name || isTag(name.toLowerCase(), attributes)) return undefined;
      return at(node, { type: 'text', value: node.value });
    });
  },
};
