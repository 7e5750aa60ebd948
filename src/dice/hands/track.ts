import { spend } from '../limits.js';
import { keyOf, keyOfAll, type Value } from '../value.js';
import { descending, type Reader, type ReaderState } from './readers.js';

interface State {
  own: ReaderState;
  /** For an ordered reader: the items so far of each value that it has not yet been given. */
  waiting: readonly number[];
}

/** One reader's states on the way through the kinds of item. They are numbered, and each move is worked out once. */
export class Track {
  private states: State[];
  /** For an ordered reader: its values from the highest, each with the last kind of item that has it. */
  private readonly coming: { key: unknown; value: Value; last: number }[] = [];

  /** `values` holds what the reader sees in each kind of item, in the order of the steps. */
  constructor(
    private readonly reader: Reader,
    private readonly values: readonly (Value | undefined)[],
  ) {
    this.states = [{ own: reader.start, waiting: [] }];
    if (!reader.ordered) return;
    const lasts = new Map(values.map((value, last) => [keyOf(value), last]));
    lasts.delete(undefined);
    for (const [key, last] of lasts) this.coming.push({ key, value: values[last] as Value, last });
    this.coming.sort((a, b) => descending(a.value, b.value));
  }

  /** Moves on to one kind of item. The result gives the state that follows from a state and a number of copies. */
  advance(step: number): (state: number, copies: number) => number {
    const { reader, coming, states: before } = this;
    const value = this.values[step];
    const place = coming.findIndex(({ key }) => key === keyOf(value));
    const unfinished = coming.findIndex(({ last }) => last > step);
    const due = coming.splice(0, unfinished < 0 ? coming.length : unfinished);
    const enough = value === undefined ? 0 : (reader.enough ?? Infinity);

    const move = ({ own, waiting }: State, copies: number): State => {
      if (!reader.ordered)
        return { own: value === undefined ? own : reader.step(own, value, copies), waiting };
      const counts = waiting.slice();
      while (counts.length <= place) counts.push(0);
      if (place >= 0) counts[place] = Math.min((counts[place] as number) + copies, enough);
      let state = own;
      for (let index = 0; index < due.length; index++)
        state = reader.step(state, due[index]?.value as Value, counts[index] ?? 0);
      return { own: state, waiting: counts.slice(due.length) };
    };
    const after: State[] = [];
    const numbers = new Map<string, number>();
    this.states = after;
    const moves = before.map((): number[] => []);
    return (state, all) => {
      const known = moves[state] as number[];
      const copies = Math.min(all, enough);
      if (known[copies] === undefined) {
        const next = move(before[state] as State, copies);
        const key = keyOfAll(next.own) + next.waiting;
        spend(1_000 + 15 * key.length);
        known[copies] = numbers.get(key) ?? after.push(next) - 1;
        numbers.set(key, known[copies]);
      }
      return known[copies];
    };
  }

  result(state: number): Value {
    return this.reader.end((this.states[state] as State).own);
  }
}
