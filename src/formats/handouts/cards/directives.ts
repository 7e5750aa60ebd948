import { toString as textOf } from 'mdast-util-to-string';
import type { Place } from '../../../diagnostics/diagnostic.js';
import { relocate } from '../../../diagnostics/lines.js';
import { checkLeftOver } from '../../../markdown/directives/near-misses.js';
import { runDirectives } from '../../../markdown/directives/run.js';
import { meaningsIn, mentionsUnder } from '../../../markdown/meaning.js';
import { parseInFull } from '../../../markdown/parse/parser.js';
import { toHtmlTree } from '../../../markdown/to-html.js';
import type { RenderContext } from '../../../render/context.js';

const DIRECTIVE =
  /(?<![\\:]):(?:(?:value|is\[[^[\]\n]{1,200}\])\{[^{}\n]{1,200}\}|(?:icon|die)\[[^[\]\n]{0,200}\](?:\{[^{}\n]{0,200}\}?)?)/gi;

/** Runs each `:value`, `:is`, `:icon` and `:die` in a card's text, which is otherwise printed as typed. */
export function resolveCardText(text: string, place: Place, context: RenderContext): string {
  const { file, line, column } = place;
  const hint =
    'here only :value{of=…}, :is[words]{of=…}, :icon[name] and :die[6] work, with no space before the [ or {';
  checkLeftOver(text.replace(DIRECTIVE, ' '), () => place, hint, context.report);
  return text.replace(DIRECTIVE, (typed, at: number) => {
    const parsed = parseInFull(typed);
    relocate(parsed, (offset) => ({ line, column, offset }));
    const around = { before: text.slice(0, at), after: text.slice(at + typed.length) };
    const tree = runDirectives(parsed, { path: file, file, text: typed }, context, around);
    const html = toHtmlTree(tree);
    context.mentions.push(...mentionsUnder(html));
    const drawn = meaningsIn(html).find((meaning) => meaning.kind === 'symbol');
    return (
      (drawn && context.report.attempt(place, () => context.symbols.markFor(drawn.symbol))) ?? textOf(tree)
    );
  });
}
