import { plainDashes } from '../../dice/range.js';

/** A word, a run of digits or a sign. */
export interface Token {
  /** In lower case. */
  text: string;
  typed: string;
  /** What separates it from the previous token. */
  gap: '' | ' ' | '-';
}

const GROUPED = [
  String.raw`[1-9]\d{0,2}(?:,\d{3})+(?!\d)(?:\.\d+)?`,
  String.raw`[1-9]\d{0,2}(?:\.\d{3})+(?!\d)(?:,\d+)?`,
  String.raw`[1-9]\d{0,2}(?:'\d{3})+(?!\d)(?:[.,]\d+)?`,
];
/** French and Italian join these to the next word, which may be a number: "plus d'un". */
const ELIDED = String.raw`(?:[dlnDLN]|[Qq]u|[Jj]usqu|[Uu]n|[Aa]ll|[Dd]ell)'(?=[\p{L}\d])`;
const DIGITS = String.raw`${GROUPED.join('|')}|\d+(?:[.,]\d+)?|(?<![\p{L}\d.])\.\d+`;
// A hyphen that leads into a word joins, as in "six-sided". Any other is a token.
const TOKEN = new RegExp(
  String.raw`(\s*|(?<=[\p{L}\d]|\p{L}\.)-(?=\p{L}))(?!(?<=[\p{L}\d]|\p{L}\.)-\p{L})(${DIGITS}|${ELIDED}|[\p{L}\p{M}]+(?:'\p{L}+)?|\.\.|[<>]=|\S)`,
  'gu',
);
/** The longest phrase of a vocabulary, in tokens. */
const LONGEST_PHRASE = 6;

const normalized = (label: string): string =>
  // A true minus after a word is a sign, as in "DM−1".
  plainDashes(label.replace(/(?<=\p{L})−/gu, ' −'))
    // Normalizing alone would turn 1½ into 11/2, and 4² into 42.
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/])/g, ' ')
    .replace(/[⁰¹²³⁴-⁹]+(?![⁄/⁰¹²³⁴-⁹])/g, '^$&')
    .replace(/(?<=\d)[\u00a0\u2009\u202f](?=\d{3}(?!\d))/g, "'")
    // Normalizing would turn the ending of 3.º into the word "o".
    .replace(/(?<=\d)\.?[ºª]/g, '')
    .normalize('NFKC')
    .replace(/\p{Cf}|\ufe0f/gu, '')
    .replace(/[‘’]/g, "'")
    .replaceAll('⁄', '/')
    .replace(/[⩾≧]/g, '≥')
    .replace(/[⩽≦]/g, '≤')
    .trim();

export const isWord = (token: Token | undefined): token is Token => /^\p{L}/u.test(token?.text ?? '');

/** Walks the tokens of a label. */
export class Tokens {
  readonly all: Token[];
  at = 0;

  constructor(label: string) {
    this.all = [...normalized(label).matchAll(TOKEN)].map(([, gap = '', typed = '']) => ({
      text: typed.toLowerCase(),
      typed,
      gap: gap === '' || gap === '-' ? gap : ' ',
    }));
  }

  get next(): Token | undefined {
    return this.all[this.at];
  }

  /** What has been taken since `start`, as it was typed. */
  since(start: number): string {
    const taken = this.all.slice(start, this.at);
    return taken.map(({ gap, typed }, index) => (index > 0 ? gap : '') + typed).join('');
  }

  /** Takes the longest phrase that `meaningOf` knows, and gives its meaning. */
  takeMeaning<Meaning>(meaningOf: (phrase: string) => Meaning | undefined): Meaning | undefined {
    const texts = this.all.slice(this.at, this.at + LONGEST_PHRASE).map(({ text }) => text);
    for (; texts.length > 0; texts.pop()) {
      const meaning = meaningOf(texts.join(' '));
      if (meaning === undefined) continue;
      this.at += texts.length;
      return meaning;
    }
    return undefined;
  }

  take(phrases: readonly string[]): boolean {
    return this.takeMeaning((phrase) => phrases.includes(phrase) || undefined) ?? false;
  }

  /** Runs `read`, and rewinds if it returns nothing. */
  attempt<T>(read: () => T | undefined | false): T | undefined {
    const start = this.at;
    const result = read();
    if (result !== undefined && result !== false) return result;
    this.at = start;
    return undefined;
  }
}

/** The words and numbers of a name or a heading, in lower case. */
export const wordsIn = (text: string): string[] =>
  new Tokens(text).all.map((token) => token.text).filter((word) => /[\p{L}\d]/u.test(word));
