// Whether an author's words are the rules' own.
import type { Vocabulary } from '../../locale/vocabulary.js';
import { readAmount } from './amount.js';
import { Tokens, wordsIn } from './tokens.js';

/** Text without its spaces and capitals, and with each number in one form. */
function canonical(text: string, words: Vocabulary): string {
  const tokens = new Tokens(text);
  let result = '';
  while (tokens.next) {
    const amount = readAmount(tokens, words);
    if (amount) {
      const { value, ratio, digits = 0, signed, percent } = amount;
      const number = ratio ? `${value.s * ratio.above.n}/${ratio.below.value}` : value.toFraction();
      result += `(${signed ? '±' : ''}${number}e${digits}${percent ? '%' : ''})`;
    } else result += tokens.all[tokens.at++]?.text;
  }
  return result;
}

export const sameText = (a: string, b: string, words: Vocabulary): boolean =>
  a === b || canonical(a, words) === canonical(b, words);

export const sameWord = (a: string, b: string, { formsOf }: Vocabulary): boolean =>
  formsOf(a).includes(b) || formsOf(b).includes(a);

/** "Wins", "won" and "a win" are all the name "win". */
export function isFormOf(typed: string, name: string, words: Vocabulary): boolean {
  const [own = [], named = []] = [typed, name].map((text) =>
    wordsIn(text).filter((word, index) => index > 0 || !words.article.includes(word)),
  );
  // A sign is no ending: "+1" is not a form of "−1".
  if (/[\p{S}\d]/u.test(typed + name) || own.length !== named.length) return false;
  return own.length > 0 && own.every((word, index) => sameWord(word, named[index] as string, words));
}
