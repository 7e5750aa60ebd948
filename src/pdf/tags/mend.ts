import { referencesAt } from '../join/raw.js';
import { descriptionOf, type MarkedWords, mendLinks } from './links.js';
import { mendRoles } from './roles.js';
import { squareTable } from './tables.js';
import { eachTag, type Tag, TagTree } from './tree.js';

/** Something that PDF/UA forbids, and that only the author can put right. Its page is counted from 1. */
export interface Obstacle {
  kind: 'picture' | 'table' | 'glyph' | 'mask';
  page: number;
}

/** Mends all in a part's tags that can be mended with no harm, and finds the rest. `pages` are object numbers. */
export function mendTags(
  bytes: Uint8Array,
  pages: readonly number[],
  words: MarkedWords,
): { bytes: Uint8Array; obstacles: Obstacle[] } {
  const tree = new TagTree(bytes);
  mendLinks(tree, pages, words);
  mendRoles(tree);
  const obstacles: Obstacle[] = [];
  const note = (kind: Obstacle['kind'], tag: Tag): void => {
    let page: number | undefined;
    eachTag(tag, ({ rest }) => {
      page ??= referencesAt({ text: rest }, 'Pg')[0];
    });
    obstacles.push({ kind, page: Math.max(1, pages.indexOf(page ?? 0) + 1) });
  };
  eachTag(tree.root, (tag) => {
    if (tag.role === 'Table' && !squareTable(tag, tree)) note('table', tag);
    if ((tag.role === 'Figure' || tag.role === 'Formula') && !descriptionOf(tag)) note('picture', tag);
  });
  return { bytes: tree.save(), obstacles };
}
