import { marksOf } from '../../locale/numbers.js';
import { formatData } from '../../rules/format.js';

const MAX_STEPS = 5;

export interface Scale {
  ticks: { size: number; text: string }[];
  /** From 0 at the lowest tick to 1 at the highest. */
  place(size: number): number;
}

/** Round steps that take in zero and every size. */
export function scaleFor(sizes: number[], percent: boolean, language?: string): Scale {
  const least = sizes.reduce((low, size) => Math.min(low, size), 0);
  const most = sizes.reduce((high, size) => Math.max(high, size), 0) || (least < 0 ? 0 : 1);
  const rough = Math.max((most - least) / MAX_STEPS, percent ? 1e-6 : 1e-4);
  const power = 10 ** Math.floor(Math.log10(rough));
  const round = power * ([1, 2, 5].find((times) => times * power >= rough * 0.999) ?? 10);
  const whole = !percent && sizes.every(Number.isInteger);
  const step = percent && round === 0.2 && most > 0.8 ? 0.25 : Math.max(round, whole ? 1 : 0);
  // The slack keeps a float's last digit from adding a step.
  const low = Math.floor(least / step + 1e-9);
  const high = Math.max(Math.ceil(most / step - 1e-9), low + 1);
  const ticks = Array.from({ length: high - low + 1 }, (_, index) => {
    const size = (low + index) * step;
    const shown = Number((percent ? size * 100 : size).toPrecision(10));
    return { size, text: formatData(shown, { language }) + (percent ? marksOf(language).percent : '') };
  });
  return { ticks, place: (size) => (size / step - low) / (high - low) };
}
