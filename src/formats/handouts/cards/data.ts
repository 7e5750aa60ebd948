import { fieldName, readSheet } from '../../../book/data/csv.js';
import type { Place } from '../../../diagnostics/diagnostic.js';
import { Problem } from '../../../diagnostics/problem.js';
import { COLUMNS, SUMMARY } from '../../../locale/spreadsheets.js';
import { formatData } from '../../../rules/format.js';
import type { Data } from '../../../schema/data.js';
import { type Group, isGroup, isList } from '../../../schema/data.js';
import { blanksAsText } from '../../../schema/scalars.js';
import type { Located } from '../../../schema/validate.js';

/** One row of a deck's data. */
export interface CardRow {
  fields: Group;
  /** The heading of each field, where it has one. */
  labels?: Readonly<Record<string, string>>;
  /** Its file, from the book's folder, if that is not the deck's. */
  path?: string;
  place: Place;
}

export interface Card extends CardRow {
  count: number;
}

const MAX_CARDS = 2_000;

/** A spreadsheet saved as text: a header row, and a row for each card. */
export function readCardTable(text: string, file: string): CardRow[] {
  const { headers, rows } = readSheet(text, file, 'bad-cards');
  const labels = Object.fromEntries(headers.map((header) => [fieldName(header), header]));
  return rows.map(({ cells, place }) => ({
    fields: Object.fromEntries(headers.map((header, column) => [fieldName(header), cells[column] as string])),
    labels,
    place,
  }));
}

/** For each usual field that a deck lacks, the column that stands for it. */
export function standInsFor(
  names: readonly string[],
  rows: readonly CardRow[],
): [usual: string, own: string][] {
  // A quantity such as 2d6 is no number of cards.
  const counts = (name: string): boolean =>
    rows.every(({ fields }) => /^x?\d*$/i.test(`${fields[name] ?? ''}`));
  return Object.entries(COLUMNS).flatMap(([usual, others]) => {
    const own = others.find((other) => names.includes(other) && (usual !== 'count' || counts(other)));
    return own && !names.includes(usual) ? [[usual, own] as [string, string]] : [];
  });
}

/** A list of cards or of titles, or a group whose keys are the titles. */
export function rowsIn({ data, placeOf }: Located<unknown>): CardRow[] {
  const [only, ...others] = isGroup(data) ? Object.entries(data) : [];
  if (only && others.length === 0 && isList(only[1]))
    return rowsIn({ data: only[1], placeOf: (path) => placeOf([only[0], ...path]) });
  if (!isList(data) && !isGroup(data)) {
    throw new Problem('bad-cards', 'this is not a list of cards', {
      hint: 'write one for each card, as in: - { title: Ambush, text: Strike first }',
    });
  }
  return Object.entries(data)
    .filter(([, item]) => item !== null || !isList(data))
    .map(([key, item]) => {
      const own = isGroup(item) ? item : { [isList(data) ? 'title' : 'text']: item };
      const entries = Object.entries(isList(data) ? own : { title: key, ...own });
      const fields = entries.flatMap(([name, value]): [string, Data][] =>
        [name, fieldName(name)].map((spelling) => [spelling, blanksAsText(value)]),
      );
      return { fields: Object.fromEntries(fields), place: placeOf([isList(data) ? Number(key) : key]) };
    });
}

/** Gives every card every field that any has, and reads its count. */
export function cardsOf(rows: readonly CardRow[]): Card[] {
  const blank = Object.fromEntries(
    rows.flatMap(({ fields }) => Object.keys(fields)).map((name) => [name, '']),
  );
  if (rows.length > MAX_CARDS) throw tooMany();
  const standIns = standInsFor(Object.keys(blank), rows);
  const cards = rows.map((row) => {
    const own: Group = { ...blank, ...row.fields };
    const fields = {
      ...own,
      ...Object.fromEntries(standIns.map(([usual, name]) => [usual, own[name] as Data])),
    };
    return { ...row, fields, count: countOf({ ...row, fields }) };
  });
  if (
    endsWithTotal(
      cards,
      standIns.map(([, name]) => name),
    )
  )
    cards.pop();
  const total = cards.reduce((sum, { count }) => sum + count, 0);
  if (total > MAX_CARDS) throw tooMany();
  if (total > 0) return cards.filter(({ count }) => count > 0);
  throw new Problem('bad-cards', 'this deck has no cards', { hint: 'add a card, with a count of 1 or more' });
}

/** Spreadsheets often add up the counts in a last row. */
function endsWithTotal(cards: readonly Card[], doubled: readonly string[]): boolean {
  const { fields, count } = cards.at(-1) ?? {};
  const words = Object.entries(fields ?? {}).flatMap(([name, value]) =>
    name === 'count' || doubled.includes(name) ? [] : formatData(value),
  );
  const others = cards.slice(0, -1).reduce((sum, card) => sum + card.count, 0);
  return count === others && (/^:?$/.test(words.join('')) || SUMMARY.test(words.join('')));
}

const tooMany = (): Problem =>
  new Problem('limit', `this passes the limit of ${MAX_CARDS} cards in a deck`, { hint: 'split the deck' });

function countOf({ fields: { count = '' }, place }: CardRow): number {
  const typed = (typeof count === 'object' ? JSON.stringify(count) : String(count)).normalize('NFKC').trim();
  // A spreadsheet may add decimals. Three digits after a separator could be thousands.
  const [, number] = /^[x×+]?\s*(\d+(?:(?:\.\d+)?e\+\d+)?)(?:[.,]00?)?\s*[x×]?$/i.exec(typed || '1') ?? [];
  if (Number.isInteger(Number(number))) return Number(number);
  throw new Problem('bad-cards', `"${typed}" is not a number of cards`, {
    place,
    hint: 'write a whole number under count, or nothing for one card',
  });
}
