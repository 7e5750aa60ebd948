import type { Figure, RecordedPassage } from '../../formats/record/format.js';

/** The same thing in the earlier book and the present one. What is new or gone has one side only. */
export interface Pair<T> {
  old?: T;
  now?: T;
}

/** How far past the last match to look for a passage that was reworded. */
const REACH = 40;
const MIN_LIKENESS = 0.4;

/** Maps each index of `now` to the index of `old` with the same key, trying each of `keys` in turn. */
function matchBy<T>(
  old: readonly T[],
  now: readonly T[],
  keys: ((item: T) => string)[],
): Map<number, number> {
  const matches = new Map<number, number>();
  for (const keyOf of keys) {
    const taken = new Set(matches.values());
    const waiting = new Map<string, number[]>();
    for (let index = old.length - 1; index >= 0; index--) {
      if (taken.has(index)) continue;
      const key = keyOf(old[index] as T);
      if (!waiting.has(key)) waiting.set(key, []);
      waiting.get(key)?.push(index);
    }
    for (const [index, item] of now.entries()) {
      const match = matches.has(index) ? undefined : waiting.get(keyOf(item))?.pop();
      if (match !== undefined) matches.set(index, match);
    }
  }
  return matches;
}

export const contentOf = ({ text, rows = [] }: RecordedPassage): string => [text, ...rows.flat()].join(' ');

export const wordingOf = (passage: RecordedPassage): string => passage.wording ?? contentOf(passage);

const factsOf = ({ figures = [] }: RecordedPassage): string => figures.map(({ fact }) => fact).join();

const nameOf = (figure?: Figure): string => figure?.fact.split(' ')[0] ?? '';

const wordSet = (passage: RecordedPassage): Set<string> =>
  new Set(`${contentOf(passage)} ${factsOf(passage)}`.toLowerCase().match(/[\p{L}\p{N}]+/gu));

function likeness(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((word) => b.has(word)).length) / (a.size + b.size || 1);
}

/** Pairs passages by what they say, never by line. Gives them in reading order. */
export function pairPassages(old: RecordedPassage[], now: RecordedPassage[]): Pair<RecordedPassage>[] {
  const where = ({ file, section, title }: RecordedPassage): string => `${file}\n${section}\n${title}`;
  const what = (passage: RecordedPassage): string => `${passage.kind}\n${wordingOf(passage)}`;
  const matches = matchBy(old, now, [
    (passage) => `${where(passage)}\n${what(passage)}\n${factsOf(passage)}`,
    (passage) => `${what(passage)}\n${factsOf(passage)}`,
    (passage) => `${where(passage)}\n${what(passage)}\n${nameOf(passage.figures?.[0])}`,
    (passage) => `${passage.kind}\n${contentOf(passage) || passage.wording}`,
  ]);
  const taken = new Set(matches.values());
  const oldWords = old.map((passage, index) => (taken.has(index) ? undefined : wordSet(passage)));
  let cursor = 0;
  for (const [index, passage] of now.entries()) {
    let match = matches.get(index);
    let [best, words] = [MIN_LIKENESS, match === undefined ? wordSet(passage) : undefined];
    for (let other = cursor; words && other < Math.min(old.length, cursor + REACH); other++) {
      const theirs = !taken.has(other) && old[other]?.kind === passage.kind && oldWords[other];
      const score = theirs ? likeness(words, theirs) : 0;
      if (score > best) [best, match] = [score, other];
    }
    if (match === undefined) continue;
    matches.set(index, match);
    taken.add(match);
    cursor = match + 1;
  }

  const pairs: Pair<RecordedPassage>[] = [];
  const addGoneFrom = (start: number): void => {
    for (let gone = start; gone < old.length && !taken.has(gone); gone++) pairs.push({ old: old[gone] });
  };
  addGoneFrom(0);
  for (const [index, passage] of now.entries()) {
    const match = matches.get(index);
    pairs.push({ old: match === undefined ? undefined : old[match], now: passage });
    if (match !== undefined) addGoneFrom(match + 1);
  }
  return pairs;
}

/** Pairs the figures of one passage. In prose, a figure whose inputs have moved is still the same figure. */
export function pairFigures(old: RecordedPassage, now: RecordedPassage): Required<Pair<Figure>>[] {
  const [before, after] = [old.figures ?? [], now.figures ?? []];
  const sameSlots =
    old.wording === now.wording &&
    before.length === after.length &&
    after.every((figure, index) => nameOf(figure) === nameOf(before[index]));
  if (sameSlots && now.kind === 'text')
    return after.map((figure, index) => ({ old: before[index] as Figure, now: figure }));
  const byKey = ({ fact }: Figure): string => fact;
  const matches = matchBy(before, after, sameSlots || now.kind === 'text' ? [byKey, nameOf] : [byKey]);
  return after.flatMap((figure, index) => {
    const match = before[matches.get(index) ?? -1];
    return match ? { old: match, now: figure } : [];
  });
}
