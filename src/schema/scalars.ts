// How typed values become data. The web edition uses these too, so they need no validator.
import { plainDashes } from '../dice/range.js';
import { type Data, isGroup, isList } from './data.js';

/** A number in quotes, or with a typeset minus, is still a number. `"007"` and `"+1"` stay as typed. */
export function numberOrText(typed: string): number | string {
  const plain = plainDashes(typed);
  return Number.isFinite(Number(plain)) && String(Number(plain)) === plain ? Number(plain) : typed;
}

/** A whole number with a plus sign or a leading zero, which a sheet prints as it was typed. */
export const MARKED_NUMBER = /^[+0]\d+$/;

/** YAML reads a blank as null, which nothing can print. At any depth, it becomes empty text. */
export function blanksAsText(data: unknown): Data {
  if (isList(data)) return data.map(blanksAsText);
  if (!isGroup(data)) return (data ?? '') as Data;
  return Object.fromEntries(Object.entries(data).map(([key, part]) => [key, blanksAsText(part)]));
}
