import { spend } from '../limits.js';
import { addWeight, type Distribution, Tally, type Weighted } from '../weighted.js';
import { binomials } from './binomials.js';

/** Two pools paired off, highest against highest. Dice with no opposite do not count. */
export interface Pairs {
  wins: number;
  ties: number;
  losses: number;
}

/** Both pools are sorted from high to low. */
export function pairOff(mine: readonly number[], theirs: readonly number[]): Pairs {
  const gaps = mine.slice(0, theirs.length).map((face, index) => Math.sign(face - (theirs[index] as number)));
  const counted = (sign: number): number => gaps.filter((gap) => gap === sign).length;
  return { wins: counted(1), ties: counted(0), losses: counted(-1) };
}

/** Steps down the faces. A die that is placed before its opposite has won its pair. */
export function opposedOdds(die: Distribution, mine: number, theirs: number): Weighted<Pairs> {
  const pairs = Math.min(mine, theirs);
  const base = Math.max(mine, theirs) + 1;
  const encode = (a: number, b: number, wins: number, losses: number): number =>
    ((losses * base + wins) * base + b) * base + a;
  const decode = (state: number) =>
    [0, 1, 2, 3].map((place) => Math.floor(state / base ** place) % base) as [number, number, number, number];

  let states = new Map([[0, 1n]]);
  for (const [step, weight] of die.weights.toReversed().entries()) {
    const next = new Map<number, bigint>();
    const showings = (left: number): [number, bigint][] =>
      binomials(left)
        .map((choices, showing): [number, bigint] => [showing, choices * weight ** BigInt(showing)])
        .slice(step === die.weights.length - 1 ? -1 : 0);
    for (const [state, ways] of states) {
      const [a, b, wins, losses] = decode(state);
      spend((mine - a + 2) * (theirs - b + 2) * (200 + base * 4));
      const theirShowings = showings(theirs - b);
      for (const [moreA, waysA] of showings(mine - a)) {
        for (const [moreB, waysB] of theirShowings) {
          const won = Math.max(0, Math.min(a, b + moreB, pairs) - b);
          const lost = Math.max(0, Math.min(b, a + moreA, pairs) - a);
          addWeight(next, encode(a + moreA, b + moreB, wins + won, losses + lost), ways * waysA * waysB);
        }
      }
    }
    states = next;
  }
  const tally = new Tally<Pairs>();
  for (const [state, ways] of states) {
    const [, , wins, losses] = decode(state);
    tally.add({ wins, ties: pairs - wins - losses, losses }, ways, die.total ** BigInt(mine + theirs));
  }
  return tally.odds;
}
