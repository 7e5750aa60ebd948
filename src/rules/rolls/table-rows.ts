// The rows of a roll table in rules.yaml.
import { parseRange, plainDashes } from '../../dice/range.js';
import { humanize } from '../../locale/casing.js';
import type { Group } from '../../schema/data.js';
import type { RowSpec, TableSpec } from '../expressions/schema.js';

export type Row = {
  /** The totals that pick it. */
  range: string;
  /** Its key or index under `rows`. */
  key: string | number;
  text: string;
} & ({ table: string } | { result: string; amount?: string });

const DICE = String.raw`\d*d(?:\d+|%)(?:!|[kd][hl]\d+)*`;
const TERM = String.raw`(?:${DICE}|\d{1,3}(?:,\d{3})+|\d+)`;
/** "2d4 wolves", "3d6 × 10 gold" and "5 arrows". */
const AMOUNT_FIRST = new RegExp(
  String.raw`^(${TERM}(?:\s*[+*×x]\s*${TERM}|(?<=d\d+)\s*-\s*${TERM})*)\s+(?=\p{L})`,
  'iu',
);

function readRow(row: RowSpec, owner: string): Omit<Row, 'range' | 'key'> {
  if (typeof row === 'object' && 'table' in row)
    return {
      ...row,
      text: row.text ?? (row.table === owner ? 'Roll again' : `Roll on ${humanize(row.table)}`),
    };
  if (typeof row === 'object')
    return { ...row, text: row.text ?? `${row.amount ?? ''} ${row.result}`.trim() };
  const [lead = '', amount] = AMOUNT_FIRST.exec(plainDashes(row)) ?? [];
  const result = { result: row.slice(lead.length), amount: amount?.replace(/x/gi, '*').replaceAll(',', '') };
  return { ...result, text: row };
}

export const diceOf = ({ dice, rows }: TableSpec): string | undefined =>
  dice ?? (Array.isArray(rows) ? `d${rows.length}` : undefined);

/** In the order of their totals. `totals` are those that a list's rows stand for. */
export function rowsOf(name: string, { rows }: TableSpec, totals: () => readonly string[]): Row[] {
  const ranges = Array.isArray(rows) ? totals() : Object.keys(rows);
  const lowest = ({ range }: Row): number =>
    Math.max(parseRange(range)?.min ?? Number.MAX_VALUE, -Number.MAX_VALUE);
  return Object.values<RowSpec>(rows)
    .map((row, index) => {
      const range = ranges[index] as string;
      return { range, key: Array.isArray(rows) ? index : range, ...readRow(row, name) } as Row;
    })
    .sort((a, b) => lowest(a) - lowest(b));
}

/** What the text may quote: `loot.dice`, and `loot.rows` to print the table. */
export function tableData(dice: string, rows: readonly Row[]): Group {
  const heading = /^\d*d(\d+|%)$/i.test(dice) ? dice : 'roll';
  return { dice, rows: rows.map(({ range, text }) => ({ [heading]: range, result: text })) };
}
