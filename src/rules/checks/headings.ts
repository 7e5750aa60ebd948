// What the headings of an author's own table mean.
import type { Warning } from '../../diagnostics/diagnostic.js';
import { plainDashes } from '../../dice/range.js';
import { humanize } from '../../locale/casing.js';
import type { Vocabulary } from '../../locale/vocabulary.js';
import { bearsOnNumber, readAmount } from './amount.js';
import { sameWord, withPlainDice } from './same-words.js';
import { Tokens, wordsIn } from './tokens.js';

export const DICE = /\b\d*d(\d+|%|f)(?![\p{L}\d])/giu;

/** Without capitals, spaces or a note in brackets. A sign or dash beside a digit still counts. */
export const comparable = (text: string): string =>
  plainDashes(text.normalize('NFKC'))
    .toLowerCase()
    .replace(/\(.*\)|(?<=\p{L})-|(?![-./]\d|(?<=\d)[-+]$)[^\p{L}\d]/gu, '');

export function isPercentHeading(heading: string, words: Vocabulary): boolean {
  const tokens = new Tokens(heading);
  for (; tokens.next; tokens.at++) if (tokens.take(words.percent)) return true;
  return false;
}

/** Whether a name stands in a heading, in any form: "miss" does in "Chance of missing". */
export function holdsName(heading: string, name: string, words: Vocabulary): boolean {
  const [own, named] = [wordsIn(heading), wordsIn(humanize(name))];
  return named.length > 0 && named.every((word) => own.some((other) => sameWord(other, word, words)));
}

export const isNegated = (heading: string, words: Vocabulary): boolean =>
  wordsIn(heading).some((word) => [...words.not, ...words.zero].includes(word) || word.endsWith("n't"));

/** Warns of what a heading says beyond its `names` that would change its cells, as "(×10)" would. */
export function headingWarning(heading: string, names: string[], words: Vocabulary): Warning | undefined {
  const known = new Set(names.flatMap((name) => new Tokens(name).all.map(({ text }) => text)));
  const unread = (part: string): Warning => ({
    code: 'unchecked-words',
    message: `"${part}" in the heading "${heading}" is not taken into account`,
    hint: 'if the heading is right, make it the label of this column in the rules',
  });
  // One word in brackets is a unit, and several are a condition.
  const note = /\((.*)\)/.exec(heading)?.[1] ?? '';
  const noted = wordsIn(note).filter((word) => !known.has(word) && /^\p{L}{2}/u.test(word));
  if (noted.length > 1 && noted.some((word) => ![...words.neutral, ...words.chance].includes(word)))
    return unread(note);
  const tokens = new Tokens(withPlainDice(heading, words).replace(DICE, ''));
  while (tokens.next) {
    const start = tokens.at;
    // "Einen" in "Chance auf einen Treffer" is no number.
    const isArticle = words.fallback && words.article.includes(tokens.next.text);
    if (known.has(tokens.next.text) || isArticle) tokens.at++;
    else if (tokens.take(words.percent)) continue;
    else if (readAmount(tokens, words) || bearsOnNumber(tokens, words)) return unread(tokens.since(start));
    else tokens.at++;
  }
  return undefined;
}
