// Checks limits before parsing, since the parser recurses for each level and is quadratic in marks and lines.
import type { Point } from 'unist';
import { checkColumns, MAX_DEPTH, PastLimit, tooDeep } from '../../html/limits.js';
import { BLOCK_TAG } from '../../html/tags.js';

const MAX_MARKS = 2_000;
const MAX_LINES = { paragraph: 1_000, 'list, quote or table': 10_000 };

const CONTAINER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])|\[\^[^\]\s]{1,99}\]:)/gy;
const MARK = /\\.|\*+|_+|~~+|`+|[[\]]|</g;
const TABLE_RULE = /^(?=[\s>|:-]+$)(?=.*\|).*-/;
const DEFINITION = /^\[[^\]]+\]: *\S+( +["'(].*)?$/;

const startsHtml = (line: string): boolean =>
  /^ {0,3}<(style\b|[a-z][^<>]*>\s*$)/i.test(line) ||
  BLOCK_TAG.test(/^ {0,3}<\/?(\w+)[\s>]/.exec(line)?.[1] ?? '');

/** Follows a text's structure line by line, only as closely as the limits need. */
class Scan {
  private block: 'none' | 'prose' | 'list' | 'table' | 'html' = 'none';
  private paragraph = { lines: 0, marks: 0, brackets: 0 };
  private blockLines = 0;
  private code?: { fence: string; indented: boolean };
  private readonly directives: number[] = [];
  private readonly indents: number[] = [];

  constructor(
    private readonly here: (column?: number) => Point,
    private readonly hasHtmlBlocks: boolean,
  ) {}

  read(line: string): void {
    // Markdown inside HTML is checked when it is read.
    if (this.block === 'html' && line.trim() !== '') return;
    if (this.code) {
      const closes = line.trimStart().startsWith(this.code.fence);
      // Code in a list item ends with the item.
      if (!closes && !(this.code.indented && /^\S/.test(line))) return;
      this.code = undefined;
      if (closes) return;
    }
    const [, indent, fence] = /^( {0,3})(`{3,}(?=[^`]*$)|~{3,})/.exec(line) ?? [];
    if (fence) this.code = { fence, indented: indent !== '' };
    const isItem = this.checkNesting(line);
    if (isItem === undefined) return;
    this.checkLength(line, isItem);
    if (this.block !== 'html') this.checkMarks(line);
  }

  /** Says whether the line starts a list item, or nothing if it is a rule. */
  private checkNesting(line: string): boolean | undefined {
    const { indents, directives } = this;
    let [depth, content] = [0, 0];
    for (const [mark] of line.matchAll(CONTAINER)) [depth, content] = [depth + 1, content + mark.length];
    if (depth > 2 && /^(?:[\s-]*|[\s*]*)$/.test(line)) return undefined;
    const isItem = content > 0 && /[^>\s]/.test(line.slice(0, content));
    if (isItem) {
      const indent = line.search(/[^>\s]/);
      while ((indents.at(-1) ?? -1) >= indent) indents.pop();
      depth += indents.push(indent) - 1;
    }
    if (depth > MAX_DEPTH) throw tooDeep('quotes and lists', this.here());
    const [, colons, name] = /^\s*(:{3,})(\w?)/.exec(line.slice(content)) ?? [];
    if (colons && name) directives.push(colons.length);
    else if (colons) while ((directives.at(-1) ?? Infinity) <= colons.length) directives.pop();
    if (directives.length > MAX_DEPTH) throw tooDeep('::: directives', this.here());
    return isItem;
  }

  private checkLength(line: string, isItem: boolean): void {
    if (this.block === 'none' && /^([^\s\d*+>-]|\*\S)/.test(line)) this.blockLines = 0;
    const ends =
      this.code || /^[\s>]*$|^#{1,6} /.test(line) || (this.block === 'none' && DEFINITION.test(line));
    if (line === '' && this.indents.length === 0) this.blockLines = 0;
    if (this.block === 'none' && !isItem && /^\S/.test(line)) this.indents.length = 0;
    if (ends) this.block = 'none';
    else if (isItem && (this.block !== 'prose' || /^[\s>]*([-+*]|1[.)]|\[)/.test(line))) this.block = 'list';
    else if (TABLE_RULE.test(line)) {
      checkColumns(line.match(/-+/g)?.length ?? 0, this.here());
      this.block = 'table';
    } else if (this.block === 'none') this.block = this.hasHtmlBlocks && startsHtml(line) ? 'html' : 'prose';
    if (ends || this.block === 'table' || (isItem && this.block === 'list')) this.startParagraph();
    if (ends) return;
    this.checkLines(++this.paragraph.lines, 'paragraph');
    this.checkLines(++this.blockLines, 'list, quote or table');
  }

  private checkLines(count: number, what: keyof typeof MAX_LINES): void {
    if (count <= MAX_LINES[what]) return;
    const message = `this ${what} passes the limit of ${MAX_LINES[what]} lines`;
    throw new PastLimit(message, 'split it with a blank line and a heading', this.here());
  }

  private startParagraph(): void {
    this.paragraph = { lines: 0, marks: 0, brackets: 0 };
  }

  private checkMarks(line: string): void {
    const { paragraph } = this;
    for (const { 0: mark, index } of line.matchAll(MARK)) {
      if (mark === '[' && ++paragraph.brackets > MAX_DEPTH) throw tooDeep('brackets', this.here(index));
      if (mark === ']' && paragraph.brackets > 0) paragraph.brackets--;
      // A long run can pair with another many times over.
      if (mark[0] !== '\\') paragraph.marks += Math.ceil(mark.length / 4);
      if (paragraph.marks > MAX_MARKS) {
        const message = `this paragraph passes the limit of ${MAX_MARKS} marks such as *, _, [ and <`;
        throw new PastLimit(message, 'split it with blank lines', this.here(index));
      }
    }
  }
}

/** Refuses, in one pass and before parsing, what would take the parser too long. */
export function prescan(text: string, pointAt: (offset: number) => Point, hasHtmlBlocks: boolean): void {
  let offset = 0;
  const scan = new Scan((column = 0) => pointAt(offset + column), hasHtmlBlocks);
  for (const line of text.split('\n')) {
    scan.read(line);
    offset += line.length + 1;
  }
}
