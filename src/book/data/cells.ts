// What the cells of a spreadsheet stand for.
import type { Place } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { parseRange, plainDashes } from '../../dice/range.js';
import { FALSE, SUMMARY, TRUE } from '../../locale/spreadsheets.js';
import type { Data } from '../../schema/data.js';
import type { Sheet } from './csv.js';
import type { Item } from './items.js';

const FAILED = /^(#(REF|VALUE|DIV\/0|NUM|NULL|ERROR|SPILL|WERT|BEZUG)!|#NAME\?|#N\/A|#NV|Err:\d{3})$/;
const DATE =
  /^(\d{1,2}[-. ]+(jan|feb|m[aä]r|mrz|apr|ma[yi]|ju[nl]|aug|sep|o[ck]t|nov|de[cz])\w*\.?|\d{4}-\d\d-\d\d|\d\d?[./]\d\d?[./]\d{4})$/i;
const GROUPED = /^-?[1-9]\d{0,2}[.,]\d{3}$/;

type Mark = '.' | ',' | undefined;

/** A spreadsheet may write a comma for the point. Its own cells tell, or else its separator and the language, if they agree. */
function decimalMarkOf({ separator, rows }: Sheet, language: string): Mark {
  const usual = (1.5).toLocaleString(language).includes(',') ? ',' : '.';
  if (separator === ',' && usual === '.') return '.';
  const cells = rows.flatMap((row) => row.cells);
  const shows = (mark: string, other: string): boolean => {
    const telling = new RegExp(
      `^-?(\\d+[${mark}](\\d\\d?|\\d{4,})|\\d{1,3}([${other}]\\d{3}){2,}|\\d+[${other}]\\d{3}[${mark}]\\d+)$`,
    );
    return cells.some((cell) => telling.test(cell));
  };
  const [comma, point] = [shows(',', '.'), shows('.', ',')];
  if (comma !== point) return comma ? ',' : '.';
  return separator === (usual === '.' ? ';' : ',') ? undefined : usual;
}

function numberIn(cell: string, mark: Mark = '.'): number | undefined {
  if (/^-?\d([.,]\d+)?E[+-](0\d|1[0-4])$/.test(cell)) return Number(cell.replace(',', '.'));
  const group = mark === '.' ? "[, \\u00a0\\u202f'’]" : "[. \\u00a0\\u202f'’]";
  const [, whole, part] =
    new RegExp(`^(-?(?:0|[1-9]\\d{0,14}|[1-9]\\d{0,2}(?:${group}\\d{3}){1,4}))(?:[${mark}](\\d+))?$`).exec(
      cell,
    ) ?? [];
  return whole === undefined ? undefined : Number(`${whole.replace(/[^\d-]/g, '')}.${part ?? 0}`);
}

const NAMED = /^([^:.*_[\]]{1,40})[:.] /;
/** In any other column, "It waits. Then it bites." is prose. */
const OF_ABILITIES = /action|abilit|attack|trait|move|trick|power|feature/i;
const linesOf = (cell: string): string[] => cell.split(/\n+/).map((line) => line.trim());
const areNamed = (cell: string, header = ''): boolean =>
  linesOf(cell).every(
    (line) =>
      (OF_ABILITIES.test(header) ? /^(\S+ ){0,3}\S+[:.] / : /^[^:.]+: /).test(line) && NAMED.test(line),
  );

/** Each line of a cell is a paragraph. With `named`, a line such as "Bite: d6" is a named ability. */
function asMarkdown(cell: string, named: boolean): string {
  const lines = linesOf(cell);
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
  const isWord = ([, cell]: [string, Data]): boolean => SUMMARY.test(`${cell}`);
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
  const hasAbilities = headers.map((header, column) =>
    rows.some(({ cells }) => cells[column]?.includes('\n') && areNamed(cells[column], header)),
  );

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
    // Spreadsheets write these in capitals, and in other languages they are ordinary words too.
    if (/^([Tt]rue|[Ff]alse|\p{Lu}+)$/u.test(cell) && (TRUE.test(cell) || FALSE.test(cell)))
      return TRUE.test(cell);
    const number = /^[-−\d]/.test(cell)
      ? (numberIn(plainDashes(cell), mark) ?? numberIn(plainDashes(cell)))
      : undefined;
    return number ?? asMarkdown(cell, hasAbilities[column] === true && areNamed(cell, headers[column]));
  }

  const items = rows.map(({ cells, place }): Item => {
    const filled = cells.flatMap((cell, column) =>
      cell === '' ? [] : [[headers[column], read(cell, column, place)]],
    );
    return { fields: Object.fromEntries(filled), path, placeOf: () => place };
  });
  const last = items.at(-1);
  if (last && isTotals(last, items.slice(0, -1))) items.pop();
  checkRows(sheet, items, report);
  return items;
}

/** A spreadsheet's subheadings, notes and sums look like items. */
function checkRows({ headers }: Sheet, items: readonly Item[], report: Report): void {
  const sizes = items.map(({ fields }) => Object.keys(fields).length);
  const areFull = sizes.filter((size) => size >= 3).length * 2 >= sizes.length;
  for (const [index, { fields, placeOf }] of items.entries()) {
    const first = `${Object.values(fields)[0]}`;
    const isSum = SUMMARY.test(first) && index >= items.length - 3 && items.length > 2;
    if (isSum || (areFull && sizes[index] === 1))
      report.warn(
        placeOf(),
        'odd-row',
        `"${first.slice(0, 40)}" is taken for an item, but ${isSum ? 'may sum up the others' : 'fills only one cell'}`,
        'delete a row that is a subheading, a note or a sum; give a group a column of its own',
      );
  }
  const [item] = items;
  const isData = (header: string): boolean => /^\d*d?\d+$/.test(header);
  if (
    item &&
    headers.some(isData) &&
    !headers.some((header) => /^(name|title|d\d+|\dd\d+|roll|level)$/i.test(header))
  )
    report.warn(
      item.placeOf(),
      'odd-row',
      `the row "${headers.slice(0, 3).join(', ')}" is taken for the headings`,
      'put a row of headings at the top, with "Name" among them',
    );
}

/** For each column whose numbers all have the same decimals, as prices do, how many. */
export function decimalsIn({ headers, rows }: Sheet, items: readonly Item[]): Record<string, number> {
  return Object.fromEntries(
    headers.flatMap((header, column) => {
      const cells = rows.slice(0, items.length).flatMap(({ cells }) => cells[column] || []);
      const counts = new Set(cells.map((cell) => /\d[.,](\d\d?)$/.exec(cell)?.[1]?.length));
      const [count] = counts;
      return count && counts.size === 1 ? [[header, count]] : [];
    }),
  );
}
