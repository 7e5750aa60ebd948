import type { Warning } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { exactText, type Fact } from '../fact.js';
import { type Format, formatFact, readFormat } from '../format.js';
import { splitList } from '../inputs.js';
import type { Query } from '../query.js';

export interface Cell {
  text: string;
  heading?: boolean;
  fact?: Fact;
  format?: Format;
  /** Where the value stands among those of the table, from 0 to 1. */
  shade?: number;
  /** It stands across the table, above a group of rows. */
  heads?: 'group';
  /** It gives the page of this item's entry. */
  pageOf?: { anchor: string; name: string };
}

/** A full grid. A cell that spans several places is the same object in each. */
export interface Table {
  cells: Cell[][];
  headRows: number;
  warnings?: readonly Warning[];
}

export const heading = (text: string): Cell => ({ text, heading: true });

/** Averages in one column all get as many decimals as the longest, so that 7 stands above 8.46 as 7.00. */
function sharedDigits(facts: readonly Fact[]): number | undefined {
  const averages = facts.filter((fact) => fact.kind === 'number' && fact.odds && !fact.style);
  const most = averages.reduce(
    (digits, fact) => Math.max(digits, formatFact(fact, { language: 'en' }).split('.')[1]?.length ?? 0),
    0,
  );
  return most === 1 || most === 2 ? most : undefined;
}

export function factCells(query: Query, field: string, facts: Fact[]): Cell[] {
  const asked = readFormat(query.options);
  const merges = splitList(query.options.merge ?? '').includes(field);
  const digits = asked.digits ?? (asked.as ? undefined : sharedDigits(facts));
  const cells: Cell[] = [];
  for (const fact of facts) {
    const above = cells.at(-1);
    const same = merges && above?.fact && exactText(above.fact) === exactText(fact);
    const format = fact.kind === 'data' ? {} : fact.kind === 'number' ? { ...asked, digits } : asked;
    cells.push(same ? above : { text: formatFact(fact, format), fact, format });
  }
  return cells;
}

export function checkFields(option: string | undefined, fields: string[]): void {
  const stray = splitList(option ?? '').find((field) => !fields.includes(field));
  if (stray)
    throw new Problem('unknown-name', `this table has no column "${stray}"`, {
      hint: suggest(stray, fields),
    });
}
