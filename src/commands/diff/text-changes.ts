import type { BookRecord, Figure, RecordedPassage } from '../../formats/record/format.js';
import { contentOf, type Pair, pairFigures, pairPassages, wordingOf } from './pair.js';
import { wordChanges } from './word-changes.js';

/** A printed number, or other fact, whose value has changed. */
export interface Moved {
  fact: string;
  old: string;
  new: string;
  /** The text still says `old`, and the rules give `new`. */
  stale?: boolean;
  line: number;
  page?: number;
}

export interface PassageChange extends Pair<RecordedPassage> {
  /** With `numbers`, the words around them are the same. */
  change: 'numbers' | 'reworded' | 'added' | 'removed';
  moved: Moved[];
}

/** What the rules give where the author's words no longer agree with them. */
export type Correction = (figure: Figure) => string | undefined;

export function textChanges(before: BookRecord, after: BookRecord, correct: Correction): PassageChange[] {
  return pairPassages(before.passages, after.passages).flatMap(({ old, now }): PassageChange[] => {
    if (!old || !now) return [{ old, now, change: now ? 'added' : 'removed', moved: [] }];
    const moved = pairFigures(old, now).flatMap(({ old: was, now: figure }) => {
      const truth = correct(figure);
      const exact = [before.facts[was.fact]?.exact, after.facts[figure.fact]?.exact];
      // Other words for the same value are a rewording.
      if (exact[0] === exact[1] || (!truth && was.text === figure.text)) return [];
      const { fact, text, line = now.line, page = now.page } = figure;
      return { fact, old: was.text, new: truth ?? text, stale: truth ? true : undefined, line, page };
    });
    if (contentOf(old) === contentOf(now) && moved.length === 0) return [];
    const change = moved.length > 0 && keepsItsWords(old, now, moved) ? 'numbers' : 'reworded';
    return [{ old, now, change, moved }];
  });
}

function keepsItsWords(old: RecordedPassage, now: RecordedPassage, moved: readonly Moved[]): boolean {
  if (wordingOf(old) === wordingOf(now)) return true;
  // Typed cells, and words that are still to be fixed, are not marked as figures on the page.
  return wordChanges(contentOf(old), contentOf(now)).every(
    (part) =>
      'kept' in part ||
      ((part.old.match(/\S+/g) ?? []).every((word) => moved.some((one) => one.old.includes(word))) &&
        (part.new.match(/\S+/g) ?? []).every((word) => moved.some((one) => one.new.includes(word)))),
  );
}
