import type { Parents, Root } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import type { Place } from '../../diagnostics/diagnostic.js';
import { eachElement } from '../../html/elements.js';
import type { BookContext } from '../../markdown/document.js';
import { meaningOf } from '../../markdown/meaning.js';
import { drawSymbol } from './draw.js';
import { isIcon } from './icon-set.js';
import { keepWithPunctuation } from './punctuation.js';

/** Draws each `:icon` and `:die` of a document in its place. */
export function drawSymbols(tree: Root, { report, words }: BookContext): void {
  const holders = new Set<Parents>();
  const unknown: { name: string; place: Place }[] = [];
  eachElement(tree, (node, parent) => {
    const meaning = meaningOf(node);
    if (meaning?.kind !== 'symbol') return;
    const { symbol } = meaning;
    if (meaning.orWords && symbol.kind === 'icon' && !isIcon(symbol.name)) {
      unknown.push(symbol);
      Object.assign(node, { data: {}, children: [{ type: 'text', value: `(${textOf(node)})` }] });
      return;
    }
    report.attempt(symbol.place, () => Object.assign(node, drawSymbol(symbol, words, textOf(node))));
    holders.add(parent as Parents);
  });
  if (unknown[0]) {
    const names = [...new Set(unknown.map(({ name }) => name))].join(', ');
    const hint = 'choose others from game-icons.net, and write each as in :icon[crossed-swords]';
    report.warn(
      unknown[0].place,
      'other-dialect',
      `icons that the book lacks are printed as words: ${names}`,
      hint,
    );
  }
  for (const holder of holders) keepWithPunctuation(holder);
}
