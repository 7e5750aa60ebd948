import { type Die, diceIn } from '../roll-tables/die.js';
import { BREAK } from './prose.js';
import type { Finding, Rule } from './rule.js';

const NUMBER = String.raw`(?:\d{1,3}(?:,\d{3})+|\d{1,5})(?:[.,]\d{1,2})?`;
const DICE = String.raw`\d{0,2}[dDwWkKкКдД]\d[\ddDwWkKкКдД\s+\-−–]{0,40}`;
const AVERAGE = String.raw`(?:[Aa]verage|[Aa]vg\.?):?\s`;
/** `7 (2d6)`, and `2d6 (7)` or `2d6 (average 7)`. */
const STATED = new RegExp(
  String.raw`(?<![\w.,/+\-–−])(?:(${NUMBER})\s?\((${DICE})\)|(${DICE})\((${AVERAGE})?(${NUMBER})\))`,
  'g',
);

const AMOUNT_BEFORE =
  /\b(?:hp|hit points|health|hit|damage|average|takes?|taking|deals?|regains?|heals?)\W{0,3}$/i;
const AMOUNT_AFTER =
  /^\s(?:\w+\s){0,2}(?:damage|hit points|hp|schaden?|dégâts|daño|dann[oi]|dano|obrażeń|урона)(?!\p{L})/iu;
/** "Levels 5 (2d6), 11 (3d6)" and "Rank 2 (d8)" count something else. */
const LABEL_BEFORE =
  /\b(?:level|lvl|lv|rank|tier|circle|stage|step|round|turn|day|week|room|area|floor|table|page|age|size|roll|cr|dc|hd)s?\W{0,3}(?:\d+(?:\s?\([^)]*\))?(?:[\s,;–-]|and|or|to)+)*$/i;
const NAME_BEFORE = /\p{Lu}\p{L}*:?\s$/u;

/** Without a word such as "damage" beside it, only a number near the average is taken for one. */
function isAverage(stated: number, die: Die, before: string, after: string): boolean {
  if (LABEL_BEFORE.test(before)) return false;
  if (AMOUNT_BEFORE.test(before) || AMOUNT_AFTER.test(after)) return true;
  const mean = (die.min + die.max) / 2;
  return !NAME_BEFORE.test(before) && stated > die.min && Math.abs(stated - mean) <= Math.max(1.5, mean / 5);
}

export const wrongAverage: Rule = {
  code: 'wrong-average',
  find: ({ prose }) =>
    [...prose.text.matchAll(STATED)].flatMap((found): Finding | [] => {
      const { 0: typed, 4: named, index } = found;
      const [number = '', notation = ''] = found[1] ? [found[1], found[2]] : [found[5], found[3]];
      const dice = notation.replace(/\s+/g, ' ').trim();
      const [read] = diceIn(dice);
      if (!read || read.before + read.after !== '') return [];
      const [stated, mean] = [
        Number(number.replace(/,(?=\d{3})/g, '').replace(',', '.')),
        (read.die.min + read.die.max) / 2,
      ];
      // Games round an average of under 1 up to 1.
      if (stated === mean || stated === Math.floor(mean) || (stated === 1 && mean < 1)) return [];
      const before =
        prose.text
          .slice(Math.max(0, index - 120), index)
          .split(BREAK)
          .at(-1) ?? '';
      const after = prose.text.slice(index + typed.length, index + typed.length + 40);
      // A number after dice may be anything, such as a price.
      if (!named && !(isAverage(stated, read.die, before, after) && (found[1] || AMOUNT_AFTER.test(after))))
        return [];
      const rounding = Number.isInteger(mean) ? '' : ` (${mean}, rounded down)`;
      return {
        place: prose.placeAt(index, typed.length),
        message: `the text says ${number}, the average of ${dice} is ${Math.floor(mean)}${rounding}`,
        hint: 'change the number or the dice',
      };
    }),
};
