// The tests that a claim states in the text, such as `below=1/3`.
import type Fraction from 'fraction.js';
import type { Warning } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Relation, Vocabulary } from '../../locale/vocabulary.js';
import { type Fact, numberOf, type Quantity } from '../fact.js';
import type { Attributes } from '../query.js';
import { type Amount, readAmount } from './amount.js';
import { cannotFail, checkFits, holds, plainRelation } from './holds.js';
import { compareLabel, neverFalse, statementAbout } from './label.js';
import { type Statement, takeRelation } from './statement.js';
import { Tokens } from './tokens.js';

const RELATIONS: Record<string, Relation> = {
  above: 'above',
  below: 'below',
  'at-least': 'atLeast',
  'at-most': 'atMost',
};
export const TESTS = ['is', ...Object.keys(RELATIONS)];

export function passesTests(fact: Fact, tests: Partial<Attributes>, words: Vocabulary): boolean {
  const { is, ...bounds } = tests;
  if (is !== undefined && fact.kind === 'data' && Object.keys(bounds).length === 0)
    return compareLabel(is, fact, { words }).correction === undefined;
  const quantity = (
    fact.kind === 'data' ? { ...fact, kind: 'number', value: numberOf(fact) } : fact
  ) as Fact & Quantity;
  const statements = Object.entries(tests).map(([test, typed = '']) =>
    statementOf(test, typed, quantity, words),
  );
  if (statements.every((statement) => cannotFail(statement, quantity)))
    throw neverFalse(
      Object.entries(tests)
        .map(([test, typed]) => `${test}=${typed}`)
        .join(' '),
    );
  return statements.every((statement) => holds(statement, quantity));
}

function statementOf(test: string, typed: string, fact: Fact & Quantity, words: Vocabulary): Statement {
  const read = statementAbout(typed, fact, { words });
  const relation = RELATIONS[test];
  const isBare = read.relation === 'exactly' && !read.negated && !read.upTo;
  if (read.unread.length > 0 || (relation && !isBare))
    throw new Problem('unreadable-number', `${test}="${typed}" is not a number`, {
      hint: 'give 3, 1/2 or 50%',
    });
  const statement = { ...read, relation: relation ?? read.relation };
  checkFits(typed, statement, fact);
  return statement;
}

/** A number in prose, with any comparison before it. */
interface Named {
  share: Fraction;
  amount: Amount;
  relation?: Relation;
  typed: string;
}

function numbersIn(text: string, words: Vocabulary): Named[] {
  const tokens = new Tokens(text);
  const found: Named[] = [];
  while (tokens.next) {
    const start = tokens.at;
    const negated = tokens.take(words.not);
    const relation = takeRelation(tokens, words.before);
    const amount = readAmount(tokens, words);
    if (!amount) tokens.at = start + 1;
    else {
      const share = amount.percent ? amount.value.div(100) : amount.value;
      found.push({
        share,
        amount,
        relation: relation && plainRelation({ relation, negated }),
        typed: tokens.since(start),
      });
    }
  }
  return found;
}

const SIDES: Partial<Record<Relation, number>> = { below: -1, atMost: -1, above: 1, atLeast: 1 };

/** A claim's words are prose, but a chance that they state should be one that it tests, or its opposite. */
export function wordsWarning(text: string, attributes: Attributes, words: Vocabulary): Warning | undefined {
  const tests = TESTS.filter((test) => test in attributes);
  const tested = tests.flatMap((test) =>
    numbersIn(attributes[test] ?? '', words).map(({ share, relation }) => ({
      share,
      side: SIDES[RELATIONS[test] ?? relation ?? 'exactly'] ?? 0,
    })),
  );
  // A bare fraction may be anything, such as half damage.
  const named = numbersIn(text, words).filter(({ amount, relation }) =>
    relation ? SIDES[relation] && (amount.percent || amount.ratio) : amount.percent,
  );
  // "A third" may be tested as 33%.
  const isNear = (a: Fraction, b: Fraction): boolean => a.sub(b).abs().lte(0.005);
  const isTested = ({ share, relation = 'exactly' }: Named): boolean =>
    tested.some((test) => {
      const agreement = test.side * (SIDES[relation] ?? 0);
      return (
        (isNear(test.share, share) && agreement >= 0) ||
        (isNear(test.share.neg().add(1), share) && agreement <= 0)
      );
    });
  if (!named[0] || tests.length === 0 || named.some(isTested)) return undefined;
  return {
    code: 'unchecked-words',
    message: `the words say "${named[0].typed}", but the claim tests ${tests.map((test) => `${test}=${attributes[test]}`).join(' ')}`,
    hint: 'make the two agree, or leave that number outside the claim',
  };
}
