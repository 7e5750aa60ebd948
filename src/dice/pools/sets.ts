import { spend } from '../limits.js';
import { certain, type Distribution, each, fromWeights, measure, Tally, type Weighted } from '../weighted.js';
import { binomials } from './binomials.js';
import { costOf } from './sum.js';

/** How many dice show each face that came up, most first. */
export function setSizes(faces: readonly number[]): number[] {
  const sizes = new Map<number, number>();
  for (const face of faces) sizes.set(face, (sizes.get(face) ?? 0) + 1);
  return [...sizes.values()].sort((a, b) => b - a);
}

/** The odds of `setSizes`. Which faces match is forgotten at each step, so few states remain. */
export function setsOdds(die: Distribution, count: number): Weighted<readonly number[]> {
  let states: Weighted<readonly number[]> = certain([]);
  for (const [index, weight] of die.weights.entries()) {
    const next = new Tally<readonly number[]>();
    each(states, (sizes, ways) => {
      const left = sizes.reduce((rest, size) => rest - size, count);
      spend((left + 1) * 2000);
      for (const [showing, choices] of binomials(left).entries()) {
        if (index === die.weights.length - 1 && showing < left) continue;
        const more = showing === 0 ? sizes : [...sizes, showing].sort((a, b) => b - a);
        next.add(more, ways * choices * weight ** BigInt(showing), 1n);
      }
    });
    states = next.odds;
  }
  return { ...states, total: die.total ** BigInt(count) };
}

/** The most dice that show one face. */
export function largestSetOdds(die: Distribution, count: number): Distribution {
  const sides = die.outcomes.length;
  if (count === 0) return certain(0);
  if (die.total !== BigInt(sides)) return measure(setsOdds(die, count), ([largest = 0]) => largest);
  spend(count * count * Math.min(sides, 10) * costOf(die.total, count));
  const weights = new Map<number, bigint>();
  let earlier = 0n;
  for (let most = Math.ceil(count / sides); most <= count; most++) {
    const ways = waysWithAtMost(most, count, sides);
    weights.set(most, ways - earlier);
    earlier = ways;
  }
  return fromWeights(weights, earlier);
}

/** Each further die may show any face, less the ways in which that face already had `most`. */
function waysWithAtMost(most: number, count: number, sides: number): bigint {
  let fewerSides: bigint[] = [];
  // Each face taken away takes most + 1 dice with it, so the smaller dice need only a few.
  for (let gone = Math.min(sides, Math.floor(count / (most + 1))); gone >= 0; gone--) {
    const faces = BigInt(sides - gone);
    const ways = [1n];
    let choices = 1n;
    for (let dice = 0; dice < count - gone * (most + 1); dice++) {
      if (dice > most) choices = (choices * BigInt(dice)) / BigInt(dice - most);
      const full = dice < most ? 0n : choices * (fewerSides[dice - most] ?? 0n);
      ways.push(faces * ((ways[dice] as bigint) - full));
    }
    fewerSides = ways;
  }
  return fewerSides[count] as bigint;
}
