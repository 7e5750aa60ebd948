// What the cells of a spreadsheet stand for.
import type { Place } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { parseRange, plainDashes } from '../../dice/range.js';
import type { Data } from '../../schema/data.js';
import type { Sheet } from './csv.js';
import type { Item } from './items.js';

const FAILED = /^(#(REF|VALUE|DIV\/0|NUM|NULL|ERROR|SPILL|WERT|BEZUG)!|#NAME\?|#N\/A|#NV|Err:\d{3})$/;
const DATE =
  /^(\d{1,2}[-. ]+(jan|feb|m[aä]r|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\w*\.?|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})$/i;
const GROUPED = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

type Mark = '.' | ',' | undefined;

/** A spreadsheet that parts its cells with anything but commas may write a comma for the point. Its own cells tell. */
function decimalMarkOf({ separator, rows }: Sheet, language: string): Mark {
  if (separator === ',') return '.';
  const cells = rows.flatMap((row) => row.cells);
  const shows = (mark: string, other: string): boolean =>
    cells.some((cell) =>
      new RegExp(
        `^-?(\\d+[${mark}](\\d\\d?|\\d{4,})|\\d{1,3}([${other}]\\d{3}){2,}|\\d+[${other}]\\d{3}[${mark}]\\d+)$`,
      ).test(cell),
    );
  const [comma, point] = [shows(',', '.'), shows('.', ',')];
  if (comma !== point) return comma ? ',' : '.';
  const usual = (1.5).toLocaleString(language).includes(',') ? ',' : '.';
  return separator === ';' && usual === '.' ? undefined : usual;
}

function numberIn(cell: string, mark: Mark = '.'): number | undefined {
  const group = mark === '.' ? "[, \\u00a0\\u202f'’]" : "[. \\u00a0\\u202f'’]";
  const [, whole, part] =
    new RegExp(`^(-?(?:0|[1-9]\\d{0,14}|[1-9]\\d{0,2}(?:${group}\\d{3}){1,4}))(?:[${mark}](\\d+))?$`).exec(
      cell,
    ) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/[^\d-]/g, '')}.${part ?? 0}`);
}

/** A line such as "Bite: d6", among others like it, is a named ability. Each line of a cell is a paragraph. */
function asMarkdown(cell: string): string {
  const lines = cell.split(/\n+/).map((line) => line.trim());
  const NAMED = /^([^:*_[\]]{1,40}): /;
  const named = lines.length > 1 && lines.every((line) => NAMED.test(line));
  const isRow = (line = ''): boolean => /^([-*+] |\d+[.)] |\|)/.test(line);
  return lines
    .map(
      (line, index) =>
        (named ? line.replace(NAMED, '**$1.** ') : line) +
        (isRow(line) && isRow(lines[index + 1]) ? '\n' : '\n\n'),
    )
    .join('')
    .trimEnd();
}

/** Spreadsheets often add up their columns in a last row. */
function isTotals(last: Item, others: readonly Item[]): boolean {
  const cells = Object.entries(last.fields);
  const isSum = ([header, cell]: [string, Data]): boolean =>
    cell === others.reduce((sum, { fields }) => sum + (Number(fields[header]) || 0), 0);
  const isWord = ([, cell]: [string, Data]): boolean =>
    /^(totals?|sum|summe|totale?|suma|razem|итого):?$/i.test(`${cell}`);
  return (
    others.length > 1 &&
    cells.some(isSum) &&
    cells.every(
      (cell) => isWord(cell) || (typeof cell[1] === 'number' && (cells.some(isWord) || isSum(cell))),
    )
  );
}

export function itemsIn(sheet: Sheet, path: string, language: string, report: Report): Item[] {
  const { headers, rows } = sheet;
  const mark = decimalMarkOf(sheet, language);
  const isFigure = (cell = ''): boolean => /^\d+\/\d+$/.test(cell) || parseRange(cell) !== undefined;
  const hasFigures = headers.map((_, column) => rows.some(({ cells }) => isFigure(cells[column])));

  function read(cell: string, column: number, place: Place): Data {
    const refuse = (message: string, hint: string): void =>
      report.error(place, 'bad-data', `"${cell}" under ${headers[column]} ${message}`, { hint });
    if (FAILED.test(cell))
      refuse("is a spreadsheet's own error", 'mend its formula, and save the file again');
    else if (hasFigures[column] && DATE.test(cell))
      refuse(
        'is a date, among numbers',
        'the spreadsheet may have made it from 1/2 or 1-3: format the column as text, and type it again',
      );
    else if (!mark && GROUPED.test(cell))
      refuse(
        `could be ${cell.replace(/[.,]/, '')} or ${Number(cell.replace(',', '.'))}`,
        'save the column with no separator between thousands',
      );
    if (/^(true|false)$/i.test(cell)) return /true/i.test(cell);
    const number = /^[-−\d]/.test(cell)
      ? (numberIn(plainDashes(cell), mark) ?? numberIn(plainDashes(cell)))
      : undefined;
    return number ?? (cell.includes('\n') ? asMarkdown(cell) : cell);
  }

  const items = rows.map(({ cells, place }): Item => {
    const filled = cells.flatMap((cell, column) =>
      cell === '' ? [] : [[headers[column], read(cell, column, place)]],
    );
    return { fields: Object.fromEntries(filled), path, placeOf: () => place };
  });
  const last = items.at(-1);
  return last && isTotals(last, items.slice(0, -1)) ? items.slice(0, -1) : items;
}
