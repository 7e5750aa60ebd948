// Functions that look at the dice or cards of a roll, and not only at its total.
import { DiceError } from '../error.js';
import type { Item } from '../hands/hand.js';
import {
  countReader,
  highestReader,
  type Look,
  lowestReader,
  matchingReader,
  type Reader,
  runReader,
  sumReader,
  TOTAL,
  WHOLE_HAND,
} from '../hands/readers.js';
import { asNumber, asWhole, isTrue, type Value } from '../value.js';
import { blankFor, lookAt } from './cards.js';
import { childrenOf, holdingOf } from './inspect.js';
import { mistake } from './mistakes.js';
import { constant, type Expression, type Reading } from './syntax.js';

/** `@hand.rank` is the cards of `@hand`, seen by their rank. */
const handIn = (node: Expression): { of: Expression; field?: string } =>
  node.kind === 'reading' && node.field !== undefined ? { of: node.of, field: node.field } : { of: node };

const noDice = (name: string, example: string, column: number): DiceError =>
  new DiceError(
    'dice-invalid',
    `${name}( ) needs dice or cards, and this is only a number`,
    `write as in ${example}, where the name is a plain roll or draw. Arithmetic other than adding loses the dice, and a field of a process keeps only their total`,
    column,
  );

function refuseAdjusted(name: string, of: Expression, column: number): void {
  if (!holdingOf(of)?.adjusted) return;
  const hint =
    'for the results, compare them directly, or write max(@a, @b); for the bare die, give it a name of its own';
  throw mistake(`${name}( ) sees the bare die, without the number that is added to it`, hint, column);
}

const READINGS = {
  highest: { words: 'the highest $2 of $1', reader: highestReader, blanks: true },
  lowest: { words: 'the lowest $2 of $1', reader: lowestReader, blanks: true },
  matching: { words: 'the most that match in $1', reader: matchingReader, blanks: false },
  run: { words: 'the longest run in $1', reader: runReader, blanks: false },
} satisfies Record<string, { words: string; reader(look: Look, keep: number): Reader; blanks: boolean }>;

export function readingOf(
  name: keyof typeof READINGS,
  [hand, keep = constant(1)]: Expression[],
  column: number,
): Reading {
  const { of, field } = handIn(hand as Expression);
  if (!holdingOf(of)) throw noDice(name, `${name}(@pool)`, column);
  const { words, reader, blanks } = READINGS[name];
  if (blanks) refuseAdjusted(name, of, column);
  const text = hand?.texts?.find((one) => Number.isNaN(Number(one)));
  if (text !== undefined && name !== 'matching') {
    const hint = `give each item a field that holds a number, and name it, as in ${name}(@hand.rank)`;
    throw new DiceError('not-a-number', `"${text}" is text, where a number belongs`, hint, column);
  }
  const look = lookAt(field, blanks ? 0 : undefined);
  const readerFor = ([count]: readonly Value[]): Reader => reader(look, asWhole(count as Value));
  return { kind: 'reading', words, of, operands: [keep], readerFor, column, texts: [] };
}

function handsIn(node: Expression): Expression[] {
  const { of } = handIn(node);
  if (node.kind === 'apply' || node.kind === 'if') return childrenOf(node).flatMap(handsIn);
  return holdingOf(of) ? [of] : [];
}

const identityOf = (hand: Expression): object => (hand.kind === 'variable' ? hand.variable : hand);

/** The dice that a test is about: those that are most plainly a pool. Any others stand for their totals. */
function subjectOf(name: string, test: Expression, column: number): Expression {
  const hands = [...new Map(handsIn(test).map((hand) => [identityOf(hand), hand])).values()];
  const plainness = (hand: Expression): number =>
    2 * Number(holdingOf(hand)?.several) + Number(holdingOf(hand)?.pure);
  const [first, second] = hands.sort((a, b) => plainness(b) - plainness(a));
  if (!first) throw noDice(name, `${name}(@pool >= 5)`, column);
  if (second && plainness(second) === plainness(first) && holdingOf(first)?.several) {
    const hint =
      'put sum( ) around the one whose total you mean, as in count(@a > sum(@b)); for both, add two of these';
    throw mistake('this names two pools, and can go through only one', hint, column);
  }
  refuseAdjusted(name, first, column);
  return first;
}

type Test = (item: Item, operands: readonly Value[]) => Value;

/** An expression as a function of each die or card. The parts that are not about those are rolled once. */
function forEachItem(
  name: string,
  test: Expression,
  column: number,
): { of: Expression; operands: Expression[]; at: Test } {
  const of = subjectOf(name, test, column);
  const isSubject = (hand: Expression): boolean => identityOf(hand) === identityOf(of);
  const operands: Expression[] = [];
  const compile = (node: Expression): Test => {
    const { of: hand, field } = handIn(node);
    if (isSubject(hand)) return lookAt(field, blankFor(node)) as Test;
    if (handsIn(node).some(isSubject)) {
      const [a, b, c] = childrenOf(node).map(compile) as [Test, Test?, Test?];
      if (node.kind === 'apply')
        return (item, given) => node.operator.run(a(item, given), b?.(item, given) as Value);
      return (item, given) => (isTrue(a(item, given)) ? b : c)?.(item, given) as Value;
    }
    const index = operands.push(node) - 1;
    return (_, given) => given[index] as Value;
  };
  return { of, operands, at: compile(test) };
}

export function countOf(test: Expression, column: number): Reading {
  const { of, operands, at } = forEachItem('count', test, column);
  const readerFor = (given: readonly Value[]): Reader =>
    countReader((item) => of === test || isTrue(at(item, given)));
  return {
    kind: 'reading',
    words: 'how many of $1 pass the test',
    of,
    operands,
    readerFor,
    column,
    texts: [],
  };
}

/** Of a plain roll or field, its total, which count( ) will not take for the dice to count. Else a score for each die. */
export function sumOf(score: Expression, column: number): Expression {
  if (score.kind === 'reading') return { ...score, field: undefined };
  const hands = handsIn(score);
  const isPlain =
    score.kind === 'variable' ||
    hands.every(({ kind }) => kind !== 'variable') ||
    (score.kind === 'apply' && holdingOf(score)?.pure);
  if (hands.length === 0) return score;
  if (isPlain && holdingOf(score))
    return { kind: 'reading', words: '$1', of: score, operands: [], readerFor: () => TOTAL, column };
  const { of, operands, at } = forEachItem('sum', score, column);
  const readerFor = (given: readonly Value[]): Reader =>
    sumReader((item) => (item.face === undefined ? undefined : asNumber(at(item, given))));
  return { kind: 'reading', words: 'a score for each of $1', of, operands, readerFor, column, texts: [] };
}

/** The cards themselves, as a process keeps them from step to step. */
export const wholeHand = (of: Expression): Reading => ({
  kind: 'reading',
  words: '$1',
  of,
  operands: [],
  readerFor: () => WHOLE_HAND,
});
