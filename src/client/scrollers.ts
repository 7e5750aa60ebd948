import { findAll } from './page.js';

/** Row labels wider than this share of their region would leave no room for the rest, so they wrap. */
const WIDEST_LABEL = 0.45;

const labelWidthIn = (region: Element): number =>
  region.querySelector<HTMLElement>('.rp-row-label')?.offsetWidth ?? 0;

function fit(regions: readonly HTMLElement[]): void {
  for (const region of regions) region.classList.remove('rp-narrowed');
  const measured = regions.map((region) => ({
    region,
    scrolls: region.scrollWidth > region.clientWidth,
    label: labelWidthIn(region),
    room: region.clientWidth,
  }));
  for (const { region, scrolls, label, room } of measured) {
    const width = Math.min(label, room * WIDEST_LABEL);
    region.tabIndex = scrolls ? 0 : -1;
    region.classList.toggle('rp-pinned', scrolls);
    region.classList.toggle('rp-narrowed', scrolls && width < label);
    region.style.setProperty('--label', `${width}px`);
    region.style.scrollPaddingLeft = scrolls ? `${width}px` : '';
  }
}

/** A table that scrolls keeps its row labels in view. One that fits need not be a stop for the Tab key. */
export function watchScrollers(text: HTMLElement): void {
  // Wrapping a label changes the region's height, which an observer may not do while it is being told of a change.
  const observer = new ResizeObserver((changes) =>
    requestAnimationFrame(() => fit(changes.map(({ target }) => target as HTMLElement))),
  );
  // Widths are wrong until the fonts have loaded.
  document.fonts.ready.then(() => {
    for (const region of findAll('.rp-scroll', text)) observer.observe(region);
  });
}

/** Scrolls the page, and any table around `element`, no further than it takes to show it. */
export function bringOnScreen(element: HTMLElement, block: ScrollLogicalPosition = 'nearest'): void {
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  const result = element.closest('.rp-rollable')?.querySelector<HTMLElement>('.rp-roller');
  // A table's Roll button stays at the top of the screen, and would cover it.
  if (result) element.style.scrollMarginTop = `${result.offsetHeight}px`;
  element.scrollIntoView({ block, inline: 'nearest' });
}
