// Each thing that can be asked of a hand, as a small state that is updated for each kind of item.
import { checkCount } from '../die.js';
import { difference, OPERATORS } from '../notation/operators.js';
import { asNumber, asWhole, keyOf, type Value } from '../value.js';
import { type Hand, handOf, type Item } from './hand.js';

export type ReaderState = readonly Value[];

/** What matters of an item. Undefined leaves the item out. */
export type Look = (item: Item) => Value | undefined;

export interface Reader {
  look: Look;
  /** It is given each value once, from the highest down, with the number of all the items that have it. */
  ordered: boolean;
  /** More copies of one value than this make no difference to it. */
  enough?: number;
  start: ReaderState;
  step(state: ReaderState, value: Value, copies: number): ReaderState;
  end(state: ReaderState): Value;
}

const { '+': plus, '*': times } = OPERATORS;
const addUp = (values: readonly Value[]): Value => values.reduce<Value>(plus.run, 0);
const first = ([value = 0]: ReaderState): Value => value;

/** The sum of one item is whatever that item holds, even if it is text. */
export const sumReader = (look: Look): Reader => ({
  look,
  ordered: false,
  start: [],
  step(state, value, copies) {
    if (copies === 0) return state;
    return [state.length === 0 && copies === 1 ? value : plus.run(first(state), times.run(value, copies))];
  },
  end: first,
});

export const TOTAL = sumReader(({ points }) => points);

export const countReader = (counts: (item: Item) => boolean): Reader => ({
  look: (item) => (item.face !== undefined && counts(item) ? 1 : undefined),
  ordered: false,
  start: [0],
  step: (state, _, copies) => [(state[0] as number) + copies],
  end: first,
});

const readAs =
  (look: Look, read: (value: Value) => Value): Look =>
  (item) => {
    const value = look(item);
    return value === undefined ? value : read(value);
  };

export function highestReader(look: Look, keep: number): Reader {
  checkCount(keep);
  return {
    look: readAs(look, asNumber),
    ordered: true,
    enough: keep,
    start: [0, keep],
    step([sum = 0, wanted], value, copies) {
      const taken = Math.min(wanted as number, copies);
      return [plus.run(sum, times.run(value, taken)), (wanted as number) - taken];
    },
    end: first,
  };
}

export function lowestReader(look: Look, keep: number): Reader {
  checkCount(keep);
  return {
    look: readAs(look, asNumber),
    ordered: true,
    enough: keep,
    start: [],
    step: (lowest, value, copies) => [...new Array<Value>(copies).fill(value), ...lowest].slice(0, keep),
    end: addUp,
  };
}

export const matchingReader = (look: Look): Reader => ({
  look: readAs(look, (value) => (typeof value === 'string' ? value.toLowerCase() : value)),
  ordered: true,
  start: [0],
  step: (state, _, copies) => [Math.max(state[0] as number, copies)],
  end: first,
});

export const runReader = (look: Look): Reader => ({
  look: readAs(look, asWhole),
  ordered: true,
  enough: 1,
  start: [0, 0, 0],
  // The state is the longest run, the present one, and the last value.
  step(state, value, copies) {
    const now = copies === 0 ? 0 : state[2] === (value as number) + 1 ? (state[1] as number) + 1 : 1;
    return [Math.max(state[0] as number, now), now, value];
  },
  end: first,
});

const EMPTY = handOf([]);

export const WHOLE_HAND: Reader = {
  look: (item) => handOf([item]),
  ordered: false,
  start: [EMPTY],
  step(state, one, copies) {
    const more = new Array<Item>(copies).fill((one as Hand).items[0] as Item);
    return copies === 0 ? state : [handOf([...(state[0] as Hand).items, ...more])];
  },
  end: first,
};

/** From the highest value down. Text comes last, in any fixed order. */
export function descending(a: Value | undefined, b: Value | undefined): number {
  const [aIsText, bIsText] = [a, b].map((value) => value === undefined || typeof value === 'string');
  if (!aIsText && !bIsText) return difference(b as Value, a as Value);
  return Number(aIsText) - Number(bIsText) || (a === b ? 0 : `${a}` < `${b}` ? -1 : 1);
}

/** Reads a hand that is known. */
export function readHand(reader: Reader, items: readonly Item[]): Value {
  const kinds = new Map<unknown, [Value, number]>();
  for (const value of items.map(reader.look))
    if (value !== undefined) kinds.set(keyOf(value), [value, (kinds.get(keyOf(value))?.[1] ?? 0) + 1]);
  const steps = [...kinds.values()];
  if (reader.ordered) steps.sort(([a], [b]) => descending(a, b));
  return reader.end(
    steps.reduce((state, [value, copies]) => reader.step(state, value, copies), reader.start),
  );
}
