import Papa from 'papaparse';
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';

/** A spreadsheet's named columns. */
export interface Sheet {
  headers: string[];
  separator: string;
  rows: { cells: string[]; place: Place }[];
}

/** " Mana Cost " is `mana-cost`. */
export const fieldName = (typed: string): string =>
  typed
    .trim()
    .toLowerCase()
    .replace(/[\s_.]+/g, '-');

interface Row {
  cells: string[];
  line: number;
  /** A quote in it is never closed. */
  broken: boolean;
}

const SEPARATORS = [',', ';', '\t', '|'];
const USUAL_COLUMNS = ['title', 'name', 'text', 'back', 'count'];
const MAX_ROWS_ABOVE_HEADER = 10;

const filled = ({ cells }: Row): number => cells.filter((cell) => cell !== '').length;

function split(text: string, delimiter: string, preview = 0): Row[] {
  const rows: Row[] = [];
  let [line, done] = [1, 0];
  Papa.parse<string[]>(text, {
    delimiter,
    preview,
    newline: '\n',
    step({ data, errors, meta }) {
      rows.push({ cells: data.map((cell) => cell.trim()), line, broken: errors.length > 0 });
      line += text.slice(done, meta.cursor).split('\n').length - 1;
      done = meta.cursor;
    },
  });
  return rows.filter((row) => filled(row) > 0 && !/^```\w*$/.test(row.cells.join('')));
}

const usualIn = ({ cells }: Row): string[] => cells.filter((cell) => USUAL_COLUMNS.includes(fieldName(cell)));

/** No cell is a number or a sentence. */
const readsAsNames = ({ cells }: Row): boolean =>
  cells.every((cell) => cell === '' || (/\p{L}/u.test(cell) && !/[,;\t|]|[.!]$/.test(cell)));

const isLowerCase = (text: string): boolean => text === text.toLowerCase();

/**
 * A sheet may have a title above its header, and a card called "Back" below it. The header is the first row
 * of names with a usual column, unless that is a card; or else the first row of several cells.
 */
function headerOf(rows: Row[]): { row?: Row; score: number } {
  const top = rows.slice(0, MAX_ROWS_ABOVE_HEADER).filter(({ cells }) => !/^sep=/i.test(cells[0] ?? ''));
  const named = top.find((row) => usualIn(row).length > (readsAsNames(row) ? 0 : 1));
  const [word = '', another] = named ? usualIn(named) : [];
  // One usual word may be a card's, if the row above could head it: a title is narrower, or stands apart.
  const heads = (row: Row, index: number): boolean =>
    named !== undefined &&
    row.line < named.line &&
    !another &&
    readsAsNames(row) &&
    named.cells.every((cell, column) => cell === '' || row.cells[column]) &&
    top[index + 1]?.line === row.line + 1 &&
    (!isLowerCase(word) || isLowerCase(row.cells.join('')));
  const row = top.find(heads) ?? named ?? top.find((other) => filled(other) > 1) ?? top[0];
  if (!row) return { score: 0 };
  const likeness = (row === named || readsAsNames(row) ? 10 : 0) + usualIn(row).length;
  // A row of one cell says nothing about the separator.
  return { row, score: (filled(row) > 1 ? likeness * 1000 : 0) + filled(row) - row.line / 100 };
}

/** A spreadsheet saved as text: a header row, and a row for each item. Its faults have the error `code`. */
export function readSheet(text: string, file: string, code: 'bad-cards' | 'bad-data'): Sheet {
  const scores = SEPARATORS.map((separator) => headerOf(split(text, separator, 100)).score);
  const separator = SEPARATORS[scores.indexOf(Math.max(...scores))] as string;
  const rows = split(text, separator);
  const { row: header } = headerOf(rows);
  if (!header) return { headers: [], separator, rows: [] };
  const refuse = ({ line }: Row, message: string, hint: string): never => {
    throw new Problem(code, message, { place: { file, line, column: 1 }, hint });
  };
  const names = header.cells.map(fieldName);
  const twin = names.find((name, index) => name !== '' && names.indexOf(name) !== index);
  if (twin) refuse(header, `two columns are called "${twin}"`, 'rename or remove one');

  // Pasted tables repeat their header. With one column, that is a card of the same name.
  const isHeader = ({ cells }: Row): boolean =>
    filled(header) > 1 && `${cells.map(fieldName)}` === `${names}`;
  const named = (cells: string[]): string[] =>
    names.flatMap((name, index) => (name ? [cells[index] ?? ''] : []));
  const body = rows
    .filter((row) => row.line > header.line && !isHeader(row))
    .map((row) => {
      if (row.broken)
        refuse(
          row,
          'a quote in this row is not closed',
          'put the whole cell in quotes, and double each quote inside it',
        );
      const stray = row.cells.find((cell, index) => cell !== '' && !names[index]);
      if (stray) {
        const hint = `name its column in line ${header.line}; text that holds ${JSON.stringify(separator)} must be in quotes`;
        refuse(row, `"${stray.slice(0, 40)}" stands in a column with no name`, hint);
      }
      return { cells: named(row.cells), place: { file, line: row.line, column: 1 } };
    });
  return { headers: named(header.cells), separator, rows: body };
}

/** Throws if a file is in a spreadsheet's own format. */
export function refuseWorkbook(path: string, code: 'bad-cards' | 'bad-data'): void {
  if (/\.(xlsx?|ods|numbers)$/i.test(path))
    throw new Problem(code, `${path} is a spreadsheet's own format`, { hint: 'save it as "CSV UTF-8"' });
}
