// Reads an @name.
import { DiceError } from '../error.js';
import { exactly } from '../value.js';
import { fieldOf } from './cards.js';
import { OPERATORS } from './operators.js';
import type { Parser } from './parse.js';
import { NAME_HERE } from './scanner.js';
import { applied, constant, type Expression, mention } from './syntax.js';

const LOOKS_LIKE_NOTATION = /@|(?<!\p{L})d[\d%{(]/iu;

export function readName(parser: Parser): Expression {
  const { scanner, options } = parser;
  const { column } = scanner;
  const name = scanner.expect(NAME_HERE, 'a name after @', 'write a name as in @stat');
  const [first = '', ...rest] = name.slice(1).split('.');
  const variable = options.variables?.get(first);
  if (variable) {
    const node = { ...mention(variable), column };
    if (rest.length === 0) return node;
    const field = fieldOf(parser, node, rest.join('.'), `@${first}`, column);
    const isCompared = parser.counting || scanner.sees(/\s*!?=+\s*["']/y);
    return variable.holds?.several || isCompared ? field : withDice(parser, field, name, column);
  }
  const value = parser.lookup(name.slice(1));
  const choice = options.choiceOf?.(name.slice(1));
  // An item of a list is a group, which can only be compared or passed on by its name.
  const plain = typeof value === 'object' ? choice?.chosen : value;
  if (typeof plain === 'string') return { ...inText(parser, name, plain, column), chosen: plain, ...choice };
  if (typeof plain === 'number' || typeof plain === 'boolean') {
    const number = typeof plain === 'number' ? exactly(plain) : plain;
    return { ...constant(number), chosen: number, ...choice };
  }
  if (value === undefined)
    throw new DiceError(
      'dice-invalid',
      `${name} has no value`,
      'an @name is an input, or a value in rules.yaml',
      column,
    );
  throw new DiceError(
    'dice-invalid',
    `${name} is a ${Array.isArray(value) ? 'list' : 'group'}, and not a number`,
    Array.isArray(value)
      ? `roll on it with d${name}, draw from it with draw(2, ${name}), or name one item, as in ${name}.1`
      : `name one of its parts, as in ${name}.${Object.keys(value as object)[0]}`,
    column,
  );
}

/** Text in the rules is dice or arithmetic if it can be read as that, and otherwise stays text. */
function inText(parser: Parser, name: string, text: string, column: number): Expression {
  try {
    return parser.nested(text);
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    if (!LOOKS_LIKE_NOTATION.test(text)) return constant(text);
    throw new DiceError(error.code, `in ${name}: ${error.message}`, error.hint, column);
  }
}

/** A field that holds dice, such as one card's damage, is rolled as a value that holds dice is. */
function withDice(parser: Parser, field: Expression, name: string, column: number): Expression {
  const { texts = [] } = field;
  if (!texts.some((text) => LOOKS_LIKE_NOTATION.test(text))) return field;
  return texts.reduce<Expression>((no, text) => {
    const test = applied(OPERATORS['='], [{ ...field }, constant(text)]);
    return { kind: 'if', test, yes: inText(parser, name, text, column), no, column };
  }, constant(0));
}
