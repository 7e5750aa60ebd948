// A list of the rules as something to draw from.
import type { Draw, RollDie } from '../driver.js';
import { DiceError } from '../error.js';
import { checkLimit } from '../limits.js';
import { exactly, type Value } from '../value.js';
import { foldOdds, type Part } from './fold.js';
import { dieShowing, type Hand, type Item } from './hand.js';
import { type Look, WHOLE_HAND } from './readers.js';

export interface Deck {
  /** As it is written, such as `@bag`. */
  name: string;
  items: readonly Item[];
  copies: readonly number[];
  /** The entry of the list that each item came from. */
  entries: readonly unknown[];
}

type Fields = [name: string, value: unknown][];

const isCount = (key: string): boolean => key.toLowerCase() === 'count';
const isPlain = (data: unknown): data is number | string | boolean => typeof data !== 'object';
const asValue = (data: number | string | boolean): Value => (typeof data === 'number' ? exactly(data) : data);

/** YAML leaves `yes` and `no` as text. */
const fieldValue = (key: string, data: unknown): Value =>
  /^(yes|no)$/i.test(`${data}`) && !/^(name|title)$/i.test(key)
    ? /yes/i.test(`${data}`)
    : asValue(data as string);

const nameIn = (fields: Fields): string =>
  `${fields.find(([key]) => /^(name|title)$/i.test(key))?.[1] ?? ''}`;

/** The shortest labels that tell so many kinds of card apart: names, then values, then positions. */
function labelsOf(cards: readonly Fields[], kinds: number): string[] {
  const isUniform = new Set(cards.map((fields) => `${fields.map(([key]) => key)}`)).size === 1;
  const spelt = (fields: Fields): string =>
    (isUniform ? fields.map(([, value]) => value) : fields.flat()).join(' ');
  const schemes = [cards.map(nameIn), cards.map((fields) => spelt(fields) || 'blank')];
  const isClear = (labels: string[]): boolean => !labels.includes('') && new Set(labels).size === kinds;
  return schemes.find(isClear) ?? cards.map((_, index) => `${index + 1}`);
}

function copiesOf(name: string, entry: unknown, position: number): number {
  const [, count = 1] =
    (isPlain(entry) ? [] : Object.entries(entry as object)).find(([key]) => isCount(key)) ?? [];
  if (Number.isInteger(count) && count >= 0) return count;
  throw new DiceError(
    'dice-invalid',
    `item ${position} of ${name} has a count of ${JSON.stringify(count)}`,
    "an item's count is how many copies of it there are: a whole number, 0 or more",
  );
}

export function deckOf(name: string, list: readonly unknown[]): Deck {
  const cards = list.map(
    (entry): Fields =>
      isPlain(entry)
        ? [['name', entry]]
        : Object.entries(entry as object).filter(([key, value]) => isPlain(value) && !isCount(key)),
  );
  const identities = list.map((entry) =>
    JSON.stringify(entry, (key, value) => (isCount(key) ? undefined : value)),
  );
  const labels = labelsOf(cards, new Set(identities).size);
  const kinds = new Map<string, { item: Item; copies: number; entry: unknown }>();
  for (const [index, entry] of list.entries()) {
    const [fields, label, identity] = [
      cards[index] as Fields,
      labels[index] as string,
      identities[index] as string,
    ];
    const face = isPlain(entry) ? asValue(entry) : nameIn(fields) || label;
    const item: Item =
      typeof face === 'number' ? dieShowing(face) : { id: `${name} ${label}`, label, face, points: face };
    if (!isPlain(entry))
      item.fields = new Map(fields.map(([key, value]) => [fieldKey(key), fieldValue(key, value)]));
    kinds.set(identity, {
      item,
      entry,
      copies: copiesOf(name, entry, index + 1) + (kinds.get(identity)?.copies ?? 0),
    });
  }
  const all = [...kinds.values()];
  const copies = all.map((kind) => kind.copies);
  checkLimit('cards', sizeOf(copies));
  return { name, items: all.map(({ item }) => item), copies, entries: all.map(({ entry }) => entry) };
}

/** `@card.hit_dice` finds the field "Hit Dice". */
export const fieldKey = (name: string): string => name.toLowerCase().replace(/[\s-]/g, '_');

const sizeOf = (copies: readonly number[]): number => copies.reduce((sum, count) => sum + count, 0);

/** `count` items of what is left of a deck once `gone` are out of it. */
export function partOf(deck: Deck, count: number, replaced: boolean, gone: readonly Item[] = []): Part {
  const copies = [...deck.copies];
  for (const { id, label } of gone) {
    const index = deck.items.findIndex((item) => item.id === id);
    if (!copies[index]) {
      const hint = 'take away only what was drawn from this list, and each hand once';
      throw new DiceError('dice-invalid', `${deck.name} has no ${label} left to take away`, hint);
    }
    copies[index]--;
  }
  const size = sizeOf(copies);
  if ((replaced ? Math.min(count, 1) : count) > size) {
    throw new DiceError(
      'too-few-cards',
      `this draws ${count} from ${deck.name}, which has only ${size}${gone.length > 0 ? ' left' : ''}`,
      'draw fewer, or add items to the list; "count: 4" in an item makes four copies of it',
    );
  }
  const left = [...copies.keys()].filter((index) => copies[index] !== 0);
  return {
    items: left.map((index) => deck.items[index] as Item),
    weights: left.map((index) => BigInt(copies[index] as number)),
    count,
    replaced,
  };
}

function takeAtRandom({ items, weights, count, replaced }: Part, rollDie: RollDie): Item[] {
  const left = weights.flatMap((copies, index) => new Array<number>(Number(copies)).fill(index));
  const labels = items.map(({ label }) => label);
  return Array.from({ length: count }, () => {
    const index = rollDie(left, labels);
    if (!replaced) left.splice(left.indexOf(index), 1);
    return items[index] as Item;
  });
}

/** The items of a part, for a driver to decide. */
export const drawOf = (part: Part): Draw<readonly Item[]> => ({
  key: `cards ${part.count} ${part.replaced} ${part.weights} ${JSON.stringify(part.items.map((item) => [item.id, ...(item.fields ?? [])].join()))}`,
  odds() {
    const odds = foldOdds([part], [WHOLE_HAND]);
    return { ...odds, outcomes: odds.outcomes.map(([hand]) => (hand as Hand).items) };
  },
  roll: (rollDie) => takeAtRandom(part, rollDie),
});

/** Every text that some cards show. If any does, their numbers are listed too. */
export function textsOf(decks: readonly Deck[], look: Look): string[] {
  const values = decks.flatMap(({ items }) => items.flatMap((item) => look(item) ?? []));
  return values.some((value) => typeof value === 'string') ? [...new Set(values.map(String))] : [];
}
