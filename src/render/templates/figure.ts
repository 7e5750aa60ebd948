import { writeDigits } from '../../locale/numbers.js';
import { baseOf } from '../../locale/tags.js';
import { type Format, formatData, formatFact } from '../../rules/format.js';
import type { Mention } from '../../rules/mention.js';

/** A number that a reader sees as "12,5 %", and that other helpers, attributes and CSS see as "12.5%". */
export class Figure {
  // Private, so that a template cannot look them up as if they were data.
  readonly #plain: string;
  readonly #text: string;

  private constructor(plain: string, text: string) {
    this.#plain = plain;
    this.#text = text;
  }

  static of(plain: string, text: string): Figure | string {
    return plain === text ? text : new Figure(plain, text);
  }

  get text(): string {
    return this.#text;
  }

  toString(): string {
    return this.#plain;
  }
}

export function figureOf(
  { fact, text }: Pick<Mention, 'fact' | 'text'>,
  format: Format = {},
): Figure | string {
  if (fact.kind === 'data' || /\p{L}/u.test(text)) return text;
  const english = formatFact(fact, { ...format, language: 'en' });
  return /\p{L}/u.test(english) ? text : Figure.of(english.replaceAll(',', ''), text);
}

/** What a reader sees of a number, or of anything else that is not a list or a group. */
export function readerText(shown: unknown, language: string): string {
  if (shown instanceof Figure) return shown.text;
  if (typeof shown === 'boolean' && baseOf(language) !== 'en') return formatData(shown, { language });
  return typeof shown === 'number' ? writeDigits(`${shown}`, language) : String(shown ?? '');
}
