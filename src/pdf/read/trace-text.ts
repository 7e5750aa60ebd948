// Each run of the source must claim its own stretch of the printed text, so that one copy of a
// repeated sentence cannot stand in for another.

/** From this many letters, a run that the source has only once marks a place in the printed text. */
const LANDMARK = 16;
/** More letters than a page holds. */
const PAGE = 12_000;

/** Letters and digits alone: layout may change case, spaces and hyphens. */
export const essence = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

class Pool {
  private readonly taken: Uint8Array;

  constructor(private readonly text: string) {
    this.taken = new Uint8Array(text.length);
  }

  /** Claims the first free copy of `wanted` between two places, and gives where it starts, or -1. */
  claim(wanted: string, from = 0, to = this.text.length): number {
    const stretch = this.text.slice(from, to);
    for (let at = stretch.indexOf(wanted); at >= 0; at = stretch.indexOf(wanted, at + 1)) {
      const own = this.taken.subarray(from + at, from + at + wanted.length);
      if (own.includes(1)) continue;
      own.fill(1);
      return from + at;
    }
    return -1;
  }

  /** Claims `letters` in any order, if all are free between two places. */
  claimScattered(letters: string, from: number, to: number): boolean {
    const needed = new Map<string, number>();
    for (const letter of letters.split('')) needed.set(letter, (needed.get(letter) ?? 0) + 1);
    const stretch = this.taken.subarray(from, to);
    const places: number[] = [];
    for (let at = stretch.indexOf(0); at >= 0; at = stretch.indexOf(0, at + 1)) {
      const letter = this.text[from + at] as string;
      if (!needed.get(letter)) continue;
      needed.set(letter, (needed.get(letter) as number) - 1);
      places.push(at);
    }
    if (places.length < letters.length) return false;
    for (const at of places) stretch[at] = 1;
    return true;
  }
}

export interface Traced {
  /** The page, counted from 1, on or near which each run starts. */
  runPages: number[];
  /** Each run that is not whole, with the words that are missing. */
  lost: { index: number; words: string[] }[];
}

export function traceText(runs: readonly string[], pageTexts: readonly string[]): Traced {
  const printed = pageTexts.map(essence);
  const pool = new Pool(printed.join(''));
  const wanted = runs.map(essence);
  const landmarks = placeLandmarks(wanted, pool);
  const ends: (number | undefined)[] = [];
  for (let index = wanted.length - 1; index >= 0; index--)
    ends[index] = landmarks.get(index) ?? ends[index + 1];

  const runPages: number[] = [];
  let [cursor, page, pageEnd] = [0, 0, 0];
  const strays = wanted.flatMap((text, index) => {
    const at = landmarks.get(index) ?? (text === '' ? cursor : pool.claim(text, cursor, ends[index]));
    while (page < printed.length && pageEnd <= Math.max(at, cursor)) pageEnd += printed[page++]?.length ?? 0;
    runPages.push(page);
    if (at < 0) return { index, text, from: Math.max(0, cursor - PAGE), to: cursor + text.length + PAGE };
    cursor = at + text.length;
    return [];
  });

  // Floats are drawn out of order, a repeated header may interrupt a cell, and some scripts run leftwards.
  const lost = strays
    .filter(({ text, from, to }) => pool.claim(text, from, to) < 0)
    .filter(({ text, from, to }) => !pool.claimScattered(text, from, to))
    .map(({ index, from, to }) => {
      const words = (runs[index] as string).split(/\s+/).filter((word) => essence(word) !== '');
      const missing = words.filter((word) => pool.claim(essence(word), from, to) < 0);
      return { index, words: missing.length > 0 ? missing : words };
    });
  return { runPages, lost };
}

function placeLandmarks(wanted: readonly string[], pool: Pool): Map<number, number> {
  const copies = new Map<string, number>();
  for (const text of wanted) copies.set(text, (copies.get(text) ?? 0) + 1);
  const landmarks = new Map<number, number>();
  let [cursor, reach] = [0, 0];
  for (const [index, text] of wanted.entries()) {
    reach += text.length;
    if (text.length < LANDMARK || copies.get(text) !== 1) continue;
    // Looking only a little way ahead keeps a lost run from matching a quotation of it much later.
    const at = pool.claim(text, cursor, cursor + 2 * reach + 2000);
    if (at < 0) continue;
    landmarks.set(index, at);
    [cursor, reach] = [at + text.length, 0];
  }
  return landmarks;
}
