import type { Nodes, Parents, Root } from 'mdast';
import type { Source } from '../../book/files.js';
import type { Lines } from '../../diagnostics/lines.js';
import type { Report } from '../../diagnostics/report.js';
import { checkCode, type Silence } from '../../diagnostics/silence.js';
import { parseAsSeen } from './odd-spaces.js';

const COMMENT = /<!--\s*rulepress-ignore\b:?([^<>]*?)-->/gi;
const BLANK = /^[\s>]*$/;

interface Comment {
  typed: string;
  codes: string[];
  line: number;
  /** The kind of block directly above the comment, which the comment would end early. */
  under?: string;
}

function eachNode(parent: Nodes, visit: (node: Nodes, previous?: Nodes) => void): void {
  for (const [index, node] of ((parent as Parents).children ?? []).entries()) {
    visit(node, (parent as Parents).children[index - 1]);
    eachNode(node, visit);
  }
}

function commentsIn(tree: Root): Comment[] {
  const comments: Comment[] = [];
  eachNode(tree, (node, previous) => {
    if (node.type !== 'html') return;
    const start = node.position?.start.line ?? 1;
    for (const { 0: typed, 1: listed = '', index } of node.value.matchAll(COMMENT)) {
      // What follows a colon is the author's reason.
      const codes =
        listed
          .toLowerCase()
          .split(':')[0]
          ?.match(/[^\s,]+/g) ?? [];
      const line = start + node.value.slice(0, index).split('\n').length - 1;
      comments.push({
        typed,
        codes,
        line,
        under: previous?.position?.end.line === line - 1 ? previous.type : undefined,
      });
    }
  });
  return comments;
}

/** Markdown ends a table or a paragraph at a comment, and makes a cell of one after the last bar. */
function takeOut(comments: readonly Comment[], lines: string[]): { text: string; spareRows: Set<number> } {
  const [fixed, spareRows] = [[...lines], new Set<number>()];
  let rowsGoOn = false;
  for (const { typed, line, under } of comments) {
    const [before = '', after] = (fixed[line - 1] ?? '').split(typed);
    if (after === undefined) continue;
    const next = lines[line] ?? '';
    // The rows below one comment were read as a paragraph, so the next comment stands under that.
    rowsGoOn =
      under === 'table' || (rowsGoOn && under === 'paragraph' && (lines[line - 2] ?? '').includes('|'));
    let stand = typed;
    if (!BLANK.test(before)) stand = /\|\s*$/.test(before) && after.trim() === '' ? '' : typed;
    else if (after.trim() !== '') stand = '';
    else if (rowsGoOn && next.includes('|')) {
      stand = '| |';
      spareRows.add(line);
    } else if (under === 'paragraph' && /^[\s>]*[\p{L}(]/u.test(next)) stand = '<wbr>';
    if (stand !== typed) fixed[line - 1] = before + stand + after.trimStart();
  }
  return { text: fixed.join('\n'), spareRows };
}

/**
 * Parses a file, and takes out each `<!-- rulepress-ignore code -->` that would change how it reads.
 * A comment covers its line; alone there, it covers the next line or table.
 */
export function parseWithSilences(
  { file, text }: Source,
  report: Report,
): { lines: Lines; markdown: Root; silences: Silence[] } {
  let { lines, markdown } = parseAsSeen(text);
  if (!/rulepress-ignore/i.test(text)) return { lines, markdown, silences: [] };

  const [typedLines, comments] = [text.split('\n'), commentsIn(markdown)];
  const { text: fixed, spareRows } = takeOut(comments, typedLines);
  if (fixed !== text) ({ lines, markdown } = parseAsSeen(fixed));
  const blockEnds = new Map<number, number>();
  eachNode(markdown, (node) => {
    if (node.type === 'table')
      node.children = node.children.filter((row) => !spareRows.has(row.position?.start.line ?? 0));
    if (
      node.position &&
      (node.type === 'table' || (node.type === 'containerDirective' && /^(chances|check)$/i.test(node.name)))
    )
      blockEnds.set(node.position.start.line, node.position.end.line);
  });

  const lineAt = (line: number): string => typedLines[line - 1] ?? '';
  const isBare = (line: number): boolean => BLANK.test(lineAt(line).replace(COMMENT, ''));
  const reachFrom = (line: number): number => {
    let next = line + 1;
    while (next < typedLines.length && isBare(next)) next++;
    if (!/<table\b/i.test(lineAt(next))) return blockEnds.get(next) ?? next;
    while (next < typedLines.length && !/<\/table\s*>/i.test(lineAt(next))) next++;
    return next;
  };
  const silences = comments.flatMap(({ typed, codes, line }) => {
    const last = line + typed.split('\n').length - 1;
    const within = { file, from: line, to: last > line || isBare(line) ? reachFrom(last) : line };
    const place = { file, line, column: Math.max(1, lineAt(line).indexOf(typed) + 1) };
    if (codes.length === 0)
      report.warn(
        place,
        'unknown-code',
        'this comment names no warning',
        'add its code: <!-- rulepress-ignore roll-gap -->',
      );
    for (const code of codes) checkCode(code, place, report);
    return codes.map((code) => ({ code, within }));
  });
  return { lines, markdown, silences };
}
