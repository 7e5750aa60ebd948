import type { Element } from 'hast';
import { h } from 'hastscript';
import { isElement } from '../../html/elements.js';

const INLINE = /^(a|span|em|strong|b|i|u|s|mark|code|small|sub|sup|abbr|dfn|cite)$/;
const FIRST_WORD = /^\s*[^\s\u00ad-]+/;

/** Puts `mark` straight after the first word, or the first piece of it, where no line can break before it. */
function afterFirstWord(parent: Element, mark: Element): boolean {
  return parent.children.some((node, index) => {
    if (isElement(node)) return INLINE.test(node.tagName) && afterFirstWord(node, mark);
    const [word] = (node.type === 'text' && FIRST_WORD.exec(node.value)) || [];
    if (word === undefined) return false;
    const rest = node.value.slice(word.length);
    parent.children.splice(index, 1, { type: 'text', value: word }, mark, { type: 'text', value: rest });
    return true;
  });
}

/**
 * Words are a little taller than a closely set line. On the first line of a page, the browser would say that they
 * start on the page before. So their id goes to an empty mark, which is lowered into the line.
 */
export function lowerTarget(node: Element): void {
  if (!INLINE.test(node.tagName)) return;
  const mark = h('span.rp-target', { id: node.properties.id });
  node.properties.id = undefined;
  if (!afterFirstWord(node, mark)) node.children.unshift(mark);
}
