// Reads lists to draw from, and the fields of their cards.
import { nearest, suggest } from '../../diagnostics/suggest.js';
import { DiceError } from '../error.js';
import { type Deck, deckOf, fieldKey, textsOf } from '../hands/deck.js';
import { type Look, sumReader } from '../hands/readers.js';
import type { Value } from '../value.js';
import { holdingOf } from './inspect.js';
import type { Parser } from './parse.js';
import { NAME_HERE } from './scanner.js';
import type { Expression } from './syntax.js';

/** With no `field`, a die's face or a card's name. A card that lacks the field gives `missing`. */
export const lookAt = (field: string | undefined, missing?: Value): Look =>
  field === undefined
    ? ({ face }) => face
    : ({ face, fields }) => (face === undefined ? undefined : (fields?.get(field) ?? missing));

/** What a card that lacks a field counts as. */
export const blankFor = ({ texts }: Expression): Value => (texts?.length ? '' : 0);

/** The sum of one field over some cards. */
export function fieldOf(
  { options }: Parser,
  of: Expression,
  typed: string,
  name: string,
  column: number,
): Expression {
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
  for (const { label, fields = new Map() } of decks.flatMap(({ items }) => items)) {
    // A field that only this item has, in place of the one asked for, is probably that one misspelt.
    const own = [...fields.keys()].filter(
      (key) => known.indexOf(key) === known.lastIndexOf(key) && key.length > 4,
    );
    const like = fields.has(field) ? undefined : nearest(field, own);
    if (like)
      options.doubt?.(
        `${label} has "${like}" but no "${typed}", so it counts as 0`,
        `if that is meant, give it ${typed}: 0`,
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
  const keys = list.flatMap((item) => (typeof item === 'object' ? Object.keys(item as object) : []));
  const copies = keys.find((key) => ['copies', 'qty', 'quantity'].includes(key.toLowerCase()));
  if (copies && !keys.some((key) => key.toLowerCase() === 'count'))
    parser.options.doubt?.(
      `each item of ${name} is one card, whatever its "${copies}"`,
      'call the number of copies "count"',
    );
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
export function withField(parser: Parser, cards: Expression): Expression {
  const { scanner } = parser;
  const { column } = scanner;
  const field = scanner.sees('..') ? undefined : scanner.take('.') && scanner.take(scanner.nextWord ?? '');
  return field ? fieldOf(parser, cards, field, 'this draw', column) : cards;
}
