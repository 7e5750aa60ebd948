import type { Words } from '../../locale/languages.js';

/** The words of templates/words.yaml that the page's script puts together. */
const SCRIPT_WORDS = [
  'yes',
  'no',
  'unavailable',
  'working',
  'tooLarge',
  'readRule',
  'aboutField',
  'enterWhole',
  'enterBetween',
  'enterAtLeast',
  'enterAtMost',
  'sameOdds',
  'sameResult',
  'dice',
  'dieLetter',
  'yourDice',
  'theirDice',
  'cards',
  'cardsLeft',
  'noneLeft',
  'stopped',
  'modifier',
  'noRow',
] as const;

export type ScriptWord = (typeof SCRIPT_WORDS)[number];

export const scriptWordsIn = (words: Words): Record<string, string | undefined> =>
  Object.fromEntries(SCRIPT_WORDS.map((word) => [word, (words as Record<string, string>)[word]]));
