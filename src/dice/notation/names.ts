// Reads an @name, and a field of the cards that it holds.
import { suggest } from '../../diagnostics/suggest.js';
import { DiceError } from '../error.js';
import { type Deck, deckOf, fieldKey, textsOf } from '../hands/deck.js';
import { type Look, sumReader } from '../hands/readers.js';
import { exactly, type Value } from '../value.js';
import { holdingOf } from './inspect.js';
import type { Parser } from './parse.js';
import { LETTER } from './scanner.js';
import { constant, type Expression, mention } from './syntax.js';

export const NAME = new RegExp(`@[${LETTER}][${LETTER}\\d]*(?:\\.[${LETTER}\\d]+)*`);
export const NAME_HERE = new RegExp(NAME, 'y');
const LOOKS_LIKE_NOTATION = /@|(?<!\p{L})d[\d%{(]/iu;

export function readName(parser: Parser): Expression {
  const { scanner, options } = parser;
  const { column } = scanner;
  const name = scanner.expect(NAME_HERE, 'a name after @', 'write a name as in @stat');
  const [first = '', ...rest] = name.slice(1).split('.');
  const variable = options.variables?.get(first);
  if (variable) {
    const node = { ...mention(variable), column };
    return rest.length > 0 ? fieldOf(node, rest.join('.'), `@${first}`, column) : node;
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

/** With no `field`, a die's face or a card's name. A card that lacks the field gives `missing`. */
export const lookAt = (field: string | undefined, missing?: Value): Look =>
  field === undefined
    ? ({ face }) => face
    : ({ face, fields }) => (face === undefined ? undefined : (fields?.get(field) ?? missing));

/** What a card that lacks a field counts as. */
export const blankFor = ({ texts }: Expression): Value => (texts?.length ? '' : 0);

/** The sum of one field over some cards. */
export function fieldOf(of: Expression, typed: string, name: string, column: number): Expression {
  const decks = holdingOf(of)?.decks ?? [];
  const known = decks.flatMap(({ items }) => items.flatMap(({ fields }) => [...(fields?.keys() ?? [])]));
  const field = fieldKey(typed);
  if (!known.includes(field)) {
    const otherwise = `only cards from a list of items have fields; for one result of a roll, write as in attack(ac=12).${typed}`;
    throw new DiceError(
      'unknown-name',
      `${name} has no field "${typed}"`,
      suggest(typed, known, otherwise),
      column,
    );
  }
  const texts = textsOf(decks, lookAt(field));
  const reader = sumReader(lookAt(field, texts.length > 0 ? '' : undefined));
  return {
    kind: 'reading',
    words: `the ${typed} of $1`,
    of,
    field,
    operands: [],
    readerFor: () => reader,
    column,
    texts,
  };
}

const decks = new WeakMap<object, Deck>();

/** If the name of a list comes next, the list. */
export function listAhead({ scanner, options, lookup }: Parser): readonly unknown[] | undefined {
  const name = scanner.sees('@') && scanner.sees(NAME_HERE)?.slice(1);
  if (!name || options.variables?.has(name.split('.')[0] as string)) return undefined;
  const value = lookup(name);
  return Array.isArray(value) ? value : undefined;
}

export function readDeck(parser: Parser): Deck {
  const { scanner } = parser;
  const { column } = scanner;
  if (scanner.sees(['{', '['])) {
    const faces = parser.pools.faceList();
    return deckOf(scanner.since(column), faces);
  }
  const list = listAhead(parser);
  const name = scanner.take(NAME_HERE);
  if (!list || !name) {
    const hint =
      'name a list of the values, as in draw(3, @bag), or give the numbers, as in draw(3, {1..10})';
    throw new DiceError('not-a-list', `${name ?? 'this'} is not a list to draw from`, hint, column);
  }
  if (!decks.has(list)) decks.set(list, deckOf(name, list));
  return decks.get(list) as Deck;
}

export function cardsOf(
  count: Expression,
  deck: Deck,
  replaced: boolean,
  less: Expression[],
  column: number,
): Expression {
  return { kind: 'cards', count, deck, replaced, less, column, texts: textsOf([deck], lookAt(undefined)) };
}

/** Reads `.rank` after cards, if it is there. */
export function withField({ scanner }: Parser, cards: Expression): Expression {
  const { column } = scanner;
  const field = scanner.sees('..') ? undefined : scanner.take('.') && scanner.take(scanner.nextWord ?? '');
  return field ? fieldOf(cards, field, 'this draw', column) : cards;
}
