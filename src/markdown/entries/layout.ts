// Which fields of a list are set compactly, which in lines, and which as prose. Stat blocks and cards share this.
import { isColumn } from '../../locale/spreadsheets.js';
import { type Data, isGroup, isList } from '../../schema/data.js';

export type Role = 'name' | 'picture' | 'stat' | 'line' | 'prose' | 'description';

const LONGEST_STAT = 18;
const LONGEST_LINE = 70;

const lengthOf = (cell: Data | undefined): number => {
  if (isGroup(cell) || `${cell}`.includes('\n')) return Infinity;
  if (isList(cell)) return cell.reduce<number>((sum, part) => sum + lengthOf(part) + 2, -2);
  return `${cell ?? ''}`.replace(/\{[^{}]*\}|:(icon|die)\[[^\]]*\]|:[a-z]+(?=[[{])|[*_[\]]/g, '').length;
};

/** A field has one role in every item, so that the entries of a list look alike. */
export function roleOf(field: string, cells: readonly (Data | undefined)[], isName: boolean): Role {
  if (isName) return 'name';
  if (isColumn('image', field)) return 'picture';
  if (field === '' || isColumn('text', field)) return 'description';
  const longest = cells.reduce<number>((most, cell) => Math.max(most, lengthOf(cell)), 0);
  return longest <= LONGEST_STAT ? 'stat' : longest <= LONGEST_LINE ? 'line' : 'prose';
}

/** A group of short values, such as six ability scores, is a row of stats. */
export const areStats = (cell: Data | undefined): boolean =>
  isGroup(cell) && Object.values(cell).every((part) => lengthOf(part) <= 6);

const MOST_IN_ROW = 6;

/** Many stats take several even rows, and a run of scores such as STR, DEX and CON has a row of its own. */
export function inRows<Stat>(stats: readonly Stat[], labelOf: (stat: Stat) => string): Stat[][] {
  const marks = stats.map((stat) => (/^\p{L}{3}$/u.test(labelOf(stat)) ? 's' : '-')).join('');
  const run = stats.length > MOST_IN_ROW ? /s{3,}/.exec(marks) : null;
  const [from, to] = run ? [run.index, run.index + run[0].length] : [0, 0];
  return [stats.toSpliced(from, to - from), stats.slice(from, to)].flatMap((some) => {
    const count = Math.ceil(some.length / MOST_IN_ROW);
    const size = Math.ceil(some.length / count);
    return Array.from({ length: count }, (_, row) => some.slice(row * size, (row + 1) * size));
  });
}
