import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { addClass, eachElement, hasClass, wordsOf } from '../../html/elements.js';
import { isKind, meaningOf } from '../../markdown/meaning.js';
import { isDecoration } from '../../markdown/pictures.js';
import type { Metadata } from '../../render/manuscript/metadata.js';
import { wholePage } from '../../render/page-shell.js';
import type { Styles } from '../../render/styles/styles.js';
import type { Part } from './parts.js';

/** A picture made by the browser, and its width in CSS pixels. */
export interface Drawn {
  address: string;
  width: number;
}

/** The picture that stands for one of the book's files. Only a drawn one has a width. */
export type Copy = Pick<Drawn, 'address'> & Partial<Drawn>;

const PIXELS_AN_EM = 16;

const isChart = (node: Element): boolean => hasClass(node, 'chart-panel');

/** Charts and SVG in the text lean on CSS that e-readers lack, so they go in as pictures. Icons and dice need none. */
const drawingsIn = (nodes: readonly ElementContent[]): Element[] =>
  nodes.flatMap((node) => {
    if (node.type !== 'element' || isKind(node, 'symbol')) return [];
    return node.tagName === 'svg' || isChart(node) ? [node] : drawingsIn(node.children);
  });

/**
 * The drawings, numbered by `data-drawing`, and a page that shows them in their surroundings.
 * It also shows `files`, numbered by `data-file-drawing`. With an empty `alt`, a damaged one takes no room.
 */
export function drawingsOf(
  parts: readonly Part[],
  files: readonly string[],
  metadata: Metadata,
  styles: Styles,
): { drawings: Element[]; html: string } {
  const drawings = parts.flatMap(({ nodes }) => drawingsIn(nodes));
  for (const [index, { properties }] of drawings.entries()) properties.dataDrawing = index;
  const body = parts
    .filter(({ nodes }) => drawingsIn(nodes).length > 0)
    .map(({ kind, nodes }) => h('section', { className: [kind] }, nodes));
  body.push(
    ...files.map((src, index) => h('div.file-drawing', [h('img', { src, alt: '', dataFileDrawing: index })])),
  );
  const css = styles.css('drawing');
  return {
    drawings,
    html: wholePage({ ...metadata, sources: "'self' data:", classes: ['drawings'], css, body }),
  };
}

/** Turns a drawing into its picture, or into its words if it has no size. */
export function replaceDrawing(drawing: Element, drawn: Drawn | undefined): void {
  const [labels, lettering]: [string[], string[]] = [[], []];
  eachElement({ type: 'root', children: [drawing] }, (node) => {
    if (node.properties.ariaLabel) labels.push(String(node.properties.ariaLabel));
    if (/^(title|desc)$/.test(node.tagName)) labels.push(wordsOf(node));
    if (node.tagName === 'text' && !isChart(drawing)) lettering.push(wordsOf(node));
  });
  const alt = [...labels, ...lettering].join(' ');
  const id = drawing.properties.id?.toString();
  const picture = drawn && h('img', { id, src: drawn.address, alt });
  if (picture) {
    addClass(picture, isChart(drawing) ? 'chart-picture' : 'drawing');
    if (labels.length === 0 && !isDecoration(drawing)) addClass(picture, 'undescribed');
    picture.properties.style = `width:${(drawn.width / PIXELS_AN_EM).toFixed(2)}em`;
  }
  Object.assign(drawing, picture ?? h('span', { id }, lettering.join(' ')));
}

/** Gives a picture an `alt`, and marks one that should say something and does not. */
export function ensureAlt(picture: Element): void {
  const [{ alt, ariaLabel }, meaning] = [picture.properties, meaningOf(picture)];
  if (meaning?.kind === 'picture' && !meaning.described) addClass(picture, 'undescribed');
  picture.properties.alt = alt || ariaLabel || '';
}

/** Gives an `img` its copy for the EPUB, or turns it into its description. */
export function replacePicture(picture: Element, copy: Copy | undefined): void {
  const { properties } = picture;
  if (!copy) {
    Object.assign(
      picture,
      h('span.missing-image', { id: properties.id?.toString() }, String(properties.alt)),
    );
    return;
  }
  properties.src = copy.address;
  // What the browser drew has several pixels to a CSS pixel, so it needs a size.
  if (copy.width && !/(^|;)\s*height:/.test(String(properties.style)))
    properties.width ??= Math.round(copy.width);
}
