// The second draft: with each variable's words in its place.
import { lastReached } from '../../../../diagnostics/lines.js';
import { MAX_DEPTH } from '../../../../html/limits.js';
import { withoutCode } from './code.js';
import { type Doubt, Draft } from './draft.js';
import { workOut } from './sums.js';

/** How much all of a file's variables may print. */
const MAX_CHARACTERS = 1_000_000;

const NAME = String.raw`\[(?![\s^])([^[\]\n\0]{1,200})\]`;
/** A line `[x]: text`, with the lines that follow it. */
const BLOCK = String.raw`^[!$]?${NAME}:(?!\()[ \t]*\n?(.*\S.*(?:\n(?![!$]?\[[^\n\]]*\]:|\\page|[ \t]*(?::{3,}[ \t]*)?$).*)*)`;
const IN_LINE = String.raw`\$${NAME}\(((?:[^()\n]|\([^()\n]*\)){1,2000})\)`;
const DEFINITION = new RegExp(String.raw`${BLOCK}|(?<!\\)${IN_LINE}`, 'gm');
/** Brackets after a directive's name, or before an address or options, are not a variable's. */
const USE = String.raw`(?=[$![])(?<!\\|:[a-z][\w-]{0,20})(?:(\$)${NAME}|(!?)${NAME}(?:\[([^[\]\n]{0,200})\])?(?![(\]]))`;

interface Definition {
  /** Where all of it stands, and where its words do. */
  start: number;
  end: number;
  from: number;
  to: number;
  prints: boolean;
  value?: Draft;
}

const keyOf = (name: string): string => name.trim().replace(/\s+/g, ' ');

class Variables {
  private readonly text: string;
  readonly all: Definition[] = [];
  private readonly byName = new Map<string, Definition[]>();
  private readonly open: Definition[] = [];
  private printed = 0;

  constructor(
    private readonly source: Draft,
    private readonly doubt: Doubt,
  ) {
    this.text = withoutCode(source.text);
    for (const found of this.text.matchAll(DEFINITION)) {
      const {
        0: typed,
        1: blockName,
        2: block,
        3: name = blockName ?? '',
        4: words = block ?? '',
        index,
      } = found;
      // The end of a block that the definition stands in is not one of its words.
      const spare = words.includes('{{') ? 0 : (/\n *\}\}[\s\S]*/.exec(words)?.[0].length ?? 0);
      const [end, prints] = [index + typed.length - spare, block === undefined];
      const to = end - Number(prints);
      const definition = { start: index, end, from: to - words.length + spare, to, prints };
      this.all.push(definition);
      const namesakes = this.byName.get(keyOf(name)) ?? [];
      namesakes.push(definition);
      this.byName.set(keyOf(name), namesakes);
    }
  }

  /** A name means its last definition above, or else the last of all. */
  private valueOf(name: string, at: number): Draft | undefined {
    const all = this.byName.get(keyOf(name)) ?? [];
    const above = all[lastReached(all.length, (index) => (all[index] as Definition).end <= at)];
    const definition = above && above.end <= at ? above : all.at(-1);
    return definition && this.expand(definition);
  }

  expand(definition: Definition): Draft | undefined {
    if (definition.value || this.open.includes(definition) || this.open.length > MAX_DEPTH)
      return definition.value;
    const value = new Draft(this.source);
    this.open.push(definition);
    this.write(value, definition.from, definition.to);
    this.open.pop();
    definition.value = value;
    return value;
  }

  private fits({ text }: Draft, from: number, to: number): boolean {
    this.printed += text.length;
    if (this.printed <= MAX_CHARACTERS) return true;
    const message =
      "this file's variables pass the limit of a million characters, so the rest print as typed";
    this.doubt(from, to, 'variable-limit', message, 'look for variables that repeat each other');
    return false;
  }

  /** Adds a stretch of the source to a draft, with its variables filled in. */
  write(draft: Draft, start: number, end: number): void {
    let done = start;
    for (const found of this.text.slice(start, end).matchAll(new RegExp(USE, 'g'))) {
      const { 0: typed, 1: prints, 2: sum = '', 3: bang = '', 4: label = sum, 5: reference } = found;
      const [from, to] = [start + found.index, start + found.index + typed.length];
      const value =
        this.valueOf(reference || label, from) ?? (prints ? this.sumOf(sum, from, to) : undefined);
      if (!value || !this.fits(value, from, to)) continue;
      draft.copy(done, prints ? from : from + bang.length + label.length + 2);
      if (!prints) draft.put('(', to);
      draft.copy(0, prints ? value.text.length : value.text.trimEnd().length, value);
      if (!prints) draft.put(')', to);
      done = to;
    }
    draft.copy(done, end);
  }

  private sumOf(sum: string, from: number, to: number): Draft | undefined {
    const isFoot = /\{\{(pageNumber|footnote)\b[^}]*$/.test(this.text.slice(Math.max(0, from - 200), from));
    const result = isFoot ? '' : workOut(sum.trim(), (name) => this.valueOf(name, from)?.text);
    if (result === undefined) {
      const hint = /HB_pageNumber/.test(sum)
        ? 'the book numbers its own pages: cite one with :page[words]{to=heading}'
        : 'define each name on a line such as "[name]: 3", and not by way of itself';
      this.doubt(from, to, 'variable', `$[${sum}] cannot be worked out, and is printed as typed`, hint);
      return undefined;
    }
    const value = new Draft(this.source);
    value.put(result, from, to);
    return value;
  }
}

export function fillVariables(source: Draft, doubt: Doubt): Draft {
  const [draft, variables] = [new Draft(source), new Variables(source, doubt)];
  let done = 0;
  for (const definition of variables.all) {
    variables.write(draft, done, definition.start);
    const value = definition.prints ? variables.expand(definition) : undefined;
    if (value) draft.copy(0, value.text.length, value);
    done = definition.end;
  }
  variables.write(draft, done, source.text.length);
  return draft;
}
