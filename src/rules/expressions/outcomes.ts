// Outcomes as one expression that gives the name of the first that holds.
import { DiceError } from '../../dice/error.js';
import { checkCondition } from '../../dice/notation/conditions.js';
import { isRandom } from '../../dice/notation/inspect.js';
import { difference, OPERATORS, type Operator } from '../../dice/notation/operators.js';
import { NAME } from '../../dice/notation/scanner.js';
import { applied, constant, type Expression, mention, type Variable } from '../../dice/notation/syntax.js';
import { inRange, parseRange, plainDashes, RANGE_HINT, type Range, spellRange } from '../../dice/range.js';
import { asNumber, asWhole, isTrue, spell, type Value } from '../../dice/value.js';
import type { Weighted } from '../../dice/weighted.js';
import type { Path, Scope } from './scope.js';

const END = `(?:[+-]?\\d+|${NAME.source}|\\(.*?\\))`;
const RANGE_WITH_NAMES = new RegExp(`^(${END})\\s*(?:([+-])|(?:\\.\\.|-)\\s*(${END}))?$`, 'u');
const RANGES_HINT = `${RANGE_HINT}; or as "@skill-", or with arithmetic in brackets, as "1-(floor(@skill/5))"`;

export const isOtherwise = (typed: string): boolean => /^otherwise$/i.test(typed.trim());

/** A comparison inside the brackets of a range's end does not make the range a condition. */
export function isCondition(typed: string): boolean {
  const compares = /^\s*[^\s<>=≤≥].*[<>=≤≥≠]|(?<![@.\w])(and|or|not|true|false)\b/is.test(typed);
  return compares && !/^\(.*\)\s*[+-]$|^[^()=<>]+-\s*\(.*\)$/.test(typed.trim());
}

/** The two ends of a range, which may be `@names` or arithmetic in brackets. An open end is left out. */
function endsOf(typed: string, scope: Scope, path: Path): [min?: Expression, max?: Expression] {
  const [, first, open, last] =
    (/[@(]/.test(typed) && RANGE_WITH_NAMES.exec(plainDashes(typed).trim())) || [];
  if (first === undefined) throw scope.problem(path, 'bad-range', `"${typed}" is not a range`, RANGES_HINT);
  const min = scope.parse(first, path, false);
  if (open) return open === '+' ? [min] : [undefined, min];
  return [min, last === undefined ? min : scope.parse(last, path, false)];
}

function fixedRange([min, max]: ReturnType<typeof endsOf>, scope: Scope, path: Path): Range {
  const [low, high] = [min, max].map(
    (end) =>
      end &&
      scope.guarded(path, () =>
        asWhole(scope.fixed(end, path, 'the ends of this range must be fixed numbers')),
      ),
  );
  return { min: low ?? -Infinity, max: high ?? Infinity };
}

/** A range whose ends depend on no dice. It may come out empty. */
export const rangeOf = (typed: string, scope: Scope, path: Path): Range =>
  parseRange(typed) ?? fixedRange(endsOf(typed, scope, path), scope, path);

const within = (range: Range, total: Value): boolean => inRange(asNumber(total).valueOf(), range);

export class Outcomes {
  /** Where no outcome holds, it gives the total, or false if there is none. */
  readonly expression: Expression;
  private readonly ranges: { name: string; range: Range }[] = [];

  constructor(
    specs: readonly (readonly [name: string, typed: string])[],
    private readonly scope: Scope,
    private readonly path: Path,
    private readonly total?: Variable,
  ) {
    const otherwise = specs.filter(([, typed]) => isOtherwise(typed)).map(([name]) => name);
    const tests = specs
      .filter(([, typed]) => !isOtherwise(typed))
      .map(([name, typed]) => ({ name, test: this.testFor(name, typed) }));
    this.refuseOverlap(otherwise, 'everything else');
    const [fallback] = otherwise;
    const { ranges } = this;
    if (total && ranges.length === tests.length) {
      // Ranges cannot overlap, so one look at the total does for all of them.
      const run = (value: Value): Value =>
        ranges.find(({ range }) => within(range, value))?.name ?? fallback ?? value;
      this.expression = applied({ words: '$1', run }, [mention(total)]);
      return;
    }
    const numbered = specs.find(([name]) => /^\d+$/.test(name))?.[0];
    if (numbered !== undefined && tests.length > 1) {
      const message = `conditions are tried in order, and an outcome whose name is a number loses its place`;
      throw scope.problem(
        [...path, numbered],
        'bad-value',
        message,
        `add a word to its name, as in "${numbered} hits"`,
      );
    }
    this.expression = tests.reduceRight<Expression>(
      (no, { name, test }) => ({ kind: 'if', test, yes: constant(name), no }),
      fallback !== undefined ? constant(fallback) : total ? mention(total) : constant(false),
    );
  }

  private testFor(name: string, typed: string): Expression {
    const { scope, total } = this;
    const path = [...this.path, name];
    if (isCondition(typed) || (!total && !parseRange(typed))) return conditionOf(typed, scope, path);
    if (!total) {
      const hint = 'write a condition, such as "@hp >= 1"';
      throw scope.problem(path, 'bad-range', `there is no total here for the range ${typed} to test`, hint);
    }
    const plain = parseRange(typed);
    const [min, max] = plain ? [] : endsOf(typed, scope, path);
    const isFixed = (end?: Expression): boolean =>
      !end || (!isRandom(end) && typeof scope.fixed(end, path, '') !== 'boolean');
    if (isFixed(min) && isFixed(max)) {
      const range = plain ?? fixedRange([min, max], scope, path);
      this.addRange(name, range);
      return applied({ words: '$1', run: (value) => within(range, value) }, [mention(total)]);
    }
    // A lone name that the dice decide is a condition.
    if (min && min === max) return { ...applied(truthOf(typed, true), [min]), source: min.source };
    const [above, below] = [[min, '>='] as const, [max, '<='] as const].map(([end, sign]) =>
      end ? applied(OPERATORS[sign], [mention(total), end]) : constant(true),
    );
    return { kind: 'if', test: above as Expression, yes: below as Expression, no: constant(false) };
  }

  private addRange(name: string, range: Range): void {
    for (const other of this.ranges) {
      const shared = { min: Math.max(range.min, other.range.min), max: Math.min(range.max, other.range.max) };
      if (shared.min <= shared.max) this.refuseOverlap([other.name, name], spellRange(shared));
    }
    this.ranges.push({ name, range });
  }

  refuseOverlap([first, second]: readonly string[], what: string): void {
    if (second === undefined) return;
    throw this.scope.problem(
      [...this.path, second],
      'outcomes-overlap',
      `${first} and ${second} both take ${what}${this.scope.where}`,
      'each roll must have exactly one outcome: narrow one of them',
    );
  }

  /** What `expression` came to, which must be a name. */
  named(value: Value): string {
    if (typeof value === 'string') return value;
    const { scope, total } = this;
    throw scope.problem(
      this.path,
      'outcomes-gap',
      `no outcome covers ${total ? `a total of ${spell(asNumber(value))}` : 'some of the results'}${scope.where}`,
      `${total ? 'widen a range (6- is six or less, 10+ is ten or more)' : 'widen a condition'}, or make one outcome "otherwise"`,
    );
  }

  allNamed(odds: Weighted<Value>): Weighted<string> {
    const [gap] = odds.outcomes.filter((value) => typeof value !== 'string').sort(difference);
    if (gap !== undefined) this.named(gap);
    return odds as Weighted<string>;
  }
}

/** Unless it is `strict`, the numbers 1 and 0 will do. */
const truthOf = (typed: string, strict: boolean): Operator => ({
  words: '$1',
  run(value) {
    if (typeof value === 'boolean' || (!strict && (value === 0 || value === 1))) return isTrue(value);
    const hint = `compare it with something, as in ${typed} >= 1`;
    throw new DiceError('not-a-number', `${typed} comes to ${spell(value)}, and not to true or false`, hint);
  },
});

/** An expression that must be true or false. */
export function conditionOf(typed: string, scope: Scope, path: Path): Expression {
  const test = scope.parse(typed, path);
  scope.guarded(path, () => checkCondition(test, typed, 1));
  return { ...applied(truthOf(typed, false), [test]), source: test.source };
}
