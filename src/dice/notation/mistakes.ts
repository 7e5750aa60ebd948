// Rejects valid dice notation that almost surely means something other than what the author intended.
// A check that depends on a number applies only if it was typed, so that a table can include edge cases.
import { DiceError } from '../error.js';
import { keptRanks } from '../pools/select.js';
import { spellRange } from '../range.js';
import { childrenOf } from './inspect.js';
import type { Parser } from './parse.js';
import { poolDie } from './pool-die.js';
import { type Expression, type Faces, isAmong, type Pool } from './syntax.js';

export const mistake = (message: string, hint: string, column: number): DiceError =>
  new DiceError('dice-ambiguous', message, hint, column);

const totalHint = (range: Faces): string =>
  `a comparison looks at each die; to compare a total, put the dice in brackets, or leave it out and add --total ${spellRange(range)} (in a book: total=${spellRange(range)})`;

/** The number of sides, if that is fixed. A die with its own faces has 0. */
const sidesOf = ({ die }: Pool): number | undefined =>
  'faces' in die ? 0 : die.sides.kind === 'constant' ? Number(die.sides.value) : undefined;

/** `2d6>=7` and `3d6<=10` count dice, but whoever types them means the total. */
export function checkComparison(
  wanted: Faces | undefined,
  faces: readonly number[],
  mayAllPass: boolean,
): void {
  if (!wanted) return;
  const passing = faces.filter((face) => isAmong(face, wanted)).length;
  if (passing > 0 && (mayAllPass || passing < faces.length)) return;
  const target = Number.isFinite(wanted.min) ? wanted.min : wanted.max;
  const message = passing === 0 ? `no die can show ${target}` : 'every face passes this comparison';
  throw new DiceError('dice-invalid', message, totalHint(wanted), wanted.column);
}

/** Checks a pool whose die and modifiers hold no `@name`. `count` is its number of dice, if that was typed too. */
export function checkPool(pool: Pool, count: number | undefined, typed: string): void {
  const { reroll, explode, least, most, successes, failures, column } = pool;
  const sides = sidesOf(pool);
  if (sides === undefined) return;
  const { faces, odds } = poolDie(pool, sides);
  // With one die, to compare the die is to compare the total.
  const single = count === 1;
  const grows = explode !== undefined && !explode.compounds;
  checkComparison(reroll?.on, faces, single);
  checkComparison(explode?.on, odds.outcomes, true);
  if (!explode?.compounds) {
    checkComparison(successes, odds.outcomes, single || grows || failures !== undefined);
    checkComparison(failures, odds.outcomes, true);
  }
  const top = Math.max(...faces);
  const bound = least !== undefined && least > top ? 'min' : most !== undefined && most > top && 'max';
  if (bound && !single) {
    const [plain, other] = [typed.replace(/\s*(min|max)\s*-?\s*\d+/gi, ''), bound === 'min' ? 'max' : 'min'];
    const hint = `to bound the total, write ${other}(${plain}, ${bound === 'min' ? least : most}); to bound each die, give a face that it has`;
    throw mistake(`${bound} bounds each die, and no die shows more than ${top}`, hint, column);
  }
  if (count !== undefined && !grows) checkSelections(pool, count, typed);
}

/** `3d6 <= @skill` counts dice too. A target that is well past every face shows that the total was meant. */
export function checkCountMeant(pool: Pool, count: number): void {
  const { successes, explode } = pool;
  const sides = sidesOf(pool);
  if (!successes || explode || count < 2 || !sides) return;
  const target = Number.isFinite(successes.min) ? successes.min : successes.max;
  if (target <= sides + 1) return;
  const hint = `to compare the total, put the dice in brackets, as in (${count}d${sides}) >= @target; to count dice, write count(${count}d${sides} >= @target)`;
  throw mistake(`this compares each die with ${target}, which no die can show`, hint, successes.column);
}

export function checkSelections(
  { selections, column }: Pick<Pool, 'selections' | 'column'>,
  count: number,
  typed: string,
): void {
  const { from, to } = keptRanks(selections, count);
  const drops = selections.reduce((sum, one) => sum + (one.action === 'drop' ? one.count : 0), 0);
  if (count > 0 && from === to && selections.every((one) => one.action === 'drop' || one.count > 0)) {
    const added = typed.replace(/(?<=d\s*(?:\d+|[%f]))\s*(?=d\s*\d)/i, '+');
    throw mistake(
      `this drops ${drops > count ? 'more dice than' : 'all the dice that'} it rolls`,
      `${added === typed ? '' : `to add a die, write ${added}; `}to drop dice, roll more of them or drop fewer`,
      column,
    );
  }
  if (selections.length > 0 && typed[0]?.toLowerCase() === 'd') {
    const hint = `for the better or worse of two, write 2${typed}; to choose among other dice, list them, as in {d8,d6}kh1`;
    throw mistake('this chooses from only one die', hint, column);
  }
}

function holdsPool(expression: Expression, wanted: (pool: Pick<Pool, 'successes'>) => boolean): boolean {
  if (expression.kind === 'pool' || expression.kind === 'group') return wanted(expression);
  return childrenOf(expression).some((part) => holdsPool(part, wanted));
}

/** In `5+d20>=15` and `d8+d6>=5`, the comparison takes in only the last die. */
export function checkAddedCount(left: Expression, right: Pool, oneDie: boolean): void {
  if (!right.successes) return;
  // Counts are added to counts, and to automatic successes.
  if (holdsPool(left, ({ successes }) => !!successes) || !(oneDie || holdsPool(left, () => true))) return;
  throw mistake(
    'this comparison takes in only the dice just before it',
    `${totalHint(right.successes)}; to add a count of dice, put it in brackets`,
    right.successes.column,
  );
}

/** In `d100<=@skill+10`, the 10 is added to the count of 0 or 1, and not to the target. */
export function checkTargetArithmetic({ successes }: Pool): void {
  if (!successes) return;
  const hint = 'to change the target, write as in d100<=(40+10); to change the count, as in (d100<=40)+10';
  throw mistake('arithmetic after a comparison changes the count, not the target', hint, successes.column);
}

/** `1-6` is a range, which as arithmetic would be −5. */
export function checkNotRange(typed: string, column: number): void {
  if (!typed.includes('-')) return;
  const [, low, high] = /^\s*(\d+)-(\d+)\s*$/.exec(typed) ?? [];
  if (Number(low) < Number(high)) {
    const hint = `for a die with these faces, write d{${low}..${high}}; to subtract, write ${low} - ${high}`;
    throw mistake(`${low}-${high} is a subtraction here, and not a range`, hint, column);
  }
}

/** In `min(@n, 2,000)`, the comma parts two numbers. */
export function checkThousands(typed: string): void {
  if (!typed.includes(',')) return;
  const bare = typed.replace(/\{[^{}]*\}|\[[^[\]]*\]|"[^"]*"|'[^']*'/g, (part) => ' '.repeat(part.length));
  const found = /(?<![\w.,])\d{1,3}(?:,\d{3})+(?![\dd])/i.exec(bare);
  if (found && (found[0].includes(',0') || bare.includes(', ') || !bare.includes('('))) {
    const hint = `write ${found[0].replaceAll(',', '')}; for two numbers, put a space after the comma`;
    throw mistake(`a comma parts two numbers, so ${found[0]} is not one`, hint, found.index + 1);
  }
}

/** Spellings that have always had one meaning, and that look like conditions. */
export function doubtPool(
  pool: Pool,
  typed: string,
  count: number | undefined,
  { plain, options }: Parser,
): void {
  const { explode, successes, selections } = pool;
  const [, dice, sign, target] =
    /^(.*?)\s*([<>]=|[≤≥]|(?<=\s)!=)\s*(.*)$/.exec(explode || successes ? typed : '') ?? [];
  if (sign === '!=')
    options.doubt?.(
      `${typed} explodes on ${target}`,
      `for "is not", write (${dice}) != ${target}; to explode, leave out the spaces`,
    );
  else if (sign && plain && count === 2 && !explode && selections.length === 0)
    options.doubt?.(
      `${typed} counts the dice that pass, and does not compare their total`,
      `for the total, write (${dice}) ${sign} ${target}; to count, write count(${typed})`,
    );
}
