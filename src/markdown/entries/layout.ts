// Which fields of a list are set compactly, which in lines, and which as prose. Stat blocks and cards share this.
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
  if (/^(image|picture|art)$/i.test(field)) return 'picture';
  if (/^(text|description|body|)$/i.test(field)) return 'description';
  const longest = cells.reduce<number>((most, cell) => Math.max(most, lengthOf(cell)), 0);
  return longest <= LONGEST_STAT ? 'stat' : longest <= LONGEST_LINE ? 'line' : 'prose';
}

/** A group of short values, such as six ability scores, is a row of stats. */
export const areStats = (cell: Data | undefined): boolean =>
  isGroup(cell) && Object.values(cell).every((part) => lengthOf(part) <= 6);
