import { distance } from 'fastest-levenshtein';

const MAX_LISTED = 12;

/** The candidate that `typed` is probably a misspelling of. */
export function nearest(typed: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  let least = Math.max(2, Math.floor(typed.length / 4)) + 1;
  for (const candidate of candidates) {
    const edits = distance(typed.toLowerCase(), candidate.toLowerCase());
    if (edits < least && edits < typed.length) [best, least] = [candidate, edits];
  }
  return best;
}

/** A hint for an unknown name: the likely one, or else the choices. */
export function suggest(typed: string, candidates: Iterable<string>, otherwise = 'remove it'): string {
  const names = [...new Set(candidates)];
  const likely = nearest(typed, names);
  if (likely) return `did you mean "${likely}"?`;
  if (names.length === 0) return otherwise;
  return `use one of: ${names.slice(0, MAX_LISTED).join(', ')}${names.length > MAX_LISTED ? ', …' : ''}`;
}

/** "1 die", "3 dice". */
export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
