import Fraction from 'fraction.js';
import type { Weighted } from './weighted.js';

const LARGEST_TRIED = 10_000n;

/**
 * Each chance as a fraction in lowest terms. A total is a product of dice sizes, so dividing by its few
 * small primes is far quicker than Euclid's algorithm on numbers of a thousand digits.
 */
export function inLowestTerms({ weights, total }: Weighted<unknown>): string[] {
  const primes: bigint[] = [];
  let rest = total;
  for (let prime = 2n; rest > 1n && prime <= LARGEST_TRIED; prime++) {
    if (rest % prime === 0n) primes.push(prime);
    while (rest % prime === 0n) rest /= prime;
  }
  return weights.map((weight) => {
    if (rest > 1n) return new Fraction(weight, total).toFraction();
    let [above, below] = [weight, total];
    for (const prime of primes) {
      while (above % prime === 0n && below % prime === 0n) [above, below] = [above / prime, below / prime];
    }
    return below === 1n ? `${above}` : `${above}/${below}`;
  });
}
