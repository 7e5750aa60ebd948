import { toString as textOf } from 'mdast-util-to-string';
import type { Place } from '../../../diagnostics/diagnostic.js';
import { relocate } from '../../../diagnostics/lines.js';
import { checkLeftOver } from '../../../markdown/directives/near-misses.js';
import { runDirectives } from '../../../markdown/directives/run.js';
import type { BookContext } from '../../../markdown/document.js';
import { parseInFull } from '../../../markdown/parse/parser.js';
import type { Mention } from '../../../rules/mention.js';

const FIGURE = /(?<![\\:]):(?:value|is\[[^[\]\n]{1,200}\])\{[^{}\n]{1,200}\}/gi;

/** Runs each `:value` and `:is` in text that is otherwise printed as typed, such as a card's. */
export function withFigures(
  text: string,
  place: Place,
  context: BookContext & { mentions: Mention[] },
): string {
  const { file, line, column } = place;
  const hint = 'here only :value{of=…} and :is[words]{of=…} work, with no space before the [ or {';
  checkLeftOver(text.replace(FIGURE, ' '), () => place, hint, context.report);
  return text.replace(FIGURE, (typed, at: number) => {
    const tree = parseInFull(typed);
    relocate(tree, (offset) => ({ line, column, offset }));
    const around = { before: text.slice(0, at), after: text.slice(at + typed.length) };
    const { mentions } = runDirectives(tree, { path: file, file, text: typed }, context, around);
    context.mentions.push(...mentions);
    return textOf(tree);
  });
}
