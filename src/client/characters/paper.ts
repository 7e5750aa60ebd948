// The book's own sheet, laid out as in its PDF. A shadow tree keeps its styles and the page's apart.
import { shrinkToFit } from '../../pdf/browser/shrink.js';
import { findAll } from '../page.js';
import type { Sheet } from './game.js';

const overflows = (node: Element): boolean =>
  node.scrollHeight > node.clientHeight + 1 || node.scrollWidth > node.clientWidth + 1;

/** A picture that the page shows twice is stored in one of the page's own rules. */
function sharedPictures(pages: ParentNode): string {
  const names = findAll('img[data-picture]', pages).map(
    ({ dataset }) => `img[data-picture="${dataset.picture}"]`,
  );
  return [...(names.length > 0 ? (document.styleSheets[0]?.cssRules ?? []) : [])]
    .filter((rule) => rule instanceof CSSStyleRule && names.includes(rule.selectorText))
    .map(({ cssText }) => cssText)
    .join('');
}

/** A new element in `holder` with a shadow tree, whose styles are those of a template of the page. */
export function shadowIn(holder: HTMLElement, styles: HTMLTemplateElement, pages: ParentNode): ShadowRoot {
  const root = holder.appendChild(document.createElement('div')).attachShadow({ mode: 'open' });
  const pictures = Object.assign(document.createElement('style'), { textContent: sharedPictures(pages) });
  root.append(styles.content.cloneNode(true), pictures);
  return root;
}

export class Paper {
  readonly root: ShadowRoot;
  readonly body = document.createElement('rp-body');

  constructor(
    holder: HTMLElement,
    readonly sheet: Sheet,
  ) {
    const styles = findAll<HTMLTemplateElement>('template.rp-paper-style')[sheet.style];
    this.root = shadowIn(holder, styles as HTMLTemplateElement, sheet.pages);
    const html = this.root.appendChild(document.createElement('rp-html'));
    html.classList.add('rp-root', ...sheet.classes);
    html.append(this.body);
    this.body.style.setProperty('--rp-rem', getComputedStyle(html).fontSize);
    this.reset();
  }

  reset(): void {
    this.body.replaceChildren(this.sheet.pages.cloneNode(true));
  }

  /** Shrinks each text to its box, and lengthens a page that has gained rows. Returns the boxes that are still too full. */
  fit(): HTMLElement[] {
    const leaves = findAll('.leaf', this.body);
    for (const leaf of leaves) leaf.classList.remove('rp-longer');
    for (const leaf of leaves.filter(overflows)) leaf.classList.add('rp-longer');
    shrinkToFit(this.body);
    return findAll('.field-box:has(> .field-value)', this.body).filter(overflows);
  }
}
