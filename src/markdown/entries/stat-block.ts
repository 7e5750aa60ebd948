// The parts of the theme's stat block.
import type { Element, PhrasingContent, RootContent } from 'mdast';
import { toString as toText } from 'mdast-util-to-string';
import { element, plain } from '../nodes.js';
import { inRows } from './layout.js';

export type Stat = [label: PhrasingContent[], value: PhrasingContent[]];

export const withClass = (tag: string, name: string, children: RootContent[]): Element =>
  element(tag, { className: [name] }, children);

export const statRow = (stats: readonly Stat[]): Element =>
  withClass(
    'p',
    'entry-stats',
    stats.flatMap(([label, value]) => [
      withClass('span', 'stat', [
        withClass('span', 'stat-label', label),
        plain(' '),
        withClass('span', 'stat-value', value),
      ]),
      plain(' '),
    ]),
  );

export const statRows = (stats: readonly Stat[]): Element[] =>
  inRows(stats, ([label]) => toText(label)).map(statRow);

export const statLine = ([label, value]: Stat): Element =>
  withClass('p', 'entry-line', [withClass('strong', 'entry-label', label), plain(' '), ...value]);

export const sectionTitle = (words: PhrasingContent[]): Element => withClass('p', 'entry-section', words);

/** A stat block that is typed in the text. Its name becomes a heading one level below the last. */
export const typedEntry = (name: PhrasingContent[], parts: RootContent[], classes: string[] = []): Element =>
  element(
    'div',
    { className: ['box', 'entry', ...classes] },
    name.length > 0
      ? [element('h6', { className: ['entry-name'] }, name, { kind: 'entry-name' }), ...parts]
      : parts,
  );
