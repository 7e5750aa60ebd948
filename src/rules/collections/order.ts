// How the cells of one field are put in order.
import type { Warning } from '../../diagnostics/diagnostic.js';
import type { Data } from '../../schema/data.js';
import { numberIn } from './fields.js';

type Cell = Data | undefined;

const DICE = /^(\d*)[dwkкд](\d+)(?:\s*([+−-])\s*(\d+))?(?![\p{L}\d])/iu;
const AMOUNT = /^[$€£+]?([−-]?(?:\d*\s?[¼-¾⅐-⅞]|\d+\/\d+|\d+(?:[.,]\d+|\s\d{3}(?!\d))*))\s*(\p{L}*)/u;

const isBlank = (cell: Cell): boolean => cell === undefined || /^[-–—]?$/.test(`${cell}`);

/** The amount that a cell starts with, as in "1,500 gp", "5–7" or "2d6+1", which counts as its average. */
function amountIn(cell: Cell): { size: number; unit: string } | undefined {
  const plain = numberIn(cell);
  if (plain !== undefined) return { size: plain, unit: '' };
  const [isDice, count, sides, sign, bonus = 0] = DICE.exec(`${cell}`) ?? [];
  if (isDice)
    return {
      size: (Number(count || 1) * (Number(sides) + 1)) / 2 + (sign === '+' ? 1 : -1) * Number(bonus),
      unit: '',
    };
  const [, digits, unit = ''] = AMOUNT.exec(`${cell}`) ?? [];
  const groups = /(?<!^0)[.,\s](?=\d{3}(?!\d))/g;
  const size = numberIn(digits?.replace(groups, '').replace(',', '.'));
  return size === undefined
    ? undefined
    : { size, unit: unit.toLowerCase().replace(/(?<=..)s$|^(st|nd|rd|th)$/, '') };
}

/** Numbers come first, by their size, then words in the language's order, and then blanks. */
export function orderOf(
  field: string,
  cells: readonly Cell[],
  descending: boolean,
  language: string,
): { compare(a: number, b: number): number; warnings: Warning[] } {
  const collator = new Intl.Collator(language, { numeric: true, ignorePunctuation: true });
  const amounts = cells.map(amountIn);
  // Among names, "10-foot pole" is a name.
  const areAmounts = amounts.filter(Boolean).length * 2 > cells.filter((cell) => !isBlank(cell)).length;
  const sizes = areAmounts ? amounts.map((amount) => amount?.size) : cells.map(numberIn);
  const units = [...new Set(areAmounts ? amounts.flatMap((amount) => amount?.unit || []) : [])];
  const sign = descending ? -1 : 1;
  return {
    compare(a, b) {
      const [x, y] = [sizes[a], sizes[b]];
      if (isBlank(cells[a]) || isBlank(cells[b]))
        return Number(isBlank(cells[a])) - Number(isBlank(cells[b]));
      if (x !== undefined && y !== undefined && x !== y) return sign * (x - y);
      return (
        Number(x === undefined) - Number(y === undefined) ||
        sign * collator.compare(`${cells[a]}`, `${cells[b]}`)
      );
    },
    warnings:
      units.length > 1
        ? [
            {
              code: 'mixed-units',
              message: `${field} is sorted by its numbers alone, though they count ${units.slice(0, 4).join(' and ')}`,
              hint: 'add a column with each in the same unit, and sort by that',
            },
          ]
        : [],
  };
}
