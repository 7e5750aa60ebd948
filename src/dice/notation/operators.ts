import Fraction from 'fraction.js';
import { DiceError } from '../error.js';
import { checkLimit } from '../limits.js';
import { asNumber, isTrue, simplest, sized, spell, type Value } from '../value.js';

/** A function of one or two values. */
export interface Operator {
  /** How it reads in plain words, with $1 and $2 for what it works on. */
  words: string;
  run(a: Value, b: Value): Value;
  /** It gives the same for `a` and `b` as for `a - b` and 0. */
  compares?: boolean;
}

type Rounding = 'floor' | 'ceil' | 'round';

const fractionOf = (value: Value): Fraction => new Fraction(asNumber(value));

/** Whole numbers take the quick way. */
const arithmetic = (
  words: string,
  whole: (a: number, b: number) => number,
  exact: (a: Fraction, b: Fraction) => Fraction,
): Operator => ({
  words,
  run: (a, b) =>
    typeof a === 'number' && typeof b === 'number'
      ? sized(whole(a, b))
      : simplest(exact(fractionOf(a), fractionOf(b))),
});

function quotient(a: Value, b: Value): Fraction {
  if (asNumber(b) !== 0) return fractionOf(a).div(fractionOf(b));
  throw new DiceError(
    'dice-invalid',
    'this can divide by zero',
    'keep the divisor away from 0, as in max(@n, 1), or test it first with if( )',
  );
}

function power(a: Value, b: Value): Value {
  const [base, exponent] = [fractionOf(a), asNumber(b)];
  if (typeof exponent !== 'number') {
    const hint = 'every result must be exact, so use a whole power, or list the numbers under values';
    throw new DiceError('dice-invalid', `the power ${spell(exponent)} is not a whole number`, hint);
  }
  const times = BigInt(Math.abs(exponent));
  checkLimit('digits', Math.abs(exponent) * ((base.n * base.d).toString(2).length - 1) * 0.15);
  const raised = simplest(new Fraction((base.s * base.n) ** times, base.d ** times));
  return exponent < 0 ? simplest(quotient(1, raised)) : raised;
}

/** Below 0 if `a` is the lesser. */
export const difference = (a: Value, b: Value): number =>
  typeof a === 'number' && typeof b === 'number' ? a - b : fractionOf(a).compare(fractionOf(b));

/** Text is equal in any letter case. */
export const areEqual = (a: Value, b: Value): boolean =>
  typeof a === 'string' || typeof b === 'string'
    ? String(a).toLowerCase() === String(b).toLowerCase()
    : difference(a, b) === 0;

const comparison = (words: string, run: Operator['run']): Operator => ({
  words: `whether $1 is ${words} $2`.replace('  ', ' '),
  run,
  compares: true,
});

export const OPERATORS = {
  '+': arithmetic(
    '$1 plus $2',
    (a, b) => a + b,
    (a, b) => a.add(b),
  ),
  '-': arithmetic(
    '$1 minus $2',
    (a, b) => a - b,
    (a, b) => a.sub(b),
  ),
  '*': arithmetic(
    '$1 times $2',
    (a, b) => a * b,
    (a, b) => a.mul(b),
  ),
  '/': { words: '$1 divided by $2', run: (a, b) => simplest(quotient(a, b)) },
  '^': { words: '$1 to the power of $2', run: power },
  min: arithmetic('the lower of $1 and $2', Math.min, (a, b) => (a.lt(b) ? a : b)),
  max: arithmetic('the higher of $1 and $2', Math.max, (a, b) => (a.gt(b) ? a : b)),
  abs: {
    words: '$1, ignoring its sign',
    run: (a) => (typeof a === 'number' ? Math.abs(a) : simplest(fractionOf(a).abs())),
  },
  not: { words: 'not $1', run: (a) => !isTrue(a) },
  truth: { words: '$1', run: isTrue },
  '=': comparison('', areEqual),
  '!=': comparison('not', (a, b) => !areEqual(a, b)),
  '<': comparison('less than', (a, b) => difference(a, b) < 0),
  '<=': comparison('at most', (a, b) => difference(a, b) <= 0),
  '>': comparison('more than', (a, b) => difference(a, b) > 0),
  '>=': comparison('at least', (a, b) => difference(a, b) >= 0),
} satisfies Record<string, Operator>;

const ROUNDINGS = { floor: 'down', ceil: 'up', round: 'to the nearest, halves up' };

/** Rounds one number, or with `divides` the quotient of two, which saves making a fraction of each. */
export const rounding = (how: Rounding, divides: boolean): Operator => ({
  words: `${divides ? OPERATORS['/'].words : '$1'}, rounded ${ROUNDINGS[how]}`,
  run(a, b = 1) {
    if (typeof a === 'number' && typeof b === 'number' && b !== 0) return Math[how](a / b) + 0;
    const exact = quotient(a, b);
    return simplest(how === 'round' ? exact.add(1, 2).floor() : exact[how]());
  },
});

export const among = (faces: readonly number[]): Operator => ({
  words: `whether $1 is one of ${faces.join(', ')}`,
  run: (a) => faces.some((face) => areEqual(a, face)),
});
