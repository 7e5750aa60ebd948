import numberToWords from 'number-to-words';
import type { Vocabulary } from '../vocabulary.js';
import { list } from './lexicon.js';

const UP_TO_99 = Array.from({ length: 100 }, (_, number) => number);
const spelt = (spell: (number: number) => string, numbers: number[]): [string, number][] =>
  numbers.map((number) => [
    spell(number)
      .replace('-', ' ')
      .replace(/^one (?=\w+th$)/, ''),
    number,
  ]);
const meaning = <Value>(words: string, value: Value): [string, Value][] =>
  list(words).map((word) => [word, value]);

const DENOMINATORS = spelt(numberToWords.toWordsOrdinal, [...UP_TO_99.slice(3), 100, 1000, 1_000_000]);

/** Irregular forms of words, which no suffix rule produces. */
const FAMILIES = [
  'win, won',
  'lose, lost, loss',
  'succeed, success, successful',
  'fail, failure',
  'draw, drew, drawn',
  'tie, tying',
  'die, dying, dead, death',
  'flee, fled',
  'strike, struck',
  'hold, held',
  'break, broke, broken',
  'fall, fell, fallen',
  'catch, caught',
].map(list);

function formsOf(word: string): string[] {
  return (FAMILIES.find((family) => family.includes(word)) ?? [word]).flatMap((base) => {
    const stems = [base, base.replace(/e$/, ''), base.replace(/y$/, 'i'), base + base.slice(-1)];
    return [base, `${base}s`, ...stems.flatMap((stem) => [`${stem}es`, `${stem}ed`, `${stem}ing`])];
  });
}

export const ENGLISH: Vocabulary = {
  marks: { decimal: '.', groups: [','], spaces: false },
  cardinals: new Map([
    ...spelt(numberToWords.toWords, UP_TO_99),
    ...meaning('nil, nought', 0),
    ...meaning('once, single', 1),
    ...meaning('twice, both, pair, double, doubles, doubled', 2),
    ...meaning('thrice, triple, triples, tripled', 3),
  ]),
  ordinals: new Map(spelt(numberToWords.toWordsOrdinal, UP_TO_99)),
  part: new Map([...DENOMINATORS, ...meaning('half, halve, halves, halved', 2), ['quarter', 4]]),
  parts: new Map([
    ...DENOMINATORS.map(([word, number]): [string, number] => [`${word}s`, number]),
    ['halves', 2],
    ['quarters', 4],
  ]),
  scales: new Map([
    ['dozen', 12],
    ['hundred', 100],
    ...meaning('thousand, k', 1e3),
    ['million', 1e6],
    ...meaning('billion, bn', 1e9),
    ['trillion', 1e12],
  ]),
  constants: new Map([
    ...meaning('-, ± 0, no, none, nothing, never, impossible', '0'),
    ...meaning('a, an, always, certain, every time', '1'),
    ...meaning('evens, even odds, an even chance, fifty fifty', '1/2'),
  ]),
  alsoUnits: list('first, second'),
  alsoNames: list('grand, gross, score, odd, negative'),
  article: list('a, an'),
  the: list('the'),
  zero: list('no'),
  minus: list('-, minus, negative'),
  plus: list('+, plus'),
  percent: list('%, percent, per cent, pct'),
  and: list('and, &'),
  or: list('or'),
  of: list('of'),
  outOf: list('in, out of, every, in every, out of every, of every'),
  between: list('between'),
  from: [],
  to: list('-, .., to, through, thru, up to'),
  not: list('≠, not, non, other than, anything but'),
  before: {
    about: list('~, ≈, about, around, roughly, approximately, approx, circa, some, close to, more or less'),
    justUnder: list(`nearly, almost, not quite, just under, just below, just short of, a little under,
      a little less than, slightly under, slightly less than`),
    justOver: list(`just over, just above, a little over, a little more than, slightly over,
      slightly more than`),
    below: list('<, under, below, less than, fewer than, lower than, smaller than'),
    above: list(`>, over, above, more than, greater than, higher than, larger than, better than,
      in excess of, exceeds`),
    atLeast: list(`≥, >=, at least, no less than, no fewer than, no lower than, never less than,
      never fewer than, never below, never under, minimum, min, greater than or equal to,
      equal to or greater than, equal to or higher than, equal to or over, at or above`),
    atMost: list(`≤, <=, at most, up to, no more than, no greater than, no higher than, never more than,
      never above, never over, maximum, max, less than or equal to, equal to or less than,
      equal to or lower than, equal to or under, at or below`),
  },
  after: {
    about: list('or so, or thereabouts, ish, roughly, approximately, more or less'),
    atLeast: list(`+, plus, or more, or higher, or greater, or above, or over, or better, or up, and up,
      and above, and over, and higher, and more, upward, upwards, at least, at the least, minimum`),
    atMost: list(`-, or less, or fewer, or lower, or below, or under, or worse, and below, and under,
      and lower, and less, and down, at most, at the most, maximum, max, tops`),
  },
  fewer: list('fewer, less, lower, fewer than, less than, lower than'),
  more: list('more, higher, more than, higher than'),
  unclear: list(`or, nor, neither, either, no, never, cannot, without, except, excepting, excluding, but,
    unless, instead, than, least, most, greater, smaller, larger, bigger, better, worse, beyond, past,
    beneath, exceed, exceeding, exceeded, beat, beats, beating, surpass, surpasses, surpassing, upwards,
    downward, downwards, onward, onwards, short of, shy of, north of, south of, multiple of, square of, cube of,
    practically, virtually, approaching, near, nowhere, far from, fraction of, and a bit, and change, and then some,
    give or take, again, halfway, dozens, hundreds, thousands, millions, billions, tens, scores of, mil,
    squared, cubed, root, power of, factorial, inverse, reciprocal, opposite, divided, multiplied,
    quadruple, quintuple, mille, permille, against, wrong, false, untrue, none, nothing`),
  neutral:
    list(`a, an, the, all, exactly, precisely, only, just, barely, page, of, by, at, to, from, for, with, within,
    on, in, is, are, be, it, its, you, your, they, their, each, every, any, another, extra, additional,
    further, full, whole, flat, natural, total, x, times, add, adds, gain, gains, get, gets, has, have,
    roll, rolls, take, takes, deal, deals, cost, costs, spend, spends, need, needs, draw, draws, average,
    averages, equal, equals, bonus, modifier, level, levels, rank, tier, step, stage, round, turn, day,
    score, result, target, difficulty, rating, chance, odds, size, range, speed, armour, armor, damage`),
  die: list('d'),
  dieSize: list('die, sides, faces'),
  yes: list('yes, true, always, ✓, ✔'),
  no: list('no, false, never, -, ✗, ✘'),
  chance: list('chance, chances, odds, probability'),
  formsOf,
  complete: true,
};
