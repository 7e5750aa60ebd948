// Compares an author's words with text, dice or an outcome from the rules.
import type { Vocabulary } from '../../locale/vocabulary.js';
import { bearsOnNumber, readAmount } from './amount.js';
import { Tokens, wordsIn } from './tokens.js';

/** The German "2W6" and the Polish "2k6" become "2d6". */
export const withPlainDice = (text: string, { die }: Vocabulary): string =>
  text.replace(/(?<!\p{L})\p{L}(?=[\d%])/gu, (letter) =>
    letter !== 'D' && die.includes(letter.toLowerCase()) ? 'd' : letter,
  );

/** Text without its spaces and capitals, and with each number in one form. */
function canonical(text: string, words: Vocabulary): string {
  // Typesetting may have changed the quotes and dashes.
  const tokens = new Tokens(
    withPlainDice(text, words)
      .replace(/«\s*|\s*»|[“”„]/g, '"')
      .replace(/-{2,3}/g, '-')
      .replace(/\b1(?=d\d)/gi, ''),
  );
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

/** Dice may have an article before them and a unit after: "a d8", "1d8 damage". */
export function isSameDice(typed: string, dice: string, words: Vocabulary): boolean {
  const [, lead = '', notation = '', unit = ''] =
    /^(?:(\p{L}+) )?(\d*d[\d%].*?)((?: \p{L}+)*)$/iu.exec(withPlainDice(typed, words)) ?? [];
  const tokens = new Tokens(unit);
  for (; tokens.next; tokens.at++)
    if (readAmount(tokens, words) || bearsOnNumber(tokens, words)) return false;
  return (
    notation !== '' && ['', ...words.article].includes(lead.toLowerCase()) && sameText(notation, dice, words)
  );
}

export const sameWord = (a: string, b: string, { formsOf }: Vocabulary): boolean =>
  formsOf(a).includes(b) || formsOf(b).includes(a);

/** "Wins", "won" and "a win" are all the name "win". */
export function isFormOf(typed: string, name: string, words: Vocabulary): boolean {
  const [own = [], named = []] = [typed, name].map((text) =>
    wordsIn(text).filter((word, index) => index > 0 || !words.article.includes(word)),
  );
  // A sign is not a word ending: "+1" is not a form of "−1".
  if (/[\p{S}\d]/u.test(typed + name) || own.length !== named.length) return false;
  return own.length > 0 && own.every((word, index) => sameWord(word, named[index] as string, words));
}
