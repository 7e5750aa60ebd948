// A brew's monster becomes the theme's stat block.
import type { Element, PhrasingContent, RootContent } from 'mdast';
import { type Stat, sectionTitle, statLine, statRow, typedEntry } from '../../entries/stat-block.js';
import { at } from '../dialect.js';
import { childrenOf, wordsIn } from './groups.js';
import { isTag, partOf } from './tables.js';

/** In letters. A wide block is kept whole, and a longer one would leave too large a hole before it. */
const LONGEST_WIDE = 2_000;

const phrasesOf = (node: RootContent | undefined): PhrasingContent[] => childrenOf(node) as PhrasingContent[];

/** A line that opens with a label in bold. */
function lineFor(words: PhrasingContent[], place: RootContent): RootContent {
  const [label, ...value] = words;
  return at(
    place,
    label?.type === 'strong' ? statLine([label.children, value]) : { type: 'paragraph', children: words },
  );
}

/** A row of names over a row of scores. */
function scoresIn(table: Element): Stat[] | undefined {
  const [names, scores, ...others] = table.children.flatMap(childrenOf).map(childrenOf);
  if (partOf(table, 'caption') || !scores || others.length > 0 || names?.length !== scores.length)
    return undefined;
  return names.map((name, index) => [phrasesOf(name), phrasesOf(scores[index])]);
}

function partsFor(node: RootContent): RootContent[] {
  if (node.type === 'thematicBreak') return [];
  if (node.type === 'heading') return [at(node, sectionTitle(node.children))];
  if (isTag(node, 'div') && !node.data?.hProperties?.role) return node.children.flatMap(partsFor);
  if (isTag(node, 'dl'))
    return node.children.map((pair) => {
      const [term = [], ...meanings] = childrenOf(pair).map(phrasesOf);
      const label = term.flatMap((part) => (part.type === 'strong' ? part.children : part));
      const value = meanings.flatMap((words, index): PhrasingContent[] =>
        index > 0 ? [{ type: 'break' }, ...words] : words,
      );
      return at(pair, statLine([label, value]));
    });
  if (node.type === 'list' && node.data?.hProperties?.className)
    return node.children
      .flatMap(childrenOf)
      .map((part) => (part.type === 'paragraph' ? lineFor(part.children, part) : part));
  const scores = isTag(node, 'table') && scoresIn(node);
  return [scores ? at(node, statRow(scores)) : node];
}

export function statBlockFor(nodes: RootContent[], isWide: boolean): Element {
  const name = nodes.slice(0, 2).find((node) => node.type === 'heading');
  const parts = nodes.filter((node) => node !== name).flatMap(partsFor);
  const spans = isWide && wordsIn(nodes).length <= LONGEST_WIDE;
  return typedEntry(name?.children ?? [], parts, ['brew-monster', ...(spans ? ['wide'] : [])]);
}
