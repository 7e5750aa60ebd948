// The tests that a claim states in the text, such as `below=1/3`.
import type Fraction from 'fraction.js';
import type { Warning } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Relation, Vocabulary } from '../../locale/vocabulary.js';
import { type Fact, numberOf, type Quantity } from '../fact.js';
import type { Attributes } from '../query.js';
import { type Amount, readAmount } from './amount.js';
import { cannotFail, checkFits, holds } from './holds.js';
import { compareLabel, neverFalse, statementAbout } from './label.js';
import type { Statement } from './statement.js';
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

function amountsIn(text: string, words: Vocabulary): { amount: Amount; typed: string }[] {
  const tokens = new Tokens(text);
  const found = [];
  while (tokens.next) {
    const start = tokens.at;
    const amount = readAmount(tokens, words);
    if (amount) found.push({ amount, typed: tokens.since(start) });
    else tokens.at++;
  }
  return found;
}

const shareOf = ({ value, percent }: Amount): Fraction => (percent ? value.div(100) : value);

/** A claim's words are prose, but a chance that they name should be the one that it tests, or its opposite. */
export function wordsWarning(text: string, attributes: Attributes, words: Vocabulary): Warning | undefined {
  const tests = TESTS.filter((test) => test in attributes);
  const tested = tests
    .flatMap((test) => amountsIn(attributes[test] ?? '', words))
    .map(({ amount }) => shareOf(amount));
  const named = amountsIn(text, words).filter(({ amount }) => amount.percent || amount.ratio);
  // "A third" may be tested as 33%.
  const isTested = ({ amount }: (typeof named)[number]): boolean =>
    tested.some((share) =>
      [share, share.neg().add(1)].some((one) => one.sub(shareOf(amount)).abs().lte(0.005)),
    );
  if (!named[0] || tests.length === 0 || named.some(isTested)) return undefined;
  return {
    code: 'unchecked-words',
    message: `the words say "${named[0].typed}", but the claim tests ${tests.map((test) => `${test}=${attributes[test]}`).join(' ')}`,
    hint: 'make the two agree, or leave that number outside the claim',
  };
}
