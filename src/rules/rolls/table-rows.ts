// The rows of a roll table in rules.yaml.
import { parseRange, plainDashes } from '../../dice/range.js';
import { humanize } from '../../locale/casing.js';
import { bare, type Group } from '../../schema/data.js';
import type { RowSpec, TableSpec } from '../expressions/schema.js';

export type Row = {
  /** The totals that pick it. */
  range: string;
  /** Its key or index under `rows`. */
  key: string | number;
  text: string;
} & ({ table: string } | { result: string; amount?: string });

const DICE = String.raw`(?:\d+ ?)?d(?:\d+|%)(?:!|[kd][hl]\d+)*`;
const TERM = String.raw`\(? ?(?:${DICE}|\d{1,3}(?:,\d{3})+|\d+) ?\)?`;
/** The start of "2d4 wolves", "(2d6+2) × 10 gold", "1-4 rats" and "10gp", but not of "1st floor" or "10' pole". */
const AMOUNT = new RegExp(
  String.raw`^${TERM}(?: ?[-+*×x] ?${TERM})*(?! ?d\d|(?:st|nd|rd|th)\b) *(?=\p{L})`,
  'iu',
);

/** A row that only says to roll on the same table again. */
export const AGAIN = new RegExp(
  `^(${[
    'roll again|re-?roll',
    '(nochmals?|noch einmal|erneut|neu) würfeln|würfle (erneut|nochmals?|noch einmal|neu)',
    '(tira|tirar) (de nuevo|otra vez|di nuovo|ancora)|vuelve a tirar|ritira',
    'relance[zr]?( les? dés?)?',
    'gooi opnieuw|opnieuw gooien',
    'rzuć (ponownie|jeszcze raz)',
    '(role|rolar) (de novo|novamente)',
    'брось(те)? (ещ[её] раз|снова)|перебросьте',
  ].join('|')})[.!]?$`,
  'iu',
);

function amountIn(lead: string): string {
  const plain = lead.trim().replace(/x/gi, '*').replaceAll(',', '');
  return plain.replace(/^(\d+) ?- ?(\d+)$/, 'd{$1..$2}');
}

/** The table that a row's words send the reader to. */
function leadIn(text: string, owner: string, tables: readonly string[]): string | undefined {
  if (AGAIN.test(text)) return owner;
  const [, full, short] = /^roll on ((?:the )?(.*?)(?: table)?)\.?$/i.exec(text) ?? [];
  return tables.find((name) => bare(name) === bare(full) || bare(name) === bare(short));
}

function readRow(row: RowSpec, owner: string, tables: readonly string[]): Omit<Row, 'range' | 'key'> {
  if (typeof row === 'object' && 'table' in row)
    return {
      ...row,
      text: row.text ?? (row.table === owner ? 'Roll again' : `Roll on ${humanize(row.table)}`),
    };
  if (typeof row === 'object') {
    // An amount that is more than dice and numbers means nothing to a reader.
    const text = `${row.amount} ${row.result}`;
    return {
      ...row,
      text: row.text ?? (AMOUNT.test(text) && !text.includes('@') ? text.replace('*', '×') : row.result),
    };
  }
  const table = leadIn(row.trim(), owner, tables);
  if (table !== undefined) return { table, text: row } as Row;
  const lead = AMOUNT.exec(plainDashes(row))?.[0] ?? '';
  const result = row.slice(lead.length);
  return {
    result,
    amount: lead ? amountIn(lead) : undefined,
    text: row.slice(0, lead.length).replaceAll('*', '×') + result,
  } as Row;
}

export const diceOf = ({ dice, rows }: TableSpec): string | undefined =>
  dice ?? (Array.isArray(rows) ? `d${rows.length}` : undefined);

/** In the order of their totals. `totals` are those that a list's rows stand for. */
export function rowsOf(
  name: string,
  { rows, dice = '' }: TableSpec,
  tables: readonly string[],
  totals: () => readonly string[],
): Row[] {
  const ranges = Array.isArray(rows) ? totals() : Object.keys(rows);
  const lowest = ({ range }: Row): number =>
    Math.max(parseRange(range)?.min ?? Number.MAX_VALUE, -Number.MAX_VALUE);
  return Object.values<RowSpec>(rows)
    .map((row, index) => {
      const typed = ranges[index] as string;
      // Percentile dice show 100 as 00, which YAML reads as 0.
      const range = /^0+$/.test(typed) && /^1?d(100|%|00)$/i.test(dice) ? '100' : typed;
      return { range, key: Array.isArray(rows) ? index : typed, ...readRow(row, name, tables) } as Row;
    })
    .sort((a, b) => lowest(a) - lowest(b));
}

/** What the text may quote: `loot.dice`, and `loot.rows` to print the table. */
export function tableData(dice: string, rows: readonly Row[]): Group {
  const heading = /^\d*d(\d+|%)$/i.test(dice) ? dice : 'roll';
  return { dice, rows: rows.map(({ range, text }) => ({ [heading]: range, result: text })) };
}
