import { findAll, targetOf } from './page.js';

/** A heading becomes current once it has scrolled above this fraction of the window's height. */
const REACHED = 0.25;

const foldsAround = (link: Element | null | undefined): HTMLDetailsElement[] => {
  const fold = link?.closest('details');
  return fold ? [fold, ...foldsAround(fold.parentElement)] : [];
};

/** Highlights the current section in the menu, expands its parents, and shows its title in the bar. */
export function markCurrentSection(menu: HTMLElement): void {
  const sections = findAll('a', menu).flatMap((link) => {
    const heading = targetOf(link);
    return heading ? { link, heading } : [];
  });
  const where = document.getElementById('rp-where');
  let current: HTMLElement | undefined;
  let unfolded: HTMLDetailsElement[] = [];

  function lastReached(): HTMLElement | undefined {
    const isAbove = (heading: Element | undefined, line: number): boolean =>
      (heading?.getBoundingClientRect().top ?? 0) <= line;
    // A short section that was jumped to stays current, though the next heading is close below it.
    const chosen = sections.find(({ heading }) => `#${encodeURIComponent(heading.id)}` === location.hash);
    const atEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 1;
    const line = innerHeight * (atEnd && scrollY > 0 ? 1 : REACHED);
    if (chosen && !isAbove(chosen.heading, 0) && isAbove(chosen.heading, line)) return chosen.link;
    let [low, high] = [0, sections.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (isAbove(sections[middle]?.heading, line)) low = middle + 1;
      else high = middle;
    }
    return sections[low - 1]?.link;
  }

  function update(): void {
    const link = lastReached();
    if (link === current) return;
    current?.removeAttribute('aria-current');
    current = link;
    link?.setAttribute('aria-current', 'location');
    if (where) where.textContent = link?.textContent ?? '';
    // Collapses only what this script expanded, and not what the reader did.
    for (const fold of unfolded) fold.open = false;
    unfolded = foldsAround(link?.nextElementSibling ?? link).filter((fold) => !fold.open);
    for (const fold of unfolded) fold.open = true;
    const [box, frame] = [link?.getBoundingClientRect(), menu.getBoundingClientRect()];
    if (box && (box.top < frame.top || box.bottom > frame.bottom))
      menu.scrollTop += box.top - frame.top - frame.height / 3;
  }

  for (const event of ['scroll', 'resize', 'hashchange']) addEventListener(event, update, { passive: true });
  update();
}
