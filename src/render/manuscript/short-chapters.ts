import { wordsOf } from '../../html/elements.js';
import type { Chapter } from './chapters.js';

/** In words: about a page, and the least book in which pages could be wasted. */
const [PAGE, SOME_PAGES] = [700, 2_000];
/** Parts that come more often than this would leave too many pages bare. */
const WORDS_FOR_A_PART = 14_000;

/** Another tool's pages may be a line long. Such a chapter shares its page, in place of leaving it nearly empty. */
export function runShortOnesOn(chapters: readonly Chapter[]): void {
  const sizes = chapters.map(({ nodes }) => wordsOf({ type: 'root', children: nodes }).split(' ').length);
  const words = sizes.reduce((sum, size) => sum + size, 0);
  if (words < SOME_PAGES) return;
  // A part that a brew types may have art, and keeps its page.
  const parts = chapters.filter(({ kind, id }) => kind === 'part' && id.startsWith('rp-'));
  for (const part of parts) part.isLabel = words < parts.length * WORDS_FOR_A_PART;
  let inRun = 0;
  for (const [index, chapter] of chapters.entries()) {
    const size = sizes[index] as number;
    if (chapter.kind !== 'chapter') continue;
    chapter.runsOn ||= chapters[index - 1]?.kind === 'chapter' && Math.min(size, inRun) < PAGE;
    inRun = chapter.runsOn ? inRun + size : size;
  }
}
