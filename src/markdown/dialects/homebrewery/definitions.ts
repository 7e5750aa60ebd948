// `Term :: meaning`, and a term above lines that open with `::`.
import type { RootContent } from 'mdast';
import { element, plain } from '../../nodes.js';
import { at } from '../dialect.js';
import { isMark } from './groups.js';
import { isTag } from './tables.js';

export function withDefinitions(nodes: RootContent[]): RootContent[] {
  const made: RootContent[] = [];
  for (const node of nodes) {
    const cut = node.type === 'paragraph' ? node.children.findIndex((child) => isMark(child, 'define')) : -1;
    if (node.type !== 'paragraph' || cut < 0) {
      made.push(node);
      continue;
    }
    const words = node.children.slice(cut + 1).map((child) => (isMark(child, 'define') ? plain(' ') : child));
    const meaning = at(node, element('dd', {}, words));
    let [term, last] = [node.children.slice(0, cut), made.at(-1)];
    const pair = cut === 0 && isTag(last, 'dl') ? last.children.at(-1) : undefined;
    if (isTag(pair, 'div')) {
      pair.children.push(meaning);
      continue;
    }
    if (cut === 0 && last?.type === 'paragraph') [term, last] = [last.children, made.pop() && made.at(-1)];
    const entry = at(node, element('div', {}, [element('dt', {}, [...term, plain(' ')]), meaning]));
    if (isTag(last, 'dl')) last.children.push(entry);
    else made.push(at(node, element('dl', { className: ['brew-terms'] }, [entry])));
  }
  return made;
}
