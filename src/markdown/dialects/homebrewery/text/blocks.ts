// The last draft: ordinary Markdown, with a marker for each thing that it has no syntax for.
import type { AlignType } from 'mdast';
import { withoutCode } from './code.js';
import { type Doubt, Draft } from './draft.js';
import { type Line, OWN_BRACES, Phrases } from './phrases.js';
import { TAG_PART, tagsInBraces, tagsWith } from './tags.js';
import { Tokens } from './tokens.js';

const PAGE = /^(?:\\(?:page(?:break(?:num)?)?|newpage)[ \t]*(?:\{.*\})?|@={5,})$/i;
const COLUMN = /^\\column(?:break)?$/i;
const SPACER = /^(?:<\/?br\s*\/?>|&(?:nb|em|en)sp;|\s)+$/i;
const INJECTION = new RegExp(String.raw`^(?!${OWN_BRACES}(?<!\}))\{((?:${TAG_PART}|(?<=[,:;]) )+)\}$`);
const LEAF_DIRECTIVE = /^::(?:[a-z][\w-]*[[{]|(?:page|column)-?break$)/i;
const TABLE_RULE = /^(?=.*\|)(?=.*-)(?:[\s|:-]|(?<=- ?)\d+%)+$/;
const ITEM = /^(?:[-+*]|\d{1,9}[.)])\s/;
const ALIGNED: Record<string, string> = { ':-': 'left', '-:': 'right', ':-:': 'center' };
const MOST_HEAD_ROWS = 5;

/** A line as the marks of its quotes, its indent, and its words. */
interface Typed extends Omit<Line, 'role'> {
  from: number;
  indent: number;
  end: number;
}

function linesOf(text: string, first: number): Typed[] {
  let end = first - 1;
  return text
    .slice(first)
    .split('\n')
    .map((line) => {
      const [marks = '', lead = '', gap = ''] = /^((?: {0,3}> ?)*)([ \t]*)/.exec(line) ?? [];
      const from = end + 1;
      end = from + line.length;
      const indent = gap.replaceAll('\t', '    ').length;
      return { from, end, lead, indent, start: from + marks.length, text: line.slice(marks.length) };
    });
}

const alignOf = (rule: string): AlignType[] =>
  (rule.match(/[^|\s][^|]*/g) ?? []).map((cell) => {
    const [left, right] = [cell.startsWith(':'), cell.trimEnd().endsWith(':')];
    return left && right ? 'center' : right ? 'right' : left ? 'left' : null;
  });

const mayBeRow = ({ text = '' }: Partial<Typed> = {}): boolean =>
  text.includes('|') && !/^(#{1,6} |\{\{[^}]*\}?\}?\s*$|<div)/.test(text);

class Blocks {
  readonly tokens: Tokens;
  private readonly draft: Draft;
  private readonly phrases: Phrases;
  private readonly lines: Typed[];
  /** The colons and the name of each of Rulepress's own blocks that is open. */
  private readonly directives: [colons: number, name: string][] = [];
  /** The colons that last closed an `:::only` on this page. */
  private secretEnded = 0;
  private inList = false;

  constructor(
    source: Draft,
    start: number,
    private readonly renderer: string | undefined,
    doubt: Doubt,
  ) {
    this.draft = new Draft(source);
    this.tokens = new Tokens(source, this.draft);
    this.phrases = new Phrases(this.tokens, renderer === 'legacy', doubt);
    this.lines = linesOf(withoutCode(source.text), start);
    this.draft.copy(0, start);
    for (let index = 0; index < this.lines.length; ) index = this.table(index) ?? this.line(index);
  }

  private blank({ lead, from }: Typed): void {
    this.draft.put(`${lead}\n`, from);
  }

  private finish({ end }: Typed): void {
    if (end < this.tokens.source.text.length) this.draft.copy(end, end + 1);
    else this.draft.put('\n', end);
  }

  /** Writes the table that starts at a line, if one does, and gives the line after it. */
  private table(first: number): number | undefined {
    const { lines, draft } = this;
    let rule = first;
    while (
      rule < first + MOST_HEAD_ROWS &&
      mayBeRow(lines[rule]) &&
      !TABLE_RULE.test(lines[rule]?.text ?? '')
    )
      rule++;
    const [top, under] = [lines[first] as Typed, lines[rule]];
    if (rule === first || !under || !TABLE_RULE.test(under.text)) return undefined;
    const align = alignOf(under.text);
    const lead = top.lead + (this.inList ? ' '.repeat(top.indent) : '');
    this.blank(top);
    draft.put(`${lead}|`, top.start);
    this.tokens.mark({ kind: 'table', headRows: rule - first, align }, top.start);
    draft.put(`${' |'.repeat(align.length)}\n${lead}|${'-|'.repeat(align.length)}\n`, top.start);
    let next = first;
    for (; mayBeRow(lines[next]) || (next > rule && this.silencesRow(next)); next++) {
      const line = lines[next] as Typed;
      if (next === rule) continue;
      draft.put(lead + (/^(\||<!--)/.test(line.text) ? '' : '|'), line.start);
      this.phrases.write({ ...line, role: 'row' });
      this.finish(line);
    }
    if (!/^\{[.:]/.test(lines[next]?.text ?? '')) this.blank(lines[next - 1] as Typed);
    return next;
  }

  private silencesRow(index: number): boolean {
    return /^<!--/.test(this.lines[index]?.text ?? '') && mayBeRow(this.lines[index + 1]);
  }

  /** Whether a line of colons belongs to a directive. Any other is a gap. */
  private closesDirective(colons: number): boolean {
    const open = this.directives.findIndex(([needed]) => needed <= colons);
    if (open >= 0) {
      if (this.directives.splice(open).some(([, name]) => name === 'only')) this.secretEnded = colons;
      return true;
    }
    // If a gap has closed a secret early, the rest of it would print. So this stays, to be reported as stray.
    return colons === this.secretEnded;
  }

  private line(index: number): number {
    const line = this.lines[index] as Typed;
    const { lead, start, end, indent } = line;
    const [words, follows] = [line.text.trimEnd(), (this.lines[index - 1]?.text ?? '') !== ''];
    const injected = INJECTION.exec(words)?.[1];
    // GM Binder's six signs would otherwise underline a heading.
    if (PAGE.test(words) || (!follows && /^={6,}$/.test(words))) {
      this.tokens.markBlock({ kind: 'page', isBlock: true }, '', start, end);
      [this.phrases.blocks, this.phrases.tables, this.secretEnded, this.inList] = [0, 0, 0, false];
    } else if (COLUMN.test(words)) this.tokens.markBlock({ kind: 'column', isBlock: true }, lead, start, end);
    else if (injected && (follows || injected.includes(':')))
      this.tokens.markBlock(
        { kind: 'inject', tags: tagsInBraces(injected), isBlock: true },
        lead,
        start,
        end,
      );
    else if (/^:+$/.test(words) ? !this.closesDirective(words.length) : SPACER.test(words))
      this.draft.put(lead, start);
    else {
      if (words !== '') this.inList = ITEM.test(words) || (this.inList && (indent > 0 || follows));
      if (words.startsWith('#')) this.inList = false;
      this.text(line, follows);
    }
    this.finish(line);
    return index + 1;
  }

  private text(line: Typed, follows: boolean): void {
    const { draft, tokens, phrases } = this;
    const { lead, text, start, end } = line;
    const [, colons, name] = /^(:{3,})([a-z][\w-]*)/i.exec(text) ?? [];
    if (colons && name) {
      this.directives.push([colons.length, name.toLowerCase()]);
      this.secretEnded = 0;
    }
    // Within a block or HTML, an indent is only layout.
    const isLayout = !this.inList && (phrases.blocks > 0 || /^(<|\{\{|\}\})/.test(text));
    const defines = /(?<!:)::(?!:)/.test(text) && !LEAF_DIRECTIVE.test(text.trimEnd()) && !/^#/.test(text);
    const standsApart = defines && !ITEM.test(text);
    const isCode = line.indent >= 4 && !isLayout && !this.inList && !follows;
    if (standsApart && !isCode) this.blank(line);
    draft.copy(line.from, isLayout ? line.from + lead.length : start);
    const write = (from: number, to = text.length): void =>
      phrases.write({
        lead,
        start: start + from,
        text: text.slice(from, to),
        role: defines ? 'definition' : 'text',
      });
    const [aligned = '', sign = ''] = /^(:-:|:-|-:) +/.exec(text) ?? [];
    const [, tag = '', level, title = ''] = /^(<h([1-6])\b[^<>]*>)(.*)<\/h\2>\s*$/i.exec(text) ?? [];
    const hashes = this.renderer === 'v3' ? undefined : /^#{1,6}(?=[\p{L}*])/u.exec(text)?.[0];
    if (isCode) draft.copy(start, end);
    else if (aligned) {
      const tags = tagsWith({ styles: { 'text-align': ALIGNED[sign] as string } });
      draft.put(`\n${lead}`, start);
      tokens.mark({ kind: 'inject', tags, isBlock: false }, start, start + aligned.length);
      write(aligned.length);
    } else if (level && phrases.tables === 0 && !/\bid=/.test(tag)) {
      draft.put(`\n${lead}${'#'.repeat(Number(level))} `, start);
      write(tag.length, tag.length + title.length);
    } else if (hashes) {
      draft.put(`${hashes} `, start);
      write(hashes.length);
    } else write(0);
    if (standsApart && !isCode && !text.startsWith('::')) draft.put(`\n${lead}`, end);
  }
}

/** `start` is where any front matter ends. */
export const rewriteBlocks = (
  source: Draft,
  start: number,
  renderer: string | undefined,
  doubt: Doubt,
): Tokens => new Blocks(source, start, renderer, doubt).tokens;
