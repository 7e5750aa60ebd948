import type { Html, Nodes, Parents, Root } from 'mdast';
import type { Report } from '../diagnostics/report.js';
import { checkCode, type Silence } from '../diagnostics/silence.js';
import type { Source } from './document.js';

const COMMENT = /<!--\s*rulepress-ignore\b:?([^<>]*?)-->/gi;

function eachNode(node: Nodes, visit: (node: Nodes) => void): void {
  visit(node);
  for (const child of (node as Parents).children ?? []) eachNode(child, visit);
}

/** Reads each `<!-- rulepress-ignore code -->`. It covers its line; alone there, the next line or table. */
export function readSilences(tree: Root, { file, text }: Source, report: Report): Silence[] {
  if (!/rulepress-ignore/i.test(text)) return [];
  const lines = text.split('\n');
  const comments: Html[] = [];
  const blockEnds = new Map<number, number>();
  eachNode(tree, (node) => {
    if (node.type === 'html') comments.push(node);
    if (node.position && (node.type === 'table' || node.type === 'containerDirective'))
      blockEnds.set(node.position.start.line, node.position.end.line);
  });
  const lineAt = (line: number): string => lines[line - 1] ?? '';
  const reach = (line: number): number => {
    let next = line + 1;
    while (next < lines.length && /^[\s>]*$/.test(lineAt(next).replace(COMMENT, ''))) next++;
    if (!/<table\b/i.test(lineAt(next))) return blockEnds.get(next) ?? next;
    while (next < lines.length && !/<\/table\s*>/i.test(lineAt(next))) next++;
    return next;
  };
  return comments.flatMap(({ value, position }) =>
    [...value.matchAll(COMMENT)].flatMap(({ 0: typed, 1: listed = '', index }) => {
      const from = (position?.start.line ?? 1) + value.slice(0, index).split('\n').length - 1;
      const last = from + typed.split('\n').length - 1;
      const alone = last > from || /^[\s>]*$/.test(lineAt(from).replace(COMMENT, ''));
      const within = { file, from, to: alone ? reach(last) : from };
      const place = { file, line: from, column: Math.max(1, lineAt(from).indexOf(typed) + 1) };
      // What follows " -- " or a colon is the author's reason.
      const codes =
        listed
          .toLowerCase()
          .split(/ -- |:/)[0]
          ?.match(/[^\s,]+/g) ?? [];
      if (codes.length === 0)
        report.warn(
          place,
          'unknown-code',
          'this comment names no warning',
          'add its code: <!-- rulepress-ignore roll-gap -->',
        );
      return codes.map((code) => {
        checkCode(code, place, report);
        return { code, within };
      });
    }),
  );
}
