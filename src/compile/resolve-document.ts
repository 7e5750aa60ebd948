import type { Note } from '../book/outline/note.js';
import { addClass, eachElement, hasClass, headingDepth, wordsOf } from '../html/elements.js';
import { withinLimits } from '../html/limits.js';
import { tidyTable } from '../html/tidy-table.js';
import { openDetails } from '../markdown/details.js';
import { finishDirectives, runDirectives } from '../markdown/directives/run.js';
import type { BookContext, Document } from '../markdown/document.js';
import { withoutMoved } from '../markdown/embeds/embed.js';
import { Inserts, sourceOf } from '../markdown/inserts.js';
import { anchorsIn } from '../markdown/links/anchors.js';
import { lint } from '../markdown/lint/lint.js';
import { mentionsUnder } from '../markdown/meaning.js';
import type { ParsedFile } from '../markdown/parse/parse-file.js';
import { parseFile } from '../markdown/parse/parse-file.js';
import { embedPicture } from '../markdown/pictures.js';
import { findRollTables } from '../markdown/roll-tables/find.js';
import { markRollTables } from '../markdown/roll-tables/mark.js';
import { smartenPunctuation } from '../markdown/smart-punctuation.js';
import { wordSymbolsIn } from '../markdown/symbols/headings.js';
import { asChapter } from '../markdown/title.js';
import { toHtmlTree } from '../markdown/to-html.js';

/** Resolves one Markdown file against the rules, and checks it. Links between files come later. */
export function resolveDocument(note: Note, context: BookContext): Document {
  const { report, parse } = context;
  const source = { path: note.path, file: note.file, text: note.text };
  const work = (): Document => resolve(parse(source), note, context);
  return (
    withinLimits(source.file, report, work) ?? resolve(parseFile({ ...source, text: '' }), source, context)
  );
}

function resolve(
  { tree: parsed, diagnostics, ...source }: ParsedFile,
  note: Note,
  context: BookContext,
): Document {
  const { report, words } = context;
  for (const diagnostic of diagnostics) report.add(diagnostic);
  const inserts = new Inserts(source);
  const markdown = runDirectives(
    asChapter(withoutMoved(parsed, note, words), note),
    { ...note, ...source },
    context,
    undefined,
    inserts,
  );
  if (inserts.all.length > 0) report.inserts.set(source.file, inserts.all);
  const whole = { ...source, inserts: inserts.all, silences: [...source.silences, ...inserts.silences] };
  if (context.smartPunctuation) smartenPunctuation(markdown, context.language);
  const tree = toHtmlTree(markdown, words.notes);
  openDetails(tree);
  const rollTables = findRollTables(tree);
  markRollTables(rollTables);
  finishDirectives(tree, rollTables, source, report);
  eachElement(tree, (node) => {
    if (node.tagName === 'table') tidyTable(node);
    if (headingDepth(node) > 0) wordSymbolsIn(node);
    // A short box reads better whole; a long one must be free to break.
    if (hasClass(node, 'box') && wordsOf(node).length < 700) addClass(node, 'short');
    if (node.tagName === 'img' || node.tagName === 'image')
      embedPicture(node, sourceOf(whole, node), context, true);
  });
  const document = {
    ...whole,
    tree,
    mentions: mentionsUnder(tree),
    ...anchorsIn(tree, whole),
    aliases: note.aliases,
  };
  lint(document, rollTables, report);
  return document;
}
