import { findAll } from './page.js';

/** A table that fits has nothing to scroll, and need not be a stop for the Tab key. */
export function watchScrollers(text: HTMLElement): void {
  const observer = new ResizeObserver((changes) => {
    const regions = changes.map(({ target }) => target as HTMLElement);
    const scrolls = regions.map(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth);
    for (const [index, region] of regions.entries()) region.tabIndex = scrolls[index] ? 0 : -1;
  });
  // Widths are wrong until the fonts have loaded.
  document.fonts.ready.then(() => {
    for (const region of findAll('.rp-scroll', text)) observer.observe(region);
  });
}
