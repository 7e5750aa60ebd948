import type { Warning } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { isSteps } from '../../dice/chains/steps.js';
import { decimal } from '../../dice/chance.js';
import { parseRange, plainDashes } from '../../dice/range.js';
import { humanize } from '../../locale/casing.js';
import { writeDigits } from '../../locale/numbers.js';
import type { Vocabulary } from '../../locale/vocabulary.js';
import { isList } from '../../schema/data.js';
import { answerFor, type Fact, type Quantity } from '../fact.js';
import { formatData, formatFact } from '../format.js';
import { leadText } from '../rolls/lead-text.js';
import { bothReadings, withDecimalPercent } from './digits.js';
import { cannotFail, checkFits, holds, isInPercent, plainRelation, rangeIn } from './holds.js';
import { isFormOf, isSameDice, sameText } from './same-words.js';
import { readStatement, type Statement } from './statement.js';
import { Tokens, wordsIn } from './tokens.js';

export interface Verdict {
  /** What the rules give, in the form that was typed. Absent if the label is true. */
  correction?: string;
  /** Advice for a label that fails only because of its wording. */
  hint?: string;
  warning?: Warning;
}

export interface LabelOptions {
  words: Vocabulary;
  /** A bare number is a percentage, as under the heading "Miss (%)". */
  percent?: boolean;
}

/** Compares an author's words with a fact. Throws if they cannot be read, or could never be false. */
export function compareLabel(label: string, fact: Fact, options: LabelOptions): Verdict {
  if (fact.kind === 'data') return compareData(label, fact, options);
  const statement = statementAbout(label, fact, options);
  if (cannotFail(statement, fact)) throw neverFalse(`"${label}"`);
  if (holds(statement, fact))
    return { warning: unreadWarning(label, statement) ?? looseWarning(label, statement, fact) };
  return {
    correction: correctionFor(statement, fact),
    hint: marksHint(label, options.words) ?? wordingHint(label, statement, fact),
  };
}

/** A number that was typed in the English way may mean something else in this language. */
function marksHint(label: string, { marks, fallback }: Vocabulary): string | undefined {
  const typed = fallback && new Tokens(label).all.find(({ text }) => bothReadings(text, marks))?.text;
  if (!typed || marks.decimal === '.') return undefined;
  const reading = typed.includes(marks.decimal) ? 'the comma marks decimals' : 'the point groups thousands';
  return `in this book's language ${reading}, so for "${typed}" write ${bothReadings(typed, marks)}`;
}

function wordingHint(
  label: string,
  { amount, relation, negated }: Statement,
  fact: Quantity,
): string | undefined {
  if (amount.ratio && fact.kind === 'number' && fact.value.d === 1n && !/\d/.test(label))
    return `these words are read as ${amount.value.toFraction()}: if they are not a fraction, mark only the number`;
  const isWorded = relation !== 'exactly' || negated || amount.signed;
  return isWorded && amount.value.abs().equals(fact.value)
    ? 'if the rules hold only the number in these words, leave the rest outside'
    : undefined;
}

export const neverFalse = (what: string): Problem =>
  new Problem('nothing-checked', `${what} is true of every chance, so this check can never fail`, {
    hint: 'give a bound between 0% and 100%',
  });

const namesOf = ({ name, inputs }: Fact): string[] =>
  wordsIn(humanize([name, ...Object.keys(inputs)].join(' ')));

/** Reads a label, and makes sure that it is the kind of thing that the fact is. */
export function statementAbout(label: string, fact: Fact & Quantity, options: LabelOptions): Statement {
  const { words, percent } = options;
  const names = namesOf(fact);
  try {
    if (fact.kind === 'chance' && words.yes.includes(label.toLowerCase())) return readStatement('1', words);
    const isChance = fact.kind === 'chance';
    const statement = readStatement(
      isChance ? withDecimalPercent(label, words.marks, percent === true) : label,
      words,
      names,
    );
    if (statement.listed)
      throw new Problem('unreadable-number', `"${label}" holds more than one number to check`);
    if (statement.die && !names.some((word) => words.dieSize.includes(word))) {
      // A language's own letter for a die may stand for something else, as the K of a room K6 does.
      const letter = /(?![dD])\p{L}(?=\s*\d)/u.exec(label)?.[0];
      if (letter && words.die.includes(letter.toLowerCase())) statement.unread.push(letter);
      else {
        throw new Problem('unreadable-number', `"${label}" is a die, and ${fact.name} is a number`, {
          hint: 'if the number is the size of the die, leave the d outside, as in d:is[8]',
        });
      }
    }
    // Words such as "never" and "half" are no percentages.
    for (const amount of [statement.amount, statement.upTo])
      if (amount && percent && !amount.ratio && /\d/.test(label)) amount.percent = true;
    checkFits(label, statement, fact);
    return statement;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const hint = `${error.details.hint ?? 'mark just one'}; the rules give ${formatFact(fact)}`;
    throw new Problem(error.code, error.message, { hint });
  }
}

export const unreadWarning = (label: string, { unread }: Statement): Warning | undefined =>
  unread.length === 0
    ? undefined
    : {
        code: 'unchecked-words',
        message: `only the number in "${label}" is checked: "${unread.join(' ')}" is not understood`,
        hint: 'if these words do not change the number, put them outside the brackets',
      };

/** "Roll 10 or more" is false once the target is 12, though 12 is 10 or more. Only the author knows which is meant. */
function looseWarning(label: string, statement: Statement, fact: Fact & Quantity): Warning | undefined {
  const { amount, upTo } = statement;
  const relation = plainRelation(statement);
  if (fact.kind !== 'number' || (!fact.odds && (fact.value.d !== 1n || upTo))) return undefined;
  if (relation !== 'atLeast' && relation !== 'atMost' && !(upTo && relation)) return undefined;
  const [least = 0, most = 0] = [0, -1].map((end) => fact.odds?.outcomes.at(end) ?? fact.value.valueOf());
  const isOpen = isSteps(fact.odds) && fact.odds.isOpen;
  const isTight = upTo
    ? amount.value.equals(least) && upTo.value.equals(most)
    : amount.value.equals(relation === 'atLeast' ? least : most) ||
      (!fact.odds && holds({ ...statement, relation: 'exactly', negated: false }, fact));
  if (isTight && !(isOpen && (upTo || relation === 'atMost'))) return undefined;
  const truth = fact.odds
    ? `${least} ${isOpen ? 'or more' : `to ${most}`}, and ${formatFact(fact)} on average`
    : formatFact(fact);
  return {
    code: 'loose-bound',
    message: `the text says "${label}", the rules give ${truth}`,
    hint: 'if the text states the rule, change its number; if it is meant as a bound, use :claim',
  };
}

function correctionFor({ amount, upTo }: Statement, fact: Fact & Quantity): string {
  const { digits, value, signed, ratio, step } = amount;
  if (amount.percent && !isInPercent(upTo ?? amount, fact)) {
    // "At least 28%" is false of 27.8%, which must then not be rounded to 28%.
    const [alike, finer] = [0, 1].map((more) =>
      formatFact(fact, { as: 'percent', digits: (digits ?? 0) + more }),
    );
    return (
      ratio || alike === writeDigits(`${decimal(value, digits ?? 0)}%`, fact.language) ? finer : alike
    ) as string;
  }
  if (digits !== undefined && step.lt(1) && decimal(fact.value, digits) !== decimal(value, digits))
    return formatFact(fact, { as: 'number', digits });
  if (fact.value.d === 1n)
    return formatData(fact.value.valueOf(), { as: signed ? 'signed' : 'number', language: fact.language });
  return fact.value.d < 100_000n ? `${fact.value.toFraction()} (${formatFact(fact)})` : formatFact(fact);
}

function compareData(label: string, fact: Fact & { kind: 'data' }, options: LabelOptions): Verdict {
  const { value, rivals } = fact;
  const { words } = options;
  const wrong = { correction: formatFact(fact) };
  if (typeof value === 'boolean')
    return (value ? words.yes : words.no).includes(plainDashes(label).toLowerCase()) ? {} : wrong;
  // An English 1.125 is not what those digits say in German.
  const english = [formatData(value)].filter((text) => typeof value === 'string' || !/\d[.,]\d/.test(text));
  const own = [
    ...english,
    formatData(value, { language: fact.language }),
    fact.label ?? leadText(fact, fact.language) ?? [],
  ].flat();
  if (own.some((text) => sameText(label, text, words))) return {};
  if (isList(value)) return compareList(label, value, fact, options) ?? wrong;
  const range = typeof value === 'string' && parseRange(value);
  if (range) {
    // Here "4/5" is 4 or 5.
    const statement = readStatement(label.replaceAll('/', ', '), words, namesOf(fact));
    const stated = rangeIn(statement);
    const same = stated?.min === range.min && stated.max === range.max;
    return same ? { warning: unreadWarning(label, statement) } : wrong;
  }
  if (typeof value === 'string' && isSameDice(label, value, words)) return {};
  const isForm = (name: string): boolean => isFormOf(label, humanize(name), words);
  return rivals && own.some(isForm) && !rivals.some(isForm) ? {} : wrong;
}

function compareList(
  label: string,
  list: Extract<Fact['value'], readonly unknown[]>,
  fact: Fact,
  options: LabelOptions,
): Verdict | undefined {
  const joiner = `(?:${[...options.words.and, ...options.words.or].join('|')})`;
  // A comma between digits may part two items, or stand inside one number.
  const items = [',', '(?:,(?!\\d)|(?<!\\d),)']
    .map((comma) => label.split(new RegExp(`\\s*${comma}\\s*(?:${joiner}\\s+)?|\\s+${joiner}\\s+`)))
    .find(({ length }) => length === list.length);
  if (!items) return undefined;
  const verdicts = items.map((item, index) =>
    compareLabel(item, { ...fact, ...answerFor(list[index] ?? '') }, options),
  );
  if (verdicts.some(({ correction }) => correction !== undefined)) return undefined;
  return verdicts.find(({ warning }) => warning) ?? {};
}
