// Shows a sheet or a page of the handouts inside the book, for `::handout`.
import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Book } from '../../book/load.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { eachElement, hasClass, headingDepth } from '../../html/elements.js';
import type { Document } from '../../markdown/document.js';
import { type Meaning, meaningOf } from '../../markdown/meaning.js';
import { points } from '../../render/page-setup.js';
import type { Handout } from './handout.js';

/** About the share of the paper that a page's text takes. The handout's own margins may lie outside that. */
const TEXT_SHARE = { width: 0.8, height: 0.8 };
const HANDOUT_MARGIN = 30;

/** A copy that has no fields to fill in, and whose headings are none of the book's. */
function stillCopy(node: ElementContent): ElementContent[] {
  if (node.type !== 'element') return [{ ...node, position: undefined }];
  if (hasClass(node, 'field-place')) return [];
  const { dataFits, dataLine, ...properties } = node.properties;
  if (headingDepth(node) > 0) Object.assign(properties, { id: undefined, role: 'presentation' });
  return [{ ...node, properties, position: undefined, children: node.children.flatMap(stillCopy) }];
}

function handoutFor(
  { name, character }: Meaning & { kind: 'handout' },
  handouts: readonly Handout[],
): Handout | undefined {
  const family = handouts.filter((one) => one.family === name);
  const wanted = family.find((one) => one.name === (character === undefined ? name : `${name}-${character}`));
  if (wanted || family.length === 0) return wanted;
  const filled = family.slice(1).map((one) => one.name.slice(name.length + 1));
  throw new Problem('unknown-name', `${name} is not filled in for "${character}"`, {
    hint: suggest(character ?? '', filled, 'remove character='),
  });
}

/** Each page of a handout is scaled to fill a page of the book. Returns whether there was any. */
export function showHandouts(
  documents: readonly Document[],
  handouts: readonly Handout[],
  book: Book,
  report: Report,
): boolean {
  const { paper } = book.settings.data;
  const pageOf = ({ paper: own, family, kind }: Handout, leaf: ElementContent): Element => {
    const [width, height] = [own.width - 2 * HANDOUT_MARGIN, own.height - 2 * HANDOUT_MARGIN];
    const fit = (across: number, down: number): number =>
      Math.min(1, (paper.width * TEXT_SHARE.width) / across, (paper.height * TEXT_SHARE.height) / down);
    const isTurned = fit(height, width) > 1.2 * fit(width, height);
    const scale = isTurned ? fit(height, width) : fit(width, height);
    const style = `--page-width:${points(width)};--page-height:${points(height)};--handout-scale:${scale.toFixed(3)}`;
    const className = ['handout-page', 'handout', `handout-${family.replaceAll(' ', '-')}`, `kind-${kind}`];
    return h('div', { className: [...className, ...(isTurned ? ['turned'] : [])], style }, stillCopy(leaf));
  };
  const shown: [Element, Element][] = [];
  for (const { tree } of documents)
    eachElement(
      tree,
      (node, parent) => meaningOf(node)?.kind === 'handout' && shown.push([node, parent as Element]),
    );
  for (const [node, parent] of shown) {
    const meaning = meaningOf(node) as Meaning & { kind: 'handout' };
    const handout = report.attempt(meaning.place, () => handoutFor(meaning, handouts));
    const boxes = (handout?.nodes ?? []).map((leaf, index) => {
      const box = index === 0 ? node : { ...node, properties: { ...node.properties, id: undefined } };
      Object.assign(box.properties, {
        className: ['box', 'shown-handout', 'wide'],
        dataPlace: 'full-page',
        role: 'group',
        ariaLabel: handout?.label,
      });
      return Object.assign(box, { children: [pageOf(handout as Handout, leaf)] });
    });
    // A heading just above it goes with it, and is not left at the foot of the page before.
    const at = parent.children.indexOf(node);
    const above = parent.children.findLastIndex((other, index) => index < at && other.type === 'element');
    const title = parent.children[above];
    parent.children.splice(at, 1, ...boxes);
    if (title?.type === 'element' && headingDepth(title) > 1)
      boxes[0]?.children.unshift(...parent.children.splice(above, 1));
  }
  return shown.length > 0;
}
