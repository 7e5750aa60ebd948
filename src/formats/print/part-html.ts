// A part is printed alone, but must come out as it would in the whole book. So it is given what it needs of the others.
import type { Element, Root } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { h, s } from 'hastscript';
import { eachElement, isElement } from '../../html/elements.js';
import { toHtml, wholePage } from '../../render/page-shell.js';
import type { Pages, Part } from '../../render/pages.js';
import { lowerTarget } from './inline-targets.js';

export interface PartHtml extends Part {
  html: string;
  /** The ids whose page numbers it prints. */
  cites: string[];
}

/** What a part holds, and what it refers to. */
interface Survey {
  ids: Map<string, Element>;
  links: Set<string>;
  /** Shapes, gradients and the like, which one drawing may borrow from another. */
  borrowed: Set<string>;
  cites: Set<string>;
  styles: Element[];
}

const rootOf = (children: Part['body']): Root => ({ type: 'root', children });

const borrowedIn = (text: string): string[] =>
  [...text.matchAll(/url\(["']?#([^"')]+)/g)].map(([, id]) => id as string);

function survey(body: Part['body']): Survey {
  const found: Survey = {
    ids: new Map(),
    links: new Set(),
    borrowed: new Set(),
    cites: new Set(),
    styles: [],
  };
  eachElement(rootOf(body), (node) => {
    const { id, href = node.properties.xLinkHref, dataPageOf } = node.properties;
    if (id !== undefined && !found.ids.has(String(id))) found.ids.set(String(id), node);
    if (typeof href === 'string' && href.startsWith('#'))
      found[node.tagName === 'a' ? 'links' : 'borrowed'].add(href.slice(1));
    if (dataPageOf !== undefined) found.cites.add(String(dataPageOf));
    if (node.tagName === 'style') found.styles.push(node);
    for (const value of Object.values(node.properties))
      if (typeof value === 'string' && value.includes('url('))
        for (const one of borrowedIn(value)) found.borrowed.add(one);
  });
  return found;
}

/** Gives the page that every part is shown in, and each part's body. */
export function htmlOfParts({ shell, parts, cited = [] }: Pages): { shell: string; parts: PartHtml[] } {
  const surveys = parts.map(({ body }) => survey(body));
  const elements = new Map(surveys.toReversed().flatMap(({ ids }) => [...ids]));
  // A <style> in one chapter styles them all.
  const sheets = surveys.flatMap(({ styles }) =>
    styles.map((style) => ({
      ...style,
      children: [{ type: 'text' as const, value: withPageCount(textOf(style)) }],
    })),
  );
  const css = withPageCount(shell.css);
  const allCss = css + sheets.map(textOf);
  const borrowedByCss = borrowedIn(allCss);
  const ends = endsStyledBy(allCss);
  const styledIds = new Set(allCss.match(/(?<=#)[\p{L}\d_-]+/gu));
  for (const id of new Set([...cited, ...surveys.flatMap(({ cites }) => [...cites])])) {
    const target = elements.get(id);
    if (target && !styledIds.has(id)) lowerTarget(target);
  }
  return {
    shell: wholePage({ ...shell, css, head: sheets, sources: "'self' data:", body: [] }),
    parts: parts.map((part, index) => {
      const { ids, links, borrowed, cites } = surveys[index] as Survey;
      const isElsewhere = (id: string): boolean => !ids.has(id) && elements.has(id);
      const wanted = new Set([...borrowed, ...borrowedByCss].filter(isElsewhere));
      // The set grows as it is worked through: a shape may use a gradient.
      for (const id of wanted)
        for (const next of survey([elements.get(id) as Element]).borrowed)
          if (isElsewhere(next)) wanted.add(next);
      const shapes = [...wanted].map((id) => elements.get(id));
      const extras = [
        ...(shapes.length > 0
          ? [s('svg', { ariaHidden: 'true', style: 'position:absolute;width:0;height:0' }, s('defs', shapes))]
          : []),
        // The browser prints a link only if its target is there, and a destination only if a link leads to it.
        h('div', { style: 'display:none!important' }, [
          ...[...links].filter(isElsewhere).map((id) => h('i', { id })),
          ...[...ids.keys()].map((id) => h('a', { href: `#${id}` })),
        ]),
      ];
      const unwanted = ends.filter((end) => !holdsEnd(parts, index, end));
      return {
        ...part,
        css: (part.css ?? '') + unwanted.map((end) => `${end}{display:none!important}`).join(''),
        html: toHtml(rootOf([...part.body, ...extras])),
        cites: [...cites],
      };
    }),
  };
}

const END_RULE =
  /(?<![\w.#-])(html|:root|body|main)(?:[.:[][^\s,{}]*?)?::?(before|after)\b[^{}]*\{([^{}]*)/gi;

/** What a style sheet puts before or after the whole text, such as `body::after`. A watermark is on every page. */
function endsStyledBy(css: string): string[] {
  const rules = [...css.matchAll(END_RULE)].map(([, holder = '', side = '', block = '']) => ({
    end: `${holder.replace(':root', 'html')}::${side}`.toLowerCase(),
    isFixed: /position\s*:\s*fixed/i.test(block),
  }));
  const ends = new Set(rules.map(({ end }) => end));
  return [...ends].filter((end) => !rules.some((rule) => rule.end === end && rule.isFixed));
}

function holdsEnd(parts: readonly Part[], index: number, end: string): boolean {
  const counts = ({ body }: Part): boolean => !end.startsWith('main') || isElement(body[0], 'main');
  return index === (end.endsWith('before') ? parts.findIndex(counts) : parts.findLastIndex(counts));
}

export const PAGE_COUNT = '--page-count';

/** The browser would count the pages of one part. */
const withPageCount = (css: string): string => css.replace(/\bcounter\(\s*pages\s*\)/g, `var(${PAGE_COUNT})`);
