import { toString as textOf } from 'mdast-util-to-string';
import type { Place } from '../diagnostics/diagnostic.js';
import type { Mention } from '../rules/mention.js';
import { runDirectives } from './directives/run.js';
import type { Surroundings } from './document.js';
import { parseInFull } from './parse.js';
import { relocate } from './positions.js';

const FIGURE = /(?<![\\:]):(?:value|is\[[^[\]\n]{1,200}\])\{[^{}\n]{1,200}\}/g;

/** Runs each `:value` and `:is` in text that is otherwise printed as typed, such as a card's. */
export function withFigures(
  text: string,
  { file, line, column }: Place,
  surroundings: Surroundings & { mentions: Mention[] },
): string {
  return text.replace(FIGURE, (typed) => {
    const tree = parseInFull(typed);
    relocate(tree, (offset) => ({ line, column, offset }));
    surroundings.mentions.push(
      ...runDirectives(tree, { path: file, file, text: typed }, surroundings).mentions,
    );
    return textOf(tree);
  });
}
