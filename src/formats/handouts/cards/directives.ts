import type { ElementContent } from 'hast';
import { toString as textOf } from 'mdast-util-to-string';
import type { Source } from '../../../book/files.js';
import type { Place } from '../../../diagnostics/diagnostic.js';
import { relocate } from '../../../diagnostics/lines.js';
import { eachElement } from '../../../html/elements.js';
import { checkLeftOver } from '../../../markdown/directives/near-misses.js';
import { runDirectives } from '../../../markdown/directives/run.js';
import { IN_PLAIN_TEXT, inLine, withoutHtml } from '../../../markdown/entries/text.js';
import { anchorsIn } from '../../../markdown/links/anchors.js';
import { citeBook } from '../../../markdown/links/link-documents.js';
import { meaningsIn, mentionsUnder } from '../../../markdown/meaning.js';
import { element } from '../../../markdown/nodes.js';
import { textForEdition } from '../../../markdown/parse/editions.js';
import { parseInFull } from '../../../markdown/parse/parser.js';
import { embedPicture } from '../../../markdown/pictures.js';
import { smartenPunctuation } from '../../../markdown/smart-punctuation.js';
import { toHtmlTree } from '../../../markdown/to-html.js';
import type { RenderContext } from '../../../render/context.js';
import { drawSymbols } from '../../../render/symbols/in-text.js';

/** Runs each `:value`, `:is`, `:icon` and `:die` in a card's text, which is otherwise printed as typed. */
export function resolveCardText(text: string, place: Place, context: RenderContext): string {
  const { file, line, column } = place;
  const hint =
    'here only :value{of=…}, :is[words]{of=…}, :icon[name] and :die[6] work, with no space before the [ or {; for :page, give the deck markdown: true';
  checkLeftOver(text.replace(IN_PLAIN_TEXT, ' '), () => place, hint, context.report);
  return text.replace(IN_PLAIN_TEXT, (typed, at: number) => {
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

/** A card's text as Markdown, in one run of words. */
export function resolveCardMarkdown(cell: Source, place: Place, context: RenderContext): ElementContent[] {
  const { line, column } = place;
  const source = { ...cell, text: withoutHtml(textForEdition(cell.text, context.edition, false)) };
  const parsed = parseInFull(source.text);
  relocate(parsed, (offset) => ({ line, column, offset }));
  const tree = runDirectives(parsed, source, context);
  if (context.smartPunctuation) smartenPunctuation(tree, context.language);
  const html = toHtmlTree({
    type: 'root',
    children: [element('span', { className: ['card-markdown'] }, inLine(tree.children))],
  });
  context.mentions.push(...mentionsUnder(html));
  for (const link of anchorsIn(html, { file: cell.file, inserts: [] }).links)
    if (link.withPage) citeBook({ ...link, place }, cell.path, context);
  drawSymbols(html, context);
  eachElement(html, (node) => node.tagName === 'img' && embedPicture(node, source, context, true));
  return html.children as ElementContent[];
}
