// A comparison as plain data, which is what --json prints.
import type { RecordedPassage } from '../../formats/record/format.js';
import type { Comparison } from './diff.js';
import { contentOf } from './pair.js';
import type { Moved, PassageChange } from './text-changes.js';

type Whereabouts = Pick<RecordedPassage, 'file' | 'line' | 'section' | 'page'>;

export interface Listing extends Pick<Comparison, 'codeChanged' | 'rules' | 'reprint' | 'notes'> {
  book: string;
  numbers: (Moved & Whereabouts)[];
  passages: (Whereabouts & Pick<PassageChange, 'change'> & { kind: string; old?: string; new?: string })[];
}

/** Where a passage is now, or where it was if it is gone. */
export function whereIs({ prepared }: Comparison, { old, now }: PassageChange): Whereabouts {
  const { file, line, section, page = old?.page } = (now ?? old) as RecordedPassage;
  return { file: prepared.book.folder.shown(file), line, section, page };
}

export function listingOf(comparison: Comparison): Listing {
  const { prepared, codeChanged, rules, passages, reprint, notes } = comparison;
  return {
    book: prepared.book.name,
    codeChanged,
    rules,
    numbers: passages.flatMap((change) => {
      const { file, section, page } = whereIs(comparison, change);
      return change.moved.map((moved) => ({ ...moved, file, section, page: moved.page ?? page }));
    }),
    passages: passages.map((change) => ({
      change: change.change,
      kind: (change.now ?? change.old)?.kind ?? '',
      ...whereIs(comparison, change),
      old: change.old && contentOf(change.old),
      new: change.now && contentOf(change.now),
    })),
    reprint,
    notes,
  };
}
