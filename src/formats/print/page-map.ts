import type { Place } from '../../diagnostics/diagnostic.js';
import { inFileOrder } from '../../diagnostics/diagnostic.js';
import { lastReached } from '../../diagnostics/lines.js';
import type { Layout } from '../../pdf/read/destinations.js';
import type { TextRun } from '../../render/text-runs.js';

/** The key of the book among the PDFs of a build, where the others are handouts. No handout can have it. */
export const BOOK = '(book)';

/** Which text is on which page of one PDF. */
export interface PageMap {
  /** Each page's letters, without spaces, running head or page number. */
  texts: string[];
  /** Each page's running head. */
  heads: string[];
  /** The page on which each printed part starts, by its name. */
  starts: Map<string, number>;
  /** The page of each id. */
  anchors: Map<string, number>;
  /** The page, counted from 1, that shows a place in the Markdown. */
  pageOf(place: Place): number | undefined;
}

export const anchorsOf = (parts: readonly (Layout & { start: number })[]): PageMap['anchors'] =>
  new Map(
    parts
      .toReversed()
      .flatMap(({ start, anchors }) => anchors.map(([id, page]) => [id, start + page - 1] as const)),
  );

type Spot = Pick<Place, 'line' | 'column'> & { page: number | undefined };

/** Each file's text in source order. Of text made at one place, such as a table's cells, the first. */
function spotsOf(runs: readonly TextRun[], pages: readonly number[]): Map<string, Spot[]> {
  const files = new Map<string, Spot[]>();
  for (const [index, { place }] of runs.entries()) {
    if (!place) continue;
    if (!files.has(place.file)) files.set(place.file, []);
    files.get(place.file)?.push({ line: place.line, column: place.column, page: pages[index] });
  }
  for (const [file, spots] of files) {
    const isFirst = (spot: Spot, index: number): boolean =>
      index === 0 || inFileOrder(spots[index - 1] as Spot, spot) < 0;
    files.set(file, spots.sort(inFileOrder).filter(isFirst));
  }
  return files;
}

export function pageFinder(runs: readonly TextRun[], pages: readonly number[]): PageMap['pageOf'] {
  let files: Map<string, Spot[]> | undefined;
  return (place) => {
    files ??= spotsOf(runs, pages);
    const spots = files.get(place.file) ?? [];
    return spots[lastReached(spots.length, (index) => inFileOrder(spots[index] as Spot, place) <= 0)]?.page;
  };
}

/** No handout can have this name. */
export const PRESS_BOOK = 'the press book/';
