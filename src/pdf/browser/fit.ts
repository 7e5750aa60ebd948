/** Something that the page cuts off. */
export interface Clipped {
  file: string;
  line: number;
  /** A tag, or what a box that must hold its text is called. */
  what: string;
  mustFit: boolean;
  /** It is a table that fits only by breaking short words and numbers. */
  isCrushed: boolean;
  /** The size in points that its text was shrunk to, if it may shrink. */
  smallest?: string;
}

/**
 * Runs in the browser. Lays the text out once at the width of a column, lets tables that need it span
 * the page, shrinks what is wider still, and gives whatever cannot be made to fit.
 */
export function fitToPage(): Clipped[] {
  const SMALLEST_SCALE = 0.7;
  const TALL = 300;
  /** A picture of this share of a page could leave a hole. */
  const TALL_PICTURE = 0.25;
  // Two columns side by side would give a half. A short table must save more, to be worth breaking their flow.
  const worthSpanning = (height: number): number => (height > 2 * TALL ? 0.55 : 0.42);
  const root = document.documentElement;
  const all = (selector: string): HTMLElement[] => [...document.querySelectorAll<HTMLElement>(selector)];
  const tooWide = (node: HTMLElement): boolean => {
    const room = node.closest('[data-file]')?.getBoundingClientRect();
    const parent = node.parentElement?.getBoundingClientRect();
    const limit = node.closest('.wide') ? (room?.left ?? 0) + document.body.clientWidth : parent?.right;
    return node.getBoundingClientRect().right > (limit ?? 0) + 1;
  };
  /** Spans and shrinks in rounds, each of which reads all and then writes all, so layout runs once a round. */
  const round = (nodes: HTMLElement[], change: (node: HTMLElement) => void): HTMLElement[] => {
    const wide = nodes.filter(tooWide);
    for (const node of wide) change(node);
    return wide;
  };
  /** A long table of sentences may fit a column and still take far less paper across the page. */
  const spanCramped = (nodes: HTMLElement[]): void => {
    const tall = nodes
      .map((node) => ({ node, height: node.offsetHeight }))
      .filter(({ height }) => height > TALL);
    for (const { node } of tall) node.classList.add('wide');
    const noBetter = tall.filter(({ node, height }) => node.offsetHeight > height * worthSpanning(height));
    for (const { node } of noBetter) node.classList.remove('wide');
  };

  let tables = round(all('[data-file]:not(.card) table'), (table) => table.classList.add('tight'));
  if (root.classList.contains('columns-2')) {
    const typedWide = new Set(all('.wide'));
    spanCramped(all('.chapter > table:not(.wide, .narrow, .tight, [data-place])'));
    // Spanning breaks the flow of the columns, which a table that nearly fits is not worth.
    for (const scale of ['0.92', '0.85'])
      tables = round(tables, (table) => table.style.setProperty('--shrink', scale));
    tables = round(tables, (table) => {
      table.style.removeProperty('--shrink');
      table.classList.remove('tight');
      if (!table.closest('.narrow, [data-place]')) (table.closest('.box') ?? table).classList.add('wide');
    });
    // A title must not stay behind in a column.
    for (const wide of all('.wide:not([data-place])').reverse()) {
      let title = wide.previousElementSibling;
      for (
        ;
        title?.matches('h2, h3, h4, h5, h6, .list-title, .bold-title');
        title = title.previousElementSibling
      )
        title.classList.add('wide');
    }
    // In the middle of a section, it would cut the columns in two. Under a heading, it starts them afresh.
    for (const wide of all(
      '.chapter > .wide:not([data-place], :is(h1, .wide:not(p)) + *, :is(h1, .wide:not(p)) + p.wide + *)',
    ))
      if (!typedWide.has(wide) && wide.matches('table, .box') && wide.nextElementSibling)
        wide.dataset.place = 'auto';
    tables = round(tables, (table) => table.classList.add('tight'));
  }
  for (let scale = 0.9; scale >= SMALLEST_SCALE - 0.01; scale -= 0.1) {
    tables = round(tables, (table) => table.style.setProperty('--shrink', scale.toFixed(1)));
  }
  const squeezed = round(tables, (table) => table.classList.add('squeezed'));
  const breaksShortWord = (cell: Element): boolean => {
    const range = document.createRange();
    range.selectNodeContents(cell);
    const [first, ...rest] = range.getClientRects();
    return (
      /^\S{2,6}$/.test(cell.textContent.trim()) && rest.some(({ top }) => top >= (first?.bottom ?? 0) - 2)
    );
  };
  const crushed = squeezed.filter(
    (table) =>
      !table.closest('[data-place="spread"]') && [...table.querySelectorAll('td')].some(breaksShortWord),
  );

  // A block that no page can hold would only be moved to the next, leaving a hole, and be broken there.
  const ruler = document.body.appendChild(document.createElement('div'));
  ruler.style.height = 'var(--text-height, 0)';
  const pageHeight = ruler.offsetHeight || Infinity;
  ruler.remove();
  const release = (node: Element): void => {
    if (!(node instanceof HTMLElement) || node.offsetHeight <= pageHeight) return;
    if (getComputedStyle(node).breakInside !== 'auto') node.style.breakInside = 'auto';
    for (const child of node.children) release(child);
  };
  for (const chapter of all('.chapter')) release(chapter);

  const isLonePicture = (node: HTMLElement): boolean =>
    node.matches('img, svg, .picture, .chart') ||
    (node.textContent.trim() === '' && !!node.querySelector('img, svg'));
  for (const node of all('.chapter > :is(p, img, svg, figure):not([data-place], .wide)'))
    if (node.getBoundingClientRect().height > TALL_PICTURE * pageHeight && isLonePicture(node))
      node.dataset.place = 'here';

  const cutOff = (node: HTMLElement): boolean => {
    const hidesRest = (): boolean => getComputedStyle(node).overflowY !== 'visible';
    if (node.scrollHeight > node.clientHeight + 2 && hidesRest()) return true;
    if (node.matches('[data-fits]')) return node.scrollWidth > node.clientWidth + 2;
    const edge = node.closest('[data-file]')?.getBoundingClientRect();
    const { left } = node.getBoundingClientRect();
    const room = node.closest('.wide, h1') ? document.body.clientWidth : (edge?.width ?? 0);
    const spills = left + node.scrollWidth > (edge?.left ?? 0) + room + 8 || left < (edge?.left ?? 0) - 8;
    return (
      node.clientWidth > 0 &&
      ((spills && !node.querySelector('.wide, h1')) ||
        (node.scrollWidth > node.clientWidth + 2 && hidesRest()))
    );
  };
  const clipped = all(
    '[data-line]:not(.picture[data-place].wide, .picture[data-place].wide *), [data-fits]',
  ).filter(cutOff);
  const innermost = clipped.filter(
    (node) => !clipped.some((inner) => inner !== node && node.contains(inner)) || node.dataset.fits,
  );
  return [...new Set([...innermost, ...crushed])].map((node) => ({
    isCrushed: !innermost.includes(node),
    file: node.closest<HTMLElement>('[data-file]')?.dataset.file ?? '',
    line: Number(node.dataset.line ?? 1),
    what: node.dataset.fits ?? node.tagName.toLowerCase(),
    mustFit: node.dataset.fits !== undefined,
    smallest: node.dataset.smallest,
  }));
}
