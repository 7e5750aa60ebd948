import { baseOf } from './tags.js';

/** `myTotal` and `my_total` become "My total". */
export function humanize(name: string): string {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})/gu, (_, a, b: string) => `${a} ${b.toLowerCase()}`);
  return capitalize(spaced.replace(/[_.-]+/g, ' '));
}

/** A heading as it stands inside a sentence. German nouns keep their capitals. */
export const inSentence = (heading: string, language: string): string =>
  baseOf(language) === 'de' ? heading : heading.toLowerCase();

export const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
