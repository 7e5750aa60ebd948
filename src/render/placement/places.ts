import { distance } from 'fastest-levenshtein';
import type { Element } from 'hast';
import type { Report } from '../../diagnostics/report.js';
import { classesOf, hasClass } from '../../html/elements.js';
import { type Document, placeOf } from '../../markdown/document.js';
import type { IsStyled } from './own-classes.js';

const PLACES = ['top', 'bottom', 'full-page', 'spread', 'left', 'right'];
const CLASSES = [...PLACES, 'bleed'];

/** Where its classes put something. `auto` is whichever edge of a page comes next. */
export interface Placement {
  place: string;
  bleeds: boolean;
}

export const isPlaceable = (node: Element): boolean =>
  /^(img|table|figure|blockquote)$/.test(node.tagName) || hasClass(node, 'box');

/** A short word is too easily near another. */
const meantBy = (typed: string): string | undefined =>
  CLASSES.find((name) => name.length > 4 && name !== 'right' && distance(typed.toLowerCase(), name) === 1);

export function placementOf(
  node: Element,
  isStyled: IsStyled,
  document: Document,
  report: Report,
): Placement | undefined {
  const typed = classesOf(node).filter(
    (name) => (CLASSES.includes(name.toLowerCase()) || meantBy(name)) && !isStyled(node, name),
  );
  const warn = (message: string, hint: string): void =>
    report.warn(placeOf(document, node), 'unplaced', message, hint);
  for (const name of typed.filter(meantBy))
    warn(`.${name} places nothing`, `did you mean .${meantBy(name)}?`);
  const names = typed.map((name) => name.toLowerCase());
  const [place, other] = new Set(names.filter((name) => PLACES.includes(name)));
  if (other) warn(`this cannot be both .${place} and .${other}, so it is .${place}`, 'give it one place');
  const bleeds = names.includes('bleed');
  return place || bleeds ? { place: place ?? 'auto', bleeds } : undefined;
}
