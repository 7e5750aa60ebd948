// Whether a statement is true of a number.
import Fraction from 'fraction.js';
import { Problem } from '../../diagnostics/problem.js';
import { decimal } from '../../dice/chance.js';
import type { Range } from '../../dice/range.js';
import type { Quantity } from '../fact.js';
import type { Amount } from './amount.js';
import type { Statement } from './statement.js';

/** However round a number is, "about" allows no more than this share of it. */
const WIDEST_SHARE = new Fraction(1, 5);

/** A skill of 20 may be typed as 20%, and a multiplier of 2 as 200%. The nearer reading is meant. */
export const isInPercent = ({ percent, value }: Amount, quantity: Quantity): boolean =>
  percent === true &&
  quantity.kind === 'number' &&
  (quantity.value.d === 1n || quantity.value.abs().gt(1)) &&
  value.abs().lt(quantity.value.abs().mul(10));

export function holds(statement: Statement, quantity: Quantity): boolean {
  const { amount, upTo, relation, negated = false } = statement;
  const inPercent = isInPercent(upTo ?? amount, quantity);
  const truth = amount.percent && !inPercent ? quantity.value.mul(100) : quantity.value;
  const whole = quantity.kind === 'chance' ? (amount.percent ? 100 : 1) : undefined;
  const order = truth.compare(amount.value);
  const tests: Record<Statement['relation'], () => boolean> = {
    exactly: () => (upTo ? order >= 0 && truth.lte(upTo.value) : isRounded(amount, truth, whole)),
    about: () => isAbout(amount, truth, whole),
    justUnder: () => order < 0 && isAbout(amount, truth, whole),
    justOver: () => order > 0 && isAbout(amount, truth, whole),
    below: () => order < 0,
    above: () => order > 0,
    atLeast: () => order >= 0,
    atMost: () => order <= 0,
  };
  return tests[relation]() !== negated;
}

const roundsTo = ({ value, step }: Amount, truth: Fraction): boolean =>
  decimal(truth.div(step), 0) === decimal(value.div(step), 0);

/** Whole numbers and fractions are exact. Decimals and percentages are right to their last digit. */
function isRounded(amount: Amount, truth: Fraction, whole: number | undefined): boolean {
  const { value, digits, percent, ratio } = amount;
  if (ratio?.below.digits !== undefined) return truth.gt(0) && roundsTo(ratio.below, ratio.above.div(truth));
  // Rounding may not turn the unlikely into the impossible, nor the likely into the certain.
  const certain = whole ?? (percent ? 100 : undefined);
  const absolute = certain !== undefined && (value.equals(0) || value.equals(certain));
  return ratio || absolute || (digits === undefined && !percent)
    ? value.equals(truth)
    : roundsTo(amount, truth);
}

/** Right when rounded to the precision typed, in which a whole number's last zeros do not count. */
function isAbout(amount: Amount, truth: Fraction, whole?: number): boolean {
  const { value, step, digits, ratio } = amount;
  if (ratio) return isAboutRatio(ratio, value.s < 0n ? truth.neg() : truth);
  let coarse = step;
  while (digits === undefined && value.n > 0n && value.divisible(coarse.mul(10))) coarse = coarse.mul(10);
  const size = whole !== undefined && value.gt(whole / 2) ? value.neg().add(whole) : value.abs();
  const off = truth.sub(value).abs();
  return off.lte(step.div(2)) || (off.lte(coarse.div(2)) && off.lte(size.mul(WIDEST_SHARE)));
}

/** In "three in ten" the three is rounded. In "one in six", and so in "five in six", the six is too. */
function isAboutRatio({ above, below }: NonNullable<Amount['ratio']>, truth: Fraction): boolean {
  const oneIn = (count: Fraction, share: Fraction): boolean =>
    !count.equals(1) || (share.gt(0) && isAbout(below, share.inverse()));
  return (
    truth.mul(below.value).sub(above).abs().lte(0.5) &&
    oneIn(above, truth) &&
    oneIn(below.value.sub(above), truth.neg().add(1))
  );
}

/** Throws if the statement's numbers cannot be meant for such a quantity. */
export function checkFits(label: string, statement: Statement, quantity: Quantity): void {
  const { amount, upTo = amount, relation } = statement;
  const typed = upTo.value.toString();
  if (quantity.kind === 'chance') {
    const whole = amount.percent ? 100 : 1;
    const isCount = !amount.percent && !amount.ratio && amount.digits === undefined;
    if (amount.value.gte(0) && upTo.value.lte(whole) && !(isCount && /about|just/.test(relation))) return;
    const asPercent = !amount.percent && upTo.value.gte(0) && upTo.value.lte(100);
    throw new Problem('not-a-chance', `a chance cannot be "${label}"`, {
      hint: asPercent && !amount.ratio ? `for a percentage, write ${typed}%` : 'a chance is from 0% to 100%',
    });
  }
  const isBound = relation !== 'exactly' || statement.upTo !== undefined;
  const isSmall = quantity.value.d === 1n && quantity.value.gt(1) && !isInPercent(upTo, quantity);
  if (isBound && amount.percent && isSmall && upTo.value.lt(100)) {
    const [own, times] = [quantity.value, quantity.value.mul(100)];
    throw new Problem('unreadable-number', `the rules give ${own}, which could be ${own}% or ${times}%`, {
      hint: 'leave the % out of what is checked',
    });
  }
}

/** True of every chance, as "at most 100%" is. */
export function cannotFail(statement: Statement, { kind }: Quantity): boolean {
  const hasHole = statement.negated && !/below|above|atLeast|atMost/.test(statement.relation);
  return (
    kind === 'chance' &&
    !hasHole &&
    [0, 1].every((end) => holds(statement, { kind, value: new Fraction(end) }))
  );
}

const OPPOSITES = { below: 'atLeast', above: 'atMost', atLeast: 'below', atMost: 'above' } as const;

/** The relation with any "not" worked in. Gives nothing for one such as "not four", which has no name. */
export const plainRelation = ({
  relation,
  negated,
}: Pick<Statement, 'relation' | 'negated'>): Statement['relation'] | undefined =>
  negated ? OPPOSITES[relation as keyof typeof OPPOSITES] : relation;

/** The whole numbers that a statement takes in, if they make one range. */
export function rangeIn(statement: Statement): Range | undefined {
  const { amount, upTo = amount } = statement;
  if ([amount, upTo].some(({ value, ratio }) => value.d !== 1n || ratio) || statement.die) return undefined;
  const [low, high] = [amount.value.valueOf(), upTo.value.valueOf()];
  const ranges: Partial<Record<string, Range>> = {
    exactly: { min: low, max: high },
    below: { min: -Infinity, max: low - 1 },
    above: { min: low + 1, max: Infinity },
    atLeast: { min: low, max: Infinity },
    atMost: { min: -Infinity, max: low },
  };
  return ranges[plainRelation(statement) ?? ''];
}
