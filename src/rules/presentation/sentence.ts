import { NAME } from '../../dice/notation/scanner.js';
import { bare, type Data, dig, type Group, isGroup, pathOf } from '../../schema/data.js';
import type { Inputs } from '../game.js';

/** The key of the sentence for any outcome that has none of its own. */
export const OTHERWISE = 'otherwise';

/** Text and `@names` by turns, starting with text. The names have lost their `@`. */
export const piecesOf = (sentence: string): string[] =>
  sentence.split(new RegExp(`(${NAME.source})`)).map((piece, index) => (index % 2 ? piece.slice(1) : piece));

export function sentenceFor(
  says: string | Record<string, string> | undefined,
  outcome: Data | undefined,
): string | undefined {
  if (typeof says !== 'object') return says;
  const own = Object.keys(says).find((key) => bare(key) === bare(String(outcome)));
  return says[own ?? OTHERWISE];
}

/** A result's parts by name. One that is a bare number or text goes by "result". */
export const partsOf = (result: Data): Group => (isGroup(result) ? result : { result });

/** What `@name` stands for. A result hides an input of its name, and a row with no amount is its own result. */
export const valueNamed = (name: string, inputs: Inputs, result: Data): Data | undefined =>
  dig(partsOf(result), pathOf(name)) ??
  dig(inputs, pathOf(name)) ??
  (name === 'result' ? partsOf(result).outcome : undefined);
