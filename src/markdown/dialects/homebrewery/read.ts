// Reads a brew of The Homebrewery or GM Binder. Its text is rewritten as ordinary Markdown with markers, which is
// parsed as any file is. Every place is then moved back to the author's text, and the markers become ordinary nodes.
import type { Root } from 'mdast';
import type { Point } from 'unist';
import type { Source } from '../../../book/files.js';
import { frontMatterLength } from '../../../book/front-matter.js';
import { Lines } from '../../../diagnostics/lines.js';
import { Report } from '../../../diagnostics/report.js';
import type { Silence } from '../../../diagnostics/silence.js';
import { PastLimit } from '../../../html/limits.js';
import { dialectContext } from '../dialect.js';
import { rendererOf } from './detect.js';
import { findGroups } from './groups.js';
import { convertPages } from './pages.js';
import { rewriteBlocks } from './text/blocks.js';
import { type Doubt, Draft } from './text/draft.js';
import { tidy } from './text/tidy.js';
import { fillVariables } from './text/variables.js';

export interface Parsed {
  lines: Lines;
  tree: Root;
  silences: Silence[];
}

export type ReadMarkdown = (source: Source, report: Report) => Parsed;

/** Parses a draft, and gives its nodes, messages and silences their places in the file. */
function parseDraft(draft: Draft, source: Source, lines: Lines, report: Report, read: ReadMarkdown): Parsed {
  const [own, found] = [new Lines(draft.text), new Report()];
  const back = (point: Pick<Point, 'line' | 'column'>): Point => {
    const offset = own.offsetAt(point);
    return lines.pointAt(draft.origin(offset, offset)[0]);
  };
  try {
    const { tree, silences } = read({ ...source, text: draft.text }, found);
    draft.moveBack(tree, own, lines);
    for (const diagnostic of found.diagnostics) {
      const { line, column } = back(diagnostic);
      const end = back({ line: diagnostic.endLine, column: diagnostic.endColumn });
      report.add({ ...diagnostic, line, column, endLine: end.line, endColumn: end.column });
    }
    const lineOf = (line: number): number => back({ line, column: 1 }).line;
    for (const { within } of silences)
      if (within) Object.assign(within, { from: lineOf(within.from), to: lineOf(within.to) });
    return { lines, tree, silences };
  } catch (error) {
    if (error instanceof PastLimit && error.point)
      throw new PastLimit(error.message, error.details.hint ?? '', back(error.point));
    throw error;
  }
}

export function readBrew(source: Source, report: Report, read: ReadMarkdown): Parsed {
  const { text, file } = source;
  const [lines, start, renderer] = [new Lines(text), frontMatterLength(text), rendererOf(text)];
  const context = dialectContext(source, lines, report);
  const doubtIn =
    (draft: Draft): Doubt =>
    (from, to, ...what) => {
      const [first, last] = draft.origin(from, to);
      context.notUnderstood({ position: { start: lines.pointAt(first), end: lines.pointAt(last) } }, ...what);
    };
  const tidied = tidy(Draft.of(text), start, doubtIn);
  const filled = fillVariables(tidied, doubtIn(tidied));
  const tokens = rewriteBlocks(filled, start, renderer, doubtIn(filled));
  const parsed = parseDraft(tokens.draft, source, lines, report, read);
  findGroups(parsed.tree, tokens, context);
  convertPages(parsed.tree, { ...context, file, renderer });
  return parsed;
}
