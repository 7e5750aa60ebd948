// Refuses conditions and uses of text that cannot mean what their author intended.
import { suggest } from '../../diagnostics/suggest.js';
import { DiceError } from '../error.js';
import { childrenOf, holdingOf, textsIn } from './inspect.js';
import { mistake } from './mistakes.js';
import { areEqual } from './operators.js';
import { constant, type Expression } from './syntax.js';

export function checkCondition(test: Expression, typed: string, column: number): void {
  if (test.kind === 'constant' && /^[\d.]+$|^["'“‘][^=]*$/.test(typed)) {
    const hint = `give each part its own comparison, as in @x = 1 or @x = ${typed}`;
    throw mistake(`${typed} alone is not a condition`, hint, column);
  }
  const named = test.kind === 'variable' ? test.variable.definition : undefined;
  if (named?.kind === 'pool' && named.successes && holdingOf(named)?.several) {
    const hint = `if it should compare their total, put its dice in brackets; for any one die, write ${typed} >= 1`;
    throw mistake(`${typed} counts dice, and is not true or false`, hint, column);
  }
  if (test.kind !== 'pool' && test.kind !== 'group') return;
  if (test.successes && !holdingOf(test)?.several) return;
  const [, dice = typed, rest = ' >= 4'] = /^(.*?!*(?:\{\d+\})?)(\s*[<>=≤≥].*)$/.exec(typed) ?? [];
  const total = `to compare the total, write (${dice})${rest}`;
  if (test.successes)
    throw mistake(
      `${typed} counts dice, and is not true or false`,
      `${total}; for any one die, write count(${typed}) >= 1`,
      column,
    );
  throw mistake(`${typed} is a roll, and is not true or false`, total, column);
}

const isQuoted = (node: Expression): boolean =>
  node.kind === 'constant' && typeof node.value === 'string' && node.chosen === undefined;

/** The two sides of `=`. Beside text, a name stands for its choice. What can never be equal is a misspelling. */
export function checkTexts(left: Expression, right: Expression, column: number): Expression[] {
  for (const [typed, other] of [
    [left, right],
    [right, left],
  ] as const) {
    const texts = isQuoted(typed) ? other.texts : textsIn(other);
    if (typed.kind !== 'constant' || typed.chosen !== undefined || !texts || isQuoted(other)) continue;
    const { value } = typed;
    if (texts.some((text) => areEqual(text, value)) || (!isQuoted(typed) && texts.length === 0)) continue;
    if (texts.length === 0)
      throw new DiceError(
        'not-a-number',
        `"${value}" is text, and is compared with a number`,
        'compare like with like',
        column,
      );
    throw new DiceError(
      'unknown-name',
      `this is never "${value}"`,
      suggest(`${value}`, texts),
      typed.column ?? column,
    );
  }
  const isText = [left, right].some(
    (side) => isQuoted(side) || (side.chosen === undefined && side.texts?.length),
  );
  return [left, right].map((side) => (isText && side.chosen !== undefined ? constant(side.chosen) : side));
}

/** The text of several cards has no sum, and cannot be compared as one. */
export function checkSums(node: Expression): void {
  if (node.kind === 'reading' && node.field !== undefined && holdingOf(node.of)?.several) {
    const text = node.texts?.find((one) => !/^(-?\d+|true|false)$/.test(one));
    const hint = `count the cards that have some text, as in count(@hand.${node.field} = "${text}")`;
    if (text !== undefined)
      throw new DiceError(
        'not-a-number',
        `"${text}" is text, so this field has no sum over several cards`,
        hint,
        node.column,
      );
  }
  for (const child of childrenOf(node)) checkSums(child);
}
