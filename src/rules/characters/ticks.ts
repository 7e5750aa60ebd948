import { type Data, isList } from '../../schema/data.js';
import { unmarked } from './paths.js';

/** A check box: one of several choices, one step of a track or a clock, or else a plain yes or no. */
export interface Tick {
  is?: string;
  step?: number;
  /** It is ticked on the blank sheet. */
  atFirst?: boolean;
  /** Choosing it clears the other choices. */
  isSingle?: boolean;
}

export const isChoice = (value: Data | undefined, choice: string): boolean =>
  typeof value !== 'object' && `${unmarked(value)}`.toLowerCase() === `${unmarked(choice)}`.toLowerCase();

/** How many boxes of a track or a clock a value fills. */
export const stepsOf = (value: Data | undefined): number =>
  typeof value === 'object' ? Number.NaN : Number(value);

export function isTicked(value: Data | undefined, { is, step, atFirst = false }: Tick): boolean {
  if (value === undefined) return atFirst;
  if (step !== undefined) return stepsOf(value) >= step;
  if (is === undefined) return value === true || isChoice(value, 'yes');
  return (isList(value) ? value : [value]).some((one) => isChoice(one, is));
}

/** Whether some boxes of one name can show one value. */
export const canShow = (ticks: readonly Tick[], value: Data): boolean =>
  ticks.some(({ is, step }) => {
    if (value === false) return true;
    if (step !== undefined) return [0, step].includes(stepsOf(value));
    return (is === undefined ? ['true', 'false', 'yes', 'no'] : [is]).some((word) => isChoice(value, word));
  });
