// What a number in digits is worth, which depends on how the language uses the point and the comma.
import type { Marks } from '../../locale/vocabulary.js';

export interface Digits {
  whole: string;
  decimals?: string;
}

/** "1.000" and "1,500": one mark, which may part either thousands or decimals. */
const TWO_WAYS = /^([1-9]\d{0,2})([.,])(\d{3})$/;

/** Both readings of a number whose form allows two, as an author can type them without doubt. */
export function bothReadings(text: string, { decimal }: Marks): string | undefined {
  const [, whole, , rest = ''] = TWO_WAYS.exec(text) ?? [];
  if (whole === undefined) return undefined;
  const decimals = rest.replace(/0+$/, '');
  return `${whole}${rest} or ${whole}${decimals && decimal}${decimals}`;
}

/** Whether the language's custom leaves a number with two readings, as French does with "1.000". */
export function isAmbiguous(text: string, { decimal, groups }: Marks): boolean {
  const mark = TWO_WAYS.exec(text)?.[2];
  return mark !== undefined && mark !== decimal && !groups.includes(mark);
}

/** Any form but those of two readings means the same in every language: 27.8, 27,8, 1.000.000 and 1,234.5. */
export function splitDigits(text: string, { decimal }: Marks): Digits {
  const marks = text.match(/[.,']/g) ?? [];
  const last = marks.at(-1);
  const isGroup = last === "'" || marks.at(-2) === last || (TWO_WAYS.test(text) && last !== decimal);
  const at = isGroup ? text.length : text.lastIndexOf(last as string);
  return { whole: text.slice(0, at).replace(/\D/g, ''), decimals: isGroup ? undefined : text.slice(at + 1) };
}

/** No chance is a thousand per cent, so in a percentage either mark is the decimal one. */
export const withDecimalPercent = (label: string, { decimal }: Marks, bare: boolean): string =>
  label.replace(/(?<![\d.,])(\d\d?)[.,](?=\d{3}(\s*%|$))/g, (typed, whole: string, sign: string) =>
    sign || (bare && !/\d\D+\d+[.,]/.test(label)) ? whole + decimal : typed,
  );
