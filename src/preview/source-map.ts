// Leads from a spot on a page to where it was typed, and back.
import { inFileOrder, type Place } from '../diagnostics/diagnostic.js';
import { whereWritten } from '../diagnostics/inserts.js';
import type { Prepared } from '../formats/prepare.js';
import type { PlacedPart } from '../formats/print/print-parts.js';
import { essence } from '../pdf/read/trace-text.js';
import { placeWithin, type TextRun } from '../render/text-runs.js';
import { bestMatch, Letters, offsetOfLetter, type Surrounding, surroundingOf } from './letters.js';
import type { Spot } from './view.js';

/** Fewer letters than this may agree by chance. */
const TELLING = 30;

/** Gives the place in its own file of text that a chapter took from another. */
export type Written = (place: Place) => Place;

export function writtenIn({ context }: Prepared): Written {
  const { inserts } = context.report;
  return (place) => whereWritten(place, inserts.get(place.file));
}

export type ShownPart = PlacedPart & { written: Written };

const known = new WeakMap<object, Letters>();

function lettersOf(texts: readonly { text: string }[]): Letters {
  if (!known.has(texts)) known.set(texts, new Letters(texts.map(({ text }) => text)));
  return known.get(texts) as Letters;
}

function spotIn(part: PlacedPart, wanted: Surrounding, near: number): { spot: Spot; agreed: number } {
  const printed = lettersOf(part.pages);
  const { at, agreed } = bestMatch(printed.all, wanted, near);
  const { index, within } = printed.textAt(at);
  return { spot: { run: part.name, offset: index, at: within, ...surroundingOf(printed.all, at) }, agreed };
}

/** Looks in a spot's own run first, and then in the others, since a chapter may be renamed or divided. */
export function findAgain(
  parts: readonly PlacedPart[],
  spots: readonly Spot[],
): { index: number; spot: Spot } | undefined {
  for (const inOwn of [true, false])
    for (const [index, old] of spots.entries())
      for (const part of parts.filter(({ name }) => (name === old.run) === inOwn)) {
        const { starts, all } = lettersOf(part.pages);
        const { spot, agreed } = spotIn(part, old, inOwn ? (starts[old.offset] ?? all.length) + old.at : 0);
        const whole = old.before.length + old.after.length;
        if (whole > 0 && agreed >= Math.min(whole, inOwn ? TELLING : 2 * TELLING)) return { index, spot };
      }
  return undefined;
}

export function sourceOf(part: ShownPart, spot: Spot): Place | undefined {
  const typed = lettersOf(part.runs);
  const near = (lettersOf(part.pages).starts[spot.offset] ?? 0) + spot.at;
  const { index, within } = typed.textAt(bestMatch(typed.all, spot, near).at);
  const run = part.runs[index];
  if (!run?.place) return undefined;
  const text = asTyped(run);
  return part.written(placeWithin({ ...run, text }, run.place, offsetOfLetter(text, within)));
}

const asTyped = ({ text }: TextRun): string => text.replaceAll('\u00ad', '');

/** Where the text at a place is printed, or else the last text before it. */
export function spotOf(parts: readonly ShownPart[], place: Place): Spot | undefined {
  const ofFile = parts
    .flatMap((part) =>
      part.runs.flatMap((run, index) => {
        const start = run.place && part.written(run.place);
        return start?.file === place.file ? { part, run, index, start } : [];
      }),
    )
    .sort((a, b) => inFileOrder(a.start, b.start));
  const before = ofFile.findLast(({ start }) => inFileOrder(start, place) <= 0);
  // A line may start with marks that print nothing, as a heading's does.
  const onLine = ofFile.find(({ start }) => start.line === place.line);
  const last = before?.start.line === place.line ? before : (onLine ?? before ?? ofFile[0]);
  // A table's cells are all made at one place, and the first of them stands for it.
  const found = ofFile.find(({ start }) => last && inFileOrder(start, last.start) === 0);
  if (!found) return undefined;

  const { part, run, index, start } = found;
  const lines = run.typed ? asTyped(run).split('\n') : [];
  const down = Math.max(0, place.line - start.line);
  const across = Math.max(0, place.column - (down > 0 ? 1 : start.column));
  const passed = essence(lines.slice(0, down).join('') + (lines[down] ?? '').slice(0, across)).length;
  const typed = lettersOf(part.runs);
  // The end of a paragraph belongs with its last letter, and not with whatever follows.
  const at = (typed.starts[index] ?? 0) + Math.min(passed, Math.max(0, essence(run.text).length - 1));
  return spotIn(part, surroundingOf(typed.all, at), at).spot;
}
