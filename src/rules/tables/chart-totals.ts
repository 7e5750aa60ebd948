import { spellRange } from '../../dice/range.js';
import type { Distribution } from '../../dice/weighted.js';
import { gcd } from '../../dice/weighted.js';
import { isOpen, possibleTotals } from './axes.js';

const MAX_BARS = 100;
/** Up to this many totals, each has its own bar however rare it is. */
const FEW_TOTALS = 30;
/** A tail that comes up less than once in this many rolls is too thin to see. */
const THIN_TAIL = 10_000n;

/** The last total from one end that still belongs to the thin tail, or else the end itself. */
function tailEnd({ outcomes, weights, total }: Distribution, from: 'low' | 'high'): number {
  const at = (steps: number): number => (from === 'low' ? steps : outcomes.length - 1 - steps);
  let steps = 0;
  for (let sum = weights[at(0)] as bigint; steps + 1 < outcomes.length; steps++) {
    sum += weights[at(steps + 1)] as bigint;
    if (sum * THIN_TAIL >= total) break;
  }
  return outcomes[at(steps)] as number;
}

function roundWidth(least: number): number {
  const power = 10 ** Math.floor(Math.log10(least));
  return power * ([1, 2, 5].find((times) => times * power >= least) ?? 10);
}

/**
 * Evenly spaced totals to plot, few enough to see. Where there are too many they are joined in bands,
 * and the outermost bands take in the thin tails, so that the chances still add up to one.
 */
export function totalsToPlot(distributions: Distribution[], cumulative: boolean): string[] {
  const possible = possibleTotals(distributions);
  const [first, last] = [possible[0] as number, possible.at(-1) as number];
  if (!possible.every(Number.isInteger)) return possible.map(String);
  const step = possible.reduce((divisor, total) => gcd(total - first, divisor), 0) || 1;
  const few = possible.length <= FEW_TOTALS;
  if (few && (last - first) / step >= MAX_BARS) return possible.map(String);
  const low = few ? first : Math.min(...distributions.map((odds) => tailEnd(odds, 'low')));
  const high = few ? last : Math.max(...distributions.map((odds) => tailEnd(odds, 'high')));
  const width = step * roundWidth(Math.ceil(((high - low) / step + 1) / MAX_BARS));
  const start = width === step || low === first ? low : Math.floor(low / width) * width;
  const count = Math.floor((high - start) / width) + 1;
  return Array.from({ length: count }, (_, index) => {
    const min = start + index * width;
    const max = width === step ? min : min + width - 1;
    if (cumulative) return `${min}`;
    if (index === count - 1 && (max < last || distributions.some(isOpen)))
      return spellRange({ min: count > 1 ? min : first, max: Infinity });
    return spellRange({ min: index === 0 && min > first ? -Infinity : min, max });
  });
}
