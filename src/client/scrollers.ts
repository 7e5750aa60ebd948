import { findAll } from './page.js';

/** Row labels wider than this share of their region would leave no room for the rest. */
const WIDEST_LABEL = 0.55;

const labelWidthIn = (region: Element): number =>
  region.querySelector<HTMLElement>('.rp-row-label')?.offsetWidth ?? 0;

/** A table that scrolls keeps its row labels in view. One that fits need not be a stop for the Tab key. */
export function watchScrollers(text: HTMLElement): void {
  const observer = new ResizeObserver((changes) => {
    const measured = changes.map(({ target }) => ({
      region: target as HTMLElement,
      scrolls: target.scrollWidth > target.clientWidth,
      label: labelWidthIn(target),
      room: target.clientWidth,
    }));
    for (const { region, scrolls, label, room } of measured) {
      const pinned = scrolls && label <= room * WIDEST_LABEL;
      region.tabIndex = scrolls ? 0 : -1;
      region.classList.toggle('rp-pinned', pinned);
      region.style.scrollPaddingLeft = pinned ? `${label}px` : '';
    }
  });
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
