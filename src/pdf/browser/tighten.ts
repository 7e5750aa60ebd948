// Both run in the browser. A chapter, index or contents that ends just into a page is set a little closer, to save that page.

export const END_ID = 'rp-end-of-part';

/** Marks the end of the text, so that the PDF tells where it is. Gives the height of a line, in points. */
export function markEnd(id: string): number {
  const chapter = [...document.querySelectorAll('main .chapter[data-file], .index, .contents')].at(-1);
  if (!chapter) return 0;
  const texts = document.createTreeWalker(chapter, NodeFilter.SHOW_TEXT, (node) =>
    node.textContent?.trim() && !node.parentElement?.closest('[data-place], svg, style, a:not(.contents a)')
      ? NodeFilter.FILTER_ACCEPT
      : NodeFilter.FILTER_SKIP,
  );
  (texts.lastChild() as Text | null)?.after(
    Object.assign(document.createElement('a'), { id, href: `#${id}`, className: 'rp-target' }),
  );
  return 0.75 * Number.parseFloat(getComputedStyle(chapter).lineHeight);
}

/** Scales the space between lines by `share`, and that between paragraphs by rather more. */
export function tighten(share: number): void {
  for (const chapter of document.querySelectorAll<HTMLElement>(
    'main .chapter[data-file], .index, .contents',
  )) {
    const style = getComputedStyle(chapter);
    const leading = Number.parseFloat(style.lineHeight) / Number.parseFloat(style.fontSize);
    if (leading) chapter.style.lineHeight = (leading * share).toFixed(4);
    chapter.style.setProperty(
      '--gap',
      `calc(${style.getPropertyValue('--gap')} * ${(share ** 5).toFixed(3)})`,
    );
  }
}
