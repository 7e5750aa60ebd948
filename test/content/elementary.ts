import path from 'node:path';
import Fraction from 'fraction.js';
import { ROOT } from '../support/books.js';

export const BOOK = path.join(ROOT, 'content/elementary');
// The game again, sharing nothing with the book's rules: every ordered roll, and points dealt one by one.
export const STATS = [-1, 0, 1, 2];
export const FACES = [1, 2, 3, 4, 5, 6];
export const OUTCOMES = ['miss', 'partial', 'success'];

const orderedRolls = (count) =>
  count === 0 ? [[]] : orderedRolls(count - 1).flatMap((faces) => FACES.map((face) => [...faces, face]));

function outcomesOf(stat, instability, exploit) {
  return orderedRolls(Math.abs(stat) + 1).map((faces) => {
    const result = (stat < 0 ? Math.min(...faces) : Math.max(...faces)) + (exploit ? instability : 0);
    if (result <= instability) return 'miss';
    return result >= 5 ? 'success' : 'partial';
  });
}

export function chance(outcome, stat, instability, exploit) {
  const all = outcomesOf(stat, instability, exploit);
  return new Fraction(all.filter((one) => one === outcome).length, all.length);
}

export function dealOut(points, players) {
  if (points < players - 1) return { recipients: points, gives: 1, keeps: 1 };
  let [left, gives] = [points, 0];
  for (; left >= players - 1; left -= players - 1) gives++;
  return { recipients: players - 1, gives, keeps: 1 + left };
}

function partiesAfterCascade(party, roller) {
  const { recipients, gives, keeps } = dealOut(party[roller], party.length);
  return [...Array(2 ** party.length).keys()]
    .map((bits) => party.map((_, seat) => (bits >> seat) & 1))
    .filter((picked) => !picked[roller] && picked.filter(Boolean).length === recipients)
    .map((picked) => party.map((score, seat) => (seat === roller ? keeps : score + picked[seat] * gives)));
}

/** Walks every history of a game, merging none of them. */
export function forecast(players, eager, rolls) {
  let games = [{ party: Array(players).fill(1), weight: new Fraction(1), miss: false }];
  for (let done = 0; done < rolls; done++) {
    const roller = done % players;
    games = games.flatMap(({ party, weight }) => {
      const exploit = eager && party[roller] < 6;
      return OUTCOMES.flatMap((outcome) => {
        const odds = STATS.map((stat) => chance(outcome, stat, party[roller], exploit))
          .reduce((a, b) => a.add(b))
          .div(STATS.length);
        if (odds.equals(0)) return [];
        const parties = exploit || outcome === 'miss' ? partiesAfterCascade(party, roller) : [party];
        return parties.map((next) => ({
          party: next.with(roller, next[roller] + Number(outcome === 'partial')),
          weight: weight.mul(odds).div(parties.length),
          miss: outcome === 'miss',
        }));
      });
    });
  }
  const mean = (of) => games.reduce((sum, game) => sum.add(game.weight.mul(of(game))), new Fraction(0));
  return {
    miss: mean(({ miss }) => Number(miss)),
    instability: mean(({ party }) => party.reduce((a, b) => a + b)),
  };
}
