// Reads a word and its brackets: one of the language's functions, or a call of a roll or formula.
import { suggest } from '../../diagnostics/suggest.js';
import { DiceError } from '../error.js';
import { cardsOf, readDeck, withField } from './cards.js';
import { holdingOf, rollsDice, textsIn, variablesIn } from './inspect.js';
import { mistake } from './mistakes.js';
import { OPERATORS, rounding } from './operators.js';
import type { Parser } from './parse.js';
import { countOf, readingOf, sumOf } from './readings.js';
import { LETTER } from './scanner.js';
import { applied, type Callee, constant, type Expression } from './syntax.js';

type Read = (parser: Parser, column: number) => Expression;

const close = (parser: Parser, usage: string): string =>
  parser.scanner.expect(')', ')', `write as in ${usage}`);

/** Reads up to `most` arguments and the closing bracket. */
function argumentsOf(parser: Parser, usage: string, most = 1): [Expression, ...Expression[]] {
  const parts: [Expression] = [parser.expression()];
  while (parts.length < most && parser.scanner.take(',')) parts.push(parser.expression());
  close(parser, usage);
  return parts;
}

const bound =
  (name: 'min' | 'max'): Read =>
  (parser, column) => {
    const parts = argumentsOf(parser, `${name}(2d6, 7)`, Infinity);
    if (parts.length === 1 && parts[0].kind !== 'constant') {
      const [which, end] = name === 'max' ? ['highest', 'h'] : ['lowest', 'l'];
      const hint = `for the ${which} die, write as in 2d6k${end}1 or ${which}(@pool); to bound a total, give a second part, as in ${name}(2d6, 7)`;
      throw mistake(`${name}( ) of one roll is only its total`, hint, column);
    }
    return parts.reduce((left, right) => applied(OPERATORS[name], [left, right], column));
  };

const rounded =
  (how: 'floor' | 'ceil' | 'round'): Read =>
  (parser, column) => {
    const unrounded = parser.divisions.length;
    const [inner] = argumentsOf(parser, `${how}(d6/2)`);
    parser.divisions.length = unrounded;
    return inner.kind === 'apply' && inner.operator === OPERATORS['/']
      ? applied(rounding(how, true), inner.operands, inner.column)
      : applied(rounding(how, false), [inner], column);
  };

const reading =
  (name: Parameters<typeof readingOf>[0], most: number): Read =>
  (parser, column) => {
    const parts = argumentsOf(parser, most > 1 ? `${name}(@pool, 2)` : `${name}(@pool)`, most);
    const [, second] = parts;
    if (second && holdingOf(second)) {
      const hint = `for the ${name} of several rolls, write ${name === 'highest' ? 'max' : 'min'}(a, b)`;
      throw mistake(`the second part of ${name}( ) is how many dice to keep`, hint, column);
    }
    return readingOf(name, parts, column);
  };

function choice(parser: Parser, column: number): Expression {
  const next = (): Expression => {
    parser.scanner.expect(
      ',',
      'a comma',
      'if( ) takes three parts: the condition, the result if it holds, and the result if not',
    );
    return parser.expression();
  };
  const [test, yes, no] = [parser.condition(() => parser.expression()), next(), next()];
  close(parser, 'if(@die = 20, 2d8, d8); for a third result, put one if( ) inside another');
  const [either = [], other = []] = [yes, no].map(textsIn);
  const texts = either.length > 0 && other.length > 0 ? [...either, ...other] : undefined;
  return { kind: 'if', test, yes, no, column, texts };
}

function average(parser: Parser, column: number): Expression {
  const [of] = argumentsOf(parser, 'average(3d8 + 2)');
  const rolled = [...variablesIn([of])].find(({ definition }) => definition && rollsDice(definition));
  if (!rolled) return { kind: 'average', of, column, texts: [] };
  const hint = 'give the dice themselves, as in average(3d8)';
  throw mistake(`@${rolled.name} is already rolled, so it has no average here`, hint, column);
}

function draw(parser: Parser, column: number): Expression {
  const { scanner } = parser;
  if (scanner.sees('@') && scanner.sees(/@[^,()]*\)/y))
    throw scanner.unexpected('how many to draw', 'write as in draw(1, @deck)');
  const count = parser.expression();
  scanner.expect(',', 'a comma', 'write as in draw(3, @bag)');
  const deck = readDeck(parser);
  const less: Expression[] = [];
  while (scanner.take('-')) {
    const at = scanner.column;
    const hand = parser.atom();
    if (!hand || !holdingOf(hand)?.decks.length) {
      const hint = 'name an earlier draw, as in draw(2, @deck - @mine)';
      throw new DiceError('dice-invalid', 'only cards that were drawn can be taken from a list', hint, at);
    }
    less.push(hand);
  }
  close(parser, 'draw(3, @bag)');
  return withField(parser, cardsOf(count, deck, false, less, column));
}

const FUNCTIONS: Record<string, Read> = {
  min: bound('min'),
  max: bound('max'),
  abs: (parser, column) => applied(OPERATORS.abs, argumentsOf(parser, 'abs(d6 - d6)'), column),
  floor: rounded('floor'),
  ceil: rounded('ceil'),
  round: rounded('round'),
  if: choice,
  average,
  draw,
  count(parser, column) {
    const test = parser.expression(true);
    close(parser, 'count(@pool >= 5)');
    return countOf(test, column);
  },
  sum(parser, column) {
    const score = parser.expression(true);
    close(parser, 'sum(min(@hand.rank, 10))');
    return sumOf(score, column);
  },
  highest: reading('highest', 2),
  lowest: reading('lowest', 2),
  matching: reading('matching', 1),
  run: reading('run', 1),
};

const WORD = `[${LETTER}][${LETTER}\\d-]*`;
const CALLED = new RegExp(`${WORD}(?=\\s*\\()`, 'y');
const INPUT = new RegExp(`${WORD}(?=\\s*(?:=(?!=)|:))`, 'y');
const ONE_WORD = new RegExp(`(?![dD][\\d%F])[${LETTER}][${LETTER}\\d]*(?=\\s*[,)])`, 'y');
const FIELD = new RegExp(`(?:\\.[${LETTER}][${LETTER}\\d]*)+`, 'y');

function call(parser: Parser, callee: Callee, column: number): Expression {
  const { scanner } = parser;
  const { name, inputs, outcomes } = callee;
  const names: string[] = [];
  const input = (): Expression => {
    const at = scanner.column;
    const typed = scanner.take(INPUT);
    if (typed) scanner.take(['=', ':']);
    const given = typed ?? inputs[names.length];
    if (given === undefined || !inputs.includes(given) || names.includes(given)) {
      const fault = !given
        ? 'has no more inputs'
        : inputs.includes(given)
          ? `is given ${given} twice`
          : `has no input "${given}"`;
      throw new DiceError('unknown-input', `${name} ${fault}`, suggest(given ?? '', inputs), at);
    }
    names.push(given);
    // A choice of one word needs no quotes, as in the text.
    const word = typed && scanner.take(ONE_WORD);
    const operand = word ? constant(word) : parser.expression();
    // An input is passed on as the choice that it is, and not as what that choice stands for.
    return operand.texts?.length && operand.chosen !== undefined ? constant(operand.chosen) : operand;
  };
  const operands = scanner.take(')') ? [] : parser.listed(input, ')', ')');
  const field = scanner.take(FIELD)?.slice(1) ?? '';
  return {
    kind: 'call',
    callee,
    names,
    operands,
    field,
    column,
    texts: field === 'outcome' ? outcomes : undefined,
  };
}

/** `d(@n)` and `d6kh(@n)` are dice. */
const DICE = /^d($|\d|f($|[kdrmc][hlorias][nx]?$)|m(in|ax)$|abs$|ceil$|round$)/i;
const spelt = (name: string): string => name.replaceAll(' ', '_').replaceAll('-', '_');

/** Reads a function or a call, if one comes next. */
export function readCall(parser: Parser): Expression | undefined {
  const { scanner, options } = parser;
  const { column } = scanner;
  const typed = scanner.sees(CALLED);
  if (typed === undefined) return undefined;
  const names = options.callees?.names() ?? [];
  const own = typed === 'd' ? undefined : names.find((name) => spelt(name) === spelt(typed));
  if (!own && DICE.test(typed.split('-')[0] as string)) return undefined;
  scanner.take(typed.toLowerCase());
  scanner.take('(');
  const read = Object.hasOwn(FUNCTIONS, typed.toLowerCase()) ? FUNCTIONS[typed.toLowerCase()] : undefined;
  // A roll may have the name of a function. A call of it names its inputs, or has none.
  if (own && (!read || scanner.sees(INPUT) || scanner.sees(')')))
    return call(parser, options.callees?.named(own) as Callee, column);
  if (read) return read(parser, column);
  const hint = suggest(typed, [...names, ...Object.keys(FUNCTIONS)]);
  throw new DiceError(
    'unknown-name',
    `there is no function, roll or formula called "${typed}"`,
    hint,
    column,
  );
}
