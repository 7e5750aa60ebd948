import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import { imageSize } from 'image-size';
import type { Assets } from '../../book/assets/assets.js';
import { addClass, classesOf, eachElement, wordsOf } from '../../html/elements.js';
import { meaningOf } from '../../markdown/meaning.js';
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

const PIXELS_AN_EM = 16;
const CORE_TYPES: Record<string, string> = { png: 'image/png', jpg: 'image/jpeg', gif: 'image/gif' };

const isChart = (node: Element): boolean => classesOf(node).includes('chart-panel');

/** Charts and SVG lean on CSS that e-readers lack, so they go in as pictures. */
const drawingsIn = (nodes: readonly ElementContent[]): Element[] =>
  nodes.flatMap((node) => {
    if (node.type !== 'element') return [];
    return node.tagName === 'svg' || isChart(node) ? [node] : drawingsIn(node.children);
  });

/** The drawings, numbered by `data-drawing`, and a page that shows them in their surroundings. */
export function drawingsOf(
  parts: readonly Part[],
  metadata: Metadata,
  styles: Styles,
): { drawings: Element[]; html: string } {
  const drawings = parts.flatMap(({ nodes }) => drawingsIn(nodes));
  for (const [index, { properties }] of drawings.entries()) properties.dataDrawing = index;
  const body = parts
    .filter(({ nodes }) => drawingsIn(nodes).length > 0)
    .map(({ kind, nodes }) => h('section', { className: [kind] }, nodes));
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

/** The address of a picture that every e-reader shows, going by its bytes: a file's name may mislead. */
export function asCoreType(address: string, assets: Assets): string | undefined {
  const bytes = assets.files.get(address)?.bytes;
  try {
    const type = bytes && CORE_TYPES[imageSize(bytes).type ?? ''];
    return type && assets.add(bytes, type);
  } catch {
    return undefined;
  }
}

export function replacePicture(picture: Element, drawn: Drawn | undefined): void {
  const { properties } = picture;
  if (drawn) Object.assign(properties, { src: drawn.address, width: properties.width ?? drawn.width });
  else
    Object.assign(
      picture,
      h('span.missing-image', { id: properties.id?.toString() }, String(properties.alt)),
    );
}
