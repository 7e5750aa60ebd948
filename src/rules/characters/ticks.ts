import { type Data, isList } from '../../schema/data.js';

/** A check box: one of several choices, one step of a track or a clock, or else a plain yes or no. */
export interface Tick {
  is?: string;
  step?: number;
  /** It is ticked on the blank sheet. */
  atFirst?: boolean;
}

export const isChoice = (value: Data | undefined, choice: string): boolean =>
  typeof value !== 'object' && `${value}`.toLowerCase() === choice.toLowerCase();

export function isTicked(value: Data | undefined, { is, step, atFirst = false }: Tick): boolean {
  if (value === undefined) return atFirst;
  if (step !== undefined) return Number(value) >= step;
  if (is === undefined) return value === true || isChoice(value, 'yes');
  return (isList(value) ? value : [value]).some((one) => isChoice(one, is));
}

/** Whether some boxes of one name can show one value. */
export const canShow = (ticks: readonly Tick[], value: Data): boolean =>
  ticks.some(({ is, step }) => {
    if (step !== undefined) return Number(value) === step || Number(value) === 0;
    return is === undefined ? /^(true|false|yes|no)$/i.test(`${value}`) : isChoice(value, is);
  });
