import { createRequire } from 'node:module';

const SOFT_HYPHEN = '\u00ad';
const LONG_WORD = /(?<![\p{L}\p{M}\u00ad/@.])\p{L}\p{Ll}{6,40}(?![\p{L}\p{M}\u00ad/@])/gu;
/** The fewest letters that may stand on either side of a break. */
const MIN_LETTERS = 3;

export type Hyphenate = (text: string) => string;

const require = createRequire(import.meta.url);
const hyphenators = new Map<string, Hyphenate>();

/** Puts soft hyphens into long words. Text in a language that has no patterns stays as it is. */
export function hyphenatorFor(language: string): Hyphenate {
  const tag = language.toLowerCase();
  if (!hyphenators.has(tag)) hyphenators.set(tag, hyphenatorWith(patternsFor(tag)));
  return hyphenators.get(tag) as Hyphenate;
}

function patternsFor(tag: string): Hyphenate | undefined {
  if (!/^[a-z]{2,3}(-[a-z\d]+)*$/.test(tag)) return undefined;
  try {
    return require(`hyphen/${tag}/index.js`).hyphenateSync;
  } catch {
    return patternsFor(tag.replace(/-?[^-]*$/, ''));
  }
}

function hyphenatorWith(split: Hyphenate | undefined): Hyphenate {
  if (!split) return (text) => text;
  const known = new Map<string, string>();
  const hyphenated = (word: string): string => {
    let letters = 0;
    return split(word)
      .split(SOFT_HYPHEN)
      .map((syllable) => {
        const mayBreak = letters >= MIN_LETTERS && word.length - letters >= MIN_LETTERS;
        letters += syllable.length;
        return mayBreak ? SOFT_HYPHEN + syllable : syllable;
      })
      .join('');
  };
  return (text) =>
    text.replace(
      LONG_WORD,
      (word) => known.get(word) ?? (known.set(word, hyphenated(word)).get(word) as string),
    );
}
