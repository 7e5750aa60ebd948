// Pasted text often has special spaces that look plain, but that Markdown does not treat as white space.
import type { Nodes, Root } from 'mdast';
import type { Point } from 'unist';
import { Lines, relocate } from '../../diagnostics/lines.js';
import { withoutPictureData } from './embedded-pictures.js';
import { parseMarkdown } from './parser.js';

const WIDE = String.raw`\u00a0\u1680\u2000-\u200a\u202f\u205f\u3000`;
const UNSEEN = String.raw`\u200b-\u200e\u2060\ufeff`;
const GAP = String.raw`[ \t${WIDE}${UNSEEN}]`;
const SPACED = String.raw`(?=[${UNSEEN}]*[ \t${WIDE}])`;
const CONTAINERS = String.raw`^(?:${GAP}*(?:>|(?:[-+*]|\d{1,9}[.)])${SPACED}(?:${GAP}+\[[ xX]\]${SPACED})?))*`;

const ODD = new RegExp(`[${WIDE}${UNSEEN}]`);
const IS_UNSEEN = new RegExp(`[${UNSEEN}]`);
const GAPS = new RegExp(`${GAP}+`, 'g');
const BLANK = new RegExp(`^${GAP}*$`);
/** The marks that open a line. The group holds one that allows nothing stray at the line's end. */
const MARKS = new RegExp(String.raw`${CONTAINERS}(?:${GAP}*(?:#{1,6}${SPACED}|(\x60{3,}|~{3,}|:{2,}|\|)))?`);
/** A rule, the line under a heading, or the line under a table's header. */
const ONLY_MARKS = new RegExp(`^(?=.*[-=*_])(?:[-=*_|:>]|${GAP})+$`);
/** After a list's mark, more than this would start a block of code. */
const WIDEST_GAP = 4;

/** A line with plain spaces around its marks, and where in it characters were taken out. */
interface Fixed {
  text: string;
  cuts: number[];
}

function fix(line: string): Fixed {
  const { 0: marks = '', 1: closed } = MARKS.exec(line) ?? [];
  const isAllMarks = ONLY_MARKS.test(line) || BLANK.test(line);
  const cuts: number[] = [];
  const text = line.replace(GAPS, (gap, at: number) => {
    // After a plain space the mark works already, and a cell may hold an odd space on purpose.
    const follows = at > 0 && at === marks.length && closed !== '|' && ODD.test(gap[0] as string);
    const ends = closed !== undefined && at + gap.length === line.length;
    if (!ODD.test(gap) || !(isAllMarks || at < marks.length || follows || ends)) return gap;
    const seen = [...gap].filter((char) => !IS_UNSEEN.test(char)).map((char) => char.replace(ODD, ' '));
    const plain = follows && seen.length > WIDEST_GAP ? ' ' : seen.join('');
    const cut = at - cuts.length;
    for (let count = plain.length; count < gap.length; count++) cuts.push(cut);
    return plain;
  });
  return { text, cuts };
}

/** Offsets are those of the fixed text; columns are those of the author's file. */
class FixedLines extends Lines {
  constructor(private readonly fixed: readonly Fixed[]) {
    super(fixed.map(({ text }) => text).join('\n'));
  }

  override pointAt(offset: number): Point {
    const point = super.pointAt(offset);
    const before = this.fixed[point.line - 1]?.cuts.filter((cut) => cut < point.column) ?? [];
    return { ...point, column: point.column + before.length };
  }
}

/** The numbers of the lines that are code, not counting its fences. */
function codeLines(node: Nodes, text: string): number[] {
  if ('children' in node) return node.children.flatMap((child) => codeLines(child, text));
  const isCode = node.type === 'code' || (node.type === 'html' && /<pre\b|```/i.test(node.value));
  if (!isCode || !node.position) return [];
  const { line, offset = 0 } = node.position.start;
  const first = line + Number(/^(```|~~~)/.test(text.slice(offset, offset + 3)));
  return node.value === '' ? [] : node.value.split('\n').map((_, index) => first + index);
}

/** Parses a file as it looks: beside a block's mark, special spaces count as plain and zero-width ones as nothing. */
export function parseAsSeen(whole: string): { lines: Lines; markdown: Root } {
  const { text, restore } = withoutPictureData(whole);
  const parse = (lines: Lines): { lines: Lines; markdown: Root } => {
    const markdown = parseMarkdown(lines);
    restore(markdown);
    return { lines, markdown };
  };
  if (!ODD.test(text)) return parse(new Lines(text));
  const typed = text.split('\n');
  const asTyped = (index: number): Fixed => ({ text: typed[index] as string, cuts: [] });
  // A line of only special spaces counts as blank, unless it is set apart or follows a line break: then it is a spacer.
  const makesRoom = (index: number): boolean =>
    BLANK.test(typed[index] as string) && (/^$|[ \\]$/.test(typed[index - 1] ?? '') || !typed[index + 1]);
  const fixed = typed.map((line, index) =>
    ODD.test(line) && !makesRoom(index) ? fix(line) : asTyped(index),
  );

  // Only the parser can tell what is code, and it needs the fences fixed first.
  let parsed = parse(new FixedLines(fixed));
  const spoilt = codeLines(parsed.markdown, parsed.lines.text).filter(
    (line) => fixed[line - 1]?.text !== typed[line - 1],
  );
  for (const line of spoilt) fixed[line - 1] = asTyped(line - 1);
  if (spoilt.length > 0) parsed = parse(new FixedLines(fixed));
  const { lines, markdown } = parsed;
  if (fixed.some(({ cuts }) => cuts.length > 0)) relocate(markdown, (offset) => lines.pointAt(offset));
  return parsed;
}
