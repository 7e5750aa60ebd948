/** Runs in the browser, which would leave some things out of the tags. Nothing here changes how a page looks. */
export function prepareForTags(): void {
  // A drawing with no words would pass for decoration. As a picture, it is found to have no description.
  for (const drawing of document.querySelectorAll('svg:not([role], svg *)'))
    if (!drawing.querySelector('text, a, [aria-label]')) drawing.setAttribute('role', 'img');

  // A <figure> only holds things, and would be taken for a picture with no description.
  for (const figure of document.querySelectorAll('figure:not([role], [aria-label])'))
    figure.setAttribute('role', 'group');

  // A cell that draws nothing gets no tag, and the next cells would be read under the wrong headings.
  const blank = [...document.querySelectorAll<HTMLElement>('td, th')].filter(
    (cell) =>
      !cell.textContent?.trim() &&
      !cell.querySelector('a, img') &&
      getComputedStyle(cell).emptyCells === 'show',
  );
  const lookOf = (cell: HTMLElement): string =>
    [null, '::before', '::after']
      .map((part) => getComputedStyle(cell, part))
      .map(({ content, background, borderColor, visibility, width, height }) => [
        content,
        background,
        borderColor,
        visibility,
        width,
        height,
      ])
      .join();
  const looks = blank.map(lookOf);
  for (const cell of blank) {
    const space = cell.appendChild(document.createElement('rp-space'));
    space.style.cssText = 'float:left;width:0;height:0;font-size:1px;white-space:pre';
    space.textContent = ' ';
  }
  // A style may be meant for empty cells alone.
  for (const cell of blank.filter((one, index) => lookOf(one) !== looks[index])) cell.lastChild?.remove();
}
