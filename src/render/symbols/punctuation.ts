import type { ElementContent, Parents } from 'hast';
import { h } from 'hastscript';
import { isKind } from '../../markdown/meaning.js';

const OPENING = /[([“‘„«+−]+$/;
const CLOSING = /^[.,;:!?)\]”’»…]+/;

/** Takes what `pattern` matches out of a text node. */
function take(node: ElementContent | undefined, pattern: RegExp): string {
  if (node?.type !== 'text') return '';
  const taken = pattern.exec(node.value)?.[0] ?? '';
  node.value = node.value.replace(pattern, '');
  return taken;
}

/** A browser breaks a line on either side of a drawing, which could start the next line with a comma. */
export function keepWithPunctuation(parent: Parents): void {
  parent.children = (parent.children as ElementContent[]).map((node, index, all) => {
    if (!isKind(node, 'symbol')) return node;
    const [before, after] = [take(all[index - 1], OPENING), take(all[index + 1], CLOSING)];
    if (!before && !after) return node;
    return { ...h('span.rp-unbroken', [before, node, after].filter(Boolean)), position: node.position };
  });
}
