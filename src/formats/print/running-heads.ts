// Chromium has no running strings. But a counter style can give each page's number any text at all.
import type { Layout } from '../../pdf/read/destinations.js';
import type { Heads } from '../../render/pages.js';
import { cssString } from '../../render/styles/css.js';

/** The running head of each page of a part that starts on page `start`. Its first page has none. */
export function headsOf(
  { left, titles, longest }: Heads,
  { count, anchors }: Layout,
  start: number,
): string[] {
  const pageOf = new Map(anchors);
  const coming = titles.filter(({ id }) => pageOf.has(id));
  let [chapter, section, next] = ['', '', 0];
  return Array.from({ length: count }, (_, index) => {
    for (
      let title = coming[next];
      title && (pageOf.get(title.id) as number) <= index + 1;
      title = coming[++next]
    )
      [chapter, section] = title.depth === 1 ? [title.text, ''] : [chapter, title.text];
    if (index === 0) return '';
    if ((start + index) % 2 === 0) return left;
    const both = [chapter, section].filter(Boolean).join(' · ');
    return (both.length <= longest ? both : section || chapter) || left;
  });
}

/** With this, `counter(page, running-head)` prints `heads`, from page `first` on. */
export const runningHeadStyle = (heads: readonly string[], first: number): string =>
  `@counter-style running-head{system:fixed ${first};symbols:${heads.map(cssString).join(' ')}}`;

/** For a book whose own copy of book.css prints its title on both sides. */
export const runningHeadRule = (page: string): string =>
  `@page ${page}:right{@top-right{content:counter(page,running-head)}}`;
