import type { ScriptWord } from '../formats/web/script-words.js';
import { dataIn } from './page.js';

let words: Record<ScriptWord, string> | undefined;

/** One of the page's words, with each `{name}` in it filled in. */
export function say(word: ScriptWord, values: Record<string, string> = {}): string {
  words ??= dataIn<Record<ScriptWord, string>>('rp-words');
  return words[word].replace(/\{(\w+)\}/g, (typed, name) => values[name] ?? typed);
}

/** Dice notation with the letter that the page's language has for a die. */
export const diceInWords = (notation: string): string => notation.replaceAll('d', say('dieLetter'));
