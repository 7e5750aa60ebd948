import type { Element } from 'hast';
import type { Range } from '../../dice/range.js';
import { isElement, wordsOf } from '../../html/elements.js';
import { gridOf, transpose } from '../../html/grid.js';
import { builtInHeading } from '../../locale/phrases/headings.js';
import { LANGUAGES } from '../../locale/tags.js';
import { isKind, meaningOf } from '../meaning.js';
import { diceIn } from './die.js';
import { extentOf, readRolls } from './rolls.js';

export interface Entry {
  ranges: Range[];
  /** The cell that holds the ranges. */
  cell: Element;
  /** The cells that say what happens. */
  results: Element[];
}

/** One roll's entries in one table. A sideways table is read as if it stood upright. */
export interface Layout {
  table: Element;
  sideways: boolean;
  /** The columns that hold ranges: several if the table is folded. */
  columns: number[];
  heading: string;
  /** The cells that hold the heading: several if the table is folded. */
  heads: Element[];
  entries: Entry[];
  /** Some row, such as "Doubles", may stand for rolls that it does not number. */
  vague: boolean;
}

type Grid = (Element | undefined)[][];
type Column = Pick<Layout, 'heading' | 'heads' | 'entries' | 'vague'>;

const ROLL_WORDS = /\b(?:die|dice|d|rolls?|rolled|results?|total|range|no|number)\b/gi;
const MAX_ROWS_BEFORE = 12;
const ROLL_PLUS = /^(?:roll|result|die|dice)\s*(?:\+|plus\b)/i;
const COUNTS_DICE = /\b(?:number of|no\. of|pool|hit di[ec]e?|per)\b|# of/i;

/** Rulepress heads its own tables with these, in each language. */
const ROLL_HEADINGS = new Set(
  LANGUAGES.flatMap((language) =>
    (['roll', 'result', 'total'] as const).map((key) => builtInHeading(key, language)),
  ),
);

/** "Roll" says that a column is rolled. "Result" and "Total" may head one to look things up in. */
export const saysRoll = (heading: string): boolean =>
  /^(?:(?:die|dice) )?roll$/i.test(heading) ||
  LANGUAGES.some((language) => builtInHeading('roll', language) === heading);

const saysOnlyRoll = (heading: string): boolean =>
  ROLL_HEADINGS.has(heading) || !/[\p{L}\d]/u.test(heading.replace(ROLL_WORDS, ''));
const namesDie = (heading: string): boolean => diceIn(heading).length > 0 && !COUNTS_DICE.test(heading);

/** A cell's words without its note marks. */
const wordsIn = (cell: Element): string =>
  wordsOf({ type: 'root', children: cell.children.filter((child) => !isElement(child, 'sup')) });

/** A die that is drawn as the first heading of a table names the die, and is no roll. */
function dieDrawnIn({ tagName, children }: Element): string | undefined {
  const meaning = tagName === 'th' && children.length === 1 ? meaningOf(children[0] as Element) : undefined;
  return meaning?.kind === 'symbol' && meaning.symbol.kind === 'die' ? `d${meaning.symbol.sides}` : undefined;
}

function readColumn(grid: Grid, column: number): Column | undefined {
  const read: Column = { heading: '', heads: [], entries: [], vague: false };
  const seen = new Set<Element>();
  let unread = 0;
  for (const row of grid) {
    const cell = row[column];
    if (read.entries.length === 0 && seen.size > MAX_ROWS_BEFORE) return undefined;
    if (!cell || seen.has(cell)) continue;
    seen.add(cell);
    const words = (cell === grid[0]?.[0] && dieDrawnIn(cell)) || wordsIn(cell);
    const ranges = readRolls(words);
    const isBanner = row.length > 1 && row.every((other) => other === cell);
    if (ranges && !isBanner)
      read.entries.push({ ranges, cell, results: row.filter((other) => other !== undefined) });
    else if (!/[\p{L}\d]/u.test(words) || words === read.heading) continue;
    else if (read.entries.length === 0 && !namesDie(read.heading) && (!isBanner || namesDie(words)))
      [read.heading, read.heads] = [words, [cell]];
    else if (!isBanner && ++unread > 2 + read.entries.length) return undefined;
  }
  read.vague = unread > 0;
  return read.entries.length > 2 * unread ? read : undefined;
}

export const rangesOf = (entries: readonly Entry[]): Range[] => entries.flatMap(({ ranges }) => ranges);
const lowestOf = ({ entries }: Column): number => extentOf(rangesOf(entries)).min;

/** Rolls rise or fall down a column, apart from a mistake or two. Prices and counts do not. */
function isOrdered({ entries }: Column): boolean {
  const starts = entries.map(({ ranges }) => extentOf(ranges).min);
  const steps = starts.slice(1).map((start, index) => Math.sign(start - (starts[index] as number)));
  const most = Math.max(...[1, -1].map((way) => steps.filter((step) => step === way).length));
  return most >= Math.floor(steps.length * 0.7);
}

/** The columns that continue a folded table: they are evenly spaced and have the same heading. */
function foldsOf(columns: (Column | undefined)[], first: number): number[] {
  const start = columns[first] as Column;
  for (let step = 2; first + step < columns.length; step++) {
    const folds: number[] = [];
    for (let index = first + step; index < columns.length; index += step) {
      const next = columns[index];
      if (!next || (next.heading !== start.heading && next.heading !== '')) break;
      if (lowestOf(next) === lowestOf(start) || !isOrdered(next)) break;
      if (next.heading === '' && index + step > columns.length) break;
      folds.push(index);
    }
    if (folds.length > 0) return folds;
  }
  return [];
}

function layoutsIn(table: Element, grid: Grid, sideways: boolean, anyHeading: boolean): Layout[] {
  const width = grid.reduce((most, row) => Math.max(most, row.length), 0);
  const mayStart = (column: number): boolean =>
    grid.slice(0, 2).some((row) => row[column] && namesDie(wordsOf(row[column])));
  const opens = (read?: Column): boolean =>
    read !== undefined &&
    (anyHeading || saysOnlyRoll(read.heading) || ROLL_PLUS.test(read.heading) || namesDie(read.heading));
  const leading = readColumn(grid, 0);
  // Beside a column of levels, a column headed "d6" counts dice.
  if (width < 2 || !(opens(leading) || (!leading && (mayStart(1) || mayStart(width - 1))))) return [];

  const columns = Array.from({ length: width }, (_, column) =>
    column === 0 ? leading : readColumn(grid, column),
  );
  const groups: number[][] = [];
  for (const [index, column] of columns.entries()) {
    if (!column || groups.some((group) => group.includes(index))) continue;
    if (index === 0 ? !opens(column) : !namesDie(column.heading) || !isOrdered(column)) continue;
    groups.push([index, ...foldsOf(columns, index)]);
  }
  const rangeCells = new Set(
    groups.flat().flatMap((index) => columns[index]?.entries.map(({ cell }) => cell)),
  );
  return groups.map((group) => {
    const parts = group.map((index) => columns[index] as Column);
    const entries = parts
      .flatMap((part) => part.entries)
      .map((entry) => ({ ...entry, results: resultsOf(entry, rangeCells) }));
    const vague = parts.some((part) => part.vague);
    return {
      ...(parts[0] as Column),
      table,
      sideways,
      columns: group,
      heads: parts.flatMap(({ heads }) => heads),
      entries,
      vague,
    };
  });
}

/** The cells after a range and before the next; or, where the range comes last, those before it. */
function resultsOf({ cell, results: row }: Entry, rangeCells: Set<Element | undefined>): Element[] {
  const after = row.slice(row.indexOf(cell));
  const start = after.findIndex((other) => !rangeCells.has(other));
  if (start < 0) return row.filter((other) => !rangeCells.has(other));
  const end = after.findIndex((other, index) => index > start && rangeCells.has(other));
  return [...new Set(after.slice(start, end < 0 ? undefined : end))];
}

/** Each way in which a table may be read as a roll. Tables that the rules print are left alone. */
export function layoutsOf(table: Element, anyHeading = false): Layout[] {
  if (isKind(table, 'table')) return [];
  const grid = gridOf(table).filter((row) => row.some((cell) => cell && wordsOf(cell) !== ''));
  const usable = ({ entries }: Layout): boolean => entries.length > 1;
  const upright = layoutsIn(table, grid, false, anyHeading).filter(usable);
  return upright.length > 0 ? upright : layoutsIn(table, transpose(grid), true, anyHeading).filter(usable);
}
