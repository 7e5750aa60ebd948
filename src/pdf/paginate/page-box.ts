export type Side = 'left' | 'right';

/** The paper, with any bleed, and the margins round its text. All are in CSS pixels. */
export interface PageBox {
  paperWidth: number;
  paperHeight: number;
  bleed: number;
  top: number;
  right: number;
  bottom: number;
  left: number;
  width: number;
  height: number;
}

export const heightOf = (node: Element): number => node.getBoundingClientRect().height;

export const px = (length: number): string => `${length}px`;

function pageRulesIn(rules: CSSRuleList): CSSPageRule[] {
  return [...rules].flatMap((rule) => {
    if (rule instanceof CSSPageRule) return rule;
    const applies = rule instanceof CSSMediaRule && matchMedia(rule.conditionText).matches;
    return applies ? pageRulesIn(rule.cssRules) : [];
  });
}

/** A script cannot ask for the page's margins, so its rules are tried on an element. */
export function pageBoxOf(name: string, side: Side): PageBox {
  const rules = [...document.styleSheets].flatMap(({ cssRules }) => pageRulesIn(cssRules));
  const paper = document.documentElement.appendChild(document.createElement('div'));
  paper.style.cssText = `position:absolute;display:grid;padding-left:var(--bleed);
    width:calc(var(--page-width) + 2 * var(--bleed));height:calc(var(--page-height) + 2 * var(--bleed))`;
  const bleed = Number.parseFloat(getComputedStyle(paper).paddingLeft);
  paper.style.padding = '0';
  const page = paper.appendChild(document.createElement('div'));
  page.style.cssText = ['', `:${side}`, name, `${name}:${side}`]
    .flatMap((selector) => rules.filter(({ selectorText }) => selectorText === selector))
    .map(({ style }) => style.cssText)
    .join('');
  const area = page.appendChild(document.createElement('div'));
  area.style.height = '100%';
  const [outer, inner] = [paper.getBoundingClientRect(), area.getBoundingClientRect()];
  paper.remove();
  // So the browser rounds it, and lines must break as they do on its own pages.
  const width = Math.ceil(inner.width);
  return {
    paperWidth: outer.width,
    paperHeight: outer.height,
    bleed,
    top: inner.top - outer.top,
    right: outer.right - inner.left - width,
    bottom: outer.bottom - inner.bottom,
    left: inner.left - outer.left,
    width,
    height: inner.height,
  };
}

/** The edges that something on a page bleeds off. It may always reach the sides. */
export interface Bleeds {
  top: boolean;
  bottom: boolean;
}

export const bleedPageName = ({ top, bottom }: Bleeds): string =>
  `bleed${top ? '-top' : ''}${bottom ? '-bottom' : ''}`;

/** Chromium draws nothing in a page's margins, so a page that bleeds has none there, and no running head either. */
export function bleedPageRule(bleeds: Bleeds, side: Side, box: PageBox): string {
  const marginBoxes = (['top', 'bottom'] as const).map((edge) =>
    bleeds[edge]
      ? ['left', 'center', 'right'].map((box) => `@${edge}-${box}{content:none!important}`).join('')
      : `@${edge}-left{margin-left:${px(box.left)}}@${edge}-right{margin-right:${px(box.right)}}`,
  );
  const margins = [bleeds.top ? 0 : box.top, 0, bleeds.bottom ? 0 : box.bottom, 0].map(px).join(' ');
  return `@page ${bleedPageName(bleeds)}:${side}{margin:${margins}!important;padding:0;border:0;${marginBoxes.join('')}}`;
}
