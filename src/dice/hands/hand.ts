import type { Value } from '../value.js';

/** One die as it fell, one card, or a number that was added to them. */
export interface Item {
  /** Items with one id are interchangeable. */
  id: string;
  label: string;
  /** A die's face or a card's name. An added number has none. */
  face?: Value;
  /** What it adds to the total. */
  points: Value;
  fields?: ReadonlyMap<string, Value>;
}

/** The dice or cards that a name keeps. */
export interface Hand {
  items: readonly Item[];
  key: string;
}

export const dieShowing = (face: number, points = face): Item => ({
  id: `${face}:${points}`,
  label: `${face}`,
  face,
  points,
});

export const bonusOf = (points: Value): Item => ({ id: `+${points}`, label: `+${points}`, points });

export const handOf = (items: readonly Item[]): Hand => ({
  items,
  key: `[${items.map(({ id }) => id).sort()}]`,
});
