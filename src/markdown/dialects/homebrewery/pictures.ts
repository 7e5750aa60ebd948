// A picture that was placed by hand becomes the nearest of Rulepress's floats.
import type { Element, Image, Parent, RootContent } from 'mdast';
import { element } from '../../nodes.js';
import { addProperties, at } from '../dialect.js';
import { childrenOf, wordsIn } from './groups.js';
import { has, type Tags, tagsWith } from './text/tags.js';

/** A brew's page and column, in pixels. */
const [PAGE_WIDTH, PAGE_HEIGHT, COLUMN] = [816, 1056, 330];
const PIXELS: Record<string, number> = {
  '': 1,
  px: 1,
  in: 96,
  cm: 37.8,
  mm: 3.78,
  pt: 4 / 3,
  em: 13,
  rem: 13,
};

/** A picture that has left the text. */
export interface Art {
  picture: Image;
  place: 'top' | 'bottom' | 'left' | 'right';
  /** In a brew's pixels. */
  width: number;
}

function pixels(typed: string | undefined, whole: number): number | undefined {
  const [, amount, unit = ''] = /^(-?[\d.]+)\s*(%|[a-z]*)/.exec(typed ?? '') ?? [];
  const length = Number(amount) * (unit === '%' ? whole / 100 : (PIXELS[unit] ?? Number.NaN));
  return Number.isFinite(length) ? length : undefined;
}

const isMasked = (tags: Tags): boolean => has(tags, /^imageMask/);
const isPlaced = (tags: Tags): boolean =>
  /^(absolute|fixed)/.test(tags.styles.position ?? '') || isMasked(tags) || has(tags, /^(cover-image|bg)$/);

function artFor(picture: Image, tags: Tags): Art {
  const { styles, attributes } = tags;
  const height = pixels(styles.height ?? attributes.height, PAGE_HEIGHT);
  const width = pixels(styles.width ?? attributes.width, PAGE_WIDTH) ?? height ?? PAGE_WIDTH;
  /** Whether its middle is in the first half of the page. */
  const leads = (start: string, end: string, size: number, whole: number): boolean => {
    const [before, after] = [pixels(styles[start], whole), pixels(styles[end], whole)];
    return (before ?? (after === undefined ? 0 : whole - after - size)) + size / 2 <= whole / 2;
  };
  if (width < 0.55 * PAGE_WIDTH && !isMasked(tags))
    return { picture, width, place: leads('left', 'right', width, PAGE_WIDTH) ? 'left' : 'right' };
  const isHigh = isMasked(tags)
    ? !styles['--offsety']?.startsWith('-')
    : leads('top', 'bottom', Math.min(height ?? width / 2, PAGE_HEIGHT / 2), PAGE_HEIGHT);
  return { picture, width, place: isHigh ? 'top' : 'bottom' };
}

/** Beside the text, a picture leaves at least half of the column. */
const besideWidth = (width: number): string =>
  `${Math.max(5, Math.min(50, Math.round((100 * width) / COLUMN)))}%`;

/** Sizes a picture that stays where it was typed. */
function keptInText(picture: Image, tags: Tags): Element {
  const { styles, attributes } = tags;
  const [width, height] = [styles.width ?? attributes.width, styles.height ?? attributes.height];
  const wraps = has(tags, /^wrapLeft$/) ? 'right' : has(tags, /^wrapRight$/) ? 'left' : undefined;
  const side = /^(left|right)/.exec(styles.float ?? attributes.align ?? '')?.[0] ?? wraps;
  const wide = pixels(width, COLUMN);
  if (side) addProperties(picture, { className: [side], width: wide && besideWidth(wide) });
  else if (wide) addProperties(picture, { width: width?.endsWith('%') ? width : Math.round(wide) });
  else if (pixels(height, PAGE_HEIGHT)) addProperties(picture, { height: pixels(height, PAGE_HEIGHT) });
  return at(picture, element('span', {}, [picture], { kind: 'art' }));
}

/** Takes the pictures that were placed by hand out of a node. Each has the tags of the wordless groups around it. */
export function takeArt(parent: Parent, outer = tagsWith({}), found: Art[] = []): Art[] {
  parent.children = parent.children.flatMap((node): RootContent | [] => {
    if (node.type === 'image') {
      // The other tool's own emblem and stains are part of its theme.
      if (/naturalCritLogo/i.test(node.url) || has(outer, /^(watercolor|inkblot)/)) return [];
      if (node.url.startsWith('/assets/')) node.url = `https://homebrewery.naturalcrit.com${node.url}`;
      if (!isPlaced(outer)) return keptInText(node, outer);
      found.push(artFor(node, outer));
      return [];
    }
    const own = node.type === 'brewGroup' && wordsIn(node) === '' ? node.tags : undefined;
    const tags = own && {
      classes: [...outer.classes, ...own.classes],
      styles: { ...outer.styles, ...own.styles },
      attributes: own.attributes,
    };
    if (childrenOf(node).length > 0) takeArt(node as Parent, tags ?? outer, found);
    return node;
  });
  return found;
}

/** A picture in a paragraph of its own, which is dropped if the picture is missing. */
export const artBlock = (picture: Image): Element =>
  at(picture, element('p', {}, [picture], { kind: 'art' }));

export function floatFor({ picture, place, width }: Art, fillsPage = false): RootContent {
  const isBeside = !fillsPage && /^(left|right)$/.test(place);
  addProperties(picture, {
    className: [fillsPage ? 'full-page' : place],
    width: isBeside ? besideWidth(width) : undefined,
  });
  return artBlock(picture);
}

/** The first of the largest, since a mask or a stain is laid over its picture. */
export const mainArt = (all: readonly Art[]): Art | undefined =>
  all.find(({ width }) => width >= 0.8 * PAGE_WIDTH) ?? [...all].sort((a, b) => b.width - a.width)[0];
