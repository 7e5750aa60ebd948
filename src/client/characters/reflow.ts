// A sheet for a narrow screen: its words and boxes in their order, without the styles that tie them to paper.
// Measuring the paper tells what belongs side by side, whatever CSS the author used to put it there.

/** In pixels on paper. A row this narrow fits a phone as it is, and a box this wide can hold its own label. */
const NARROW_ROW = 400;
const WIDE_BOX = 120;

const FIELDS = '.field, .track, .clock, .tick, .field-box, .tick-box';
const ART = 'style, .rp-extras, .rules, img:not(.rp-symbol-picture), svg:not(.rp-symbol)';

const widthOf = (node: Element): number => node.getBoundingClientRect().width;

/** A field that lies over a picture takes its meaning from it, so without the picture it needs its label. */
function isOverArt(node: Element | null): boolean {
  if (!node || node.matches('.leaf, .flowing')) return false;
  return getComputedStyle(node).position === 'absolute' || isOverArt(node.parentElement);
}

function labelField(field: Element, copy: HTMLElement): void {
  const box = copy.querySelector<HTMLElement>('[data-field]');
  if (!box || copy.querySelector('.field-label, .tick-label')) return;
  const { label = '', step } = box.dataset;
  if (isOverArt(field) || step) {
    const textContent = step ? label.replace(/ \d+$/, '') : label;
    copy.prepend(Object.assign(document.createElement('span'), { className: 'field-label', textContent }));
  } else if (widthOf(field) >= WIDE_BOX) box.dataset.hint = 'yes';
}

function markRow(node: Element, copy: HTMLElement, children: Map<Element, HTMLElement>): void {
  const places = [...children.keys()].map((child) => child.getBoundingClientRect());
  const beside = places.slice(1).map(({ left }, index) => left >= (places[index] as DOMRect).right - 1);
  if (!beside.includes(true)) return void copy.classList.add('rp-stack');
  copy.classList.add(widthOf(node) <= NARROW_ROW && !beside.includes(false) ? 'rp-line' : 'rp-wrap');
  for (const [child, own] of children) own.style.setProperty('--rp-width', `${Math.round(widthOf(child))}`);
}

function inScroller(table: HTMLElement): HTMLElement {
  const region = Object.assign(document.createElement('div'), { className: 'rp-scroll', tabIndex: 0 });
  region.append(table);
  return region;
}

/** `node` must be laid out on paper. */
export function reflowed(node: Element): HTMLElement | undefined {
  const { display } = getComputedStyle(node);
  if (display === 'none' || node.matches(ART)) return undefined;
  if (node.matches('svg')) return node.cloneNode(true) as HTMLElement;
  const copy = node.cloneNode(false) as HTMLElement;
  // The variables place a clock's segments.
  for (const property of [...copy.style]) if (!property.startsWith('--')) copy.style.removeProperty(property);
  const children = new Map<Element, HTMLElement>();
  for (const child of node.childNodes) {
    const own = child instanceof Element ? reflowed(child) : child.cloneNode();
    if (own) copy.append(own);
    if (child instanceof Element && own instanceof HTMLElement) children.set(child, own);
  }
  if (node.matches('.field, .track, .clock, .tick')) labelField(node, copy);
  if (node.closest(FIELDS)) return copy;
  if (/flex|grid/.test(display)) markRow(node, copy, children);
  else if (display === 'block') copy.classList.add('rp-block');
  return node.matches('table') ? inScroller(copy) : copy;
}
