import type { Element, ElementContent, Root } from 'hast';
import { h } from 'hastscript';
import type { Report } from '../../diagnostics/report.js';
import { addClass, classesOf, isElement } from '../../html/elements.js';
import type { Document } from '../../markdown/document.js';
import type { IsStyled } from './own-classes.js';
import { isPlaceable, type Placement, placementOf } from './places.js';

const WIDTH = /(?:^|;)\s*width:([^;]*)/;
const isSpace = (node: ElementContent): boolean =>
  isElement(node, 'br') || (node.type === 'text' && node.value.trim() === '');

/** The picture that a node is, or that a link holds with nothing else. */
function pictureIn(node: ElementContent): Element | undefined {
  if (node.type !== 'element') return undefined;
  const [only, ...others] = node.tagName === 'a' ? node.children : [node];
  return others.length === 0 && isElement(only, 'img') ? only : undefined;
}

function mark(node: Element, { place, bleeds }: Placement): void {
  Object.assign(node.properties, { dataPlace: place, dataBleed: bleeds ? '' : undefined });
  if (place !== 'left' && place !== 'right') addClass(node, 'wide');
}

/** The figure takes the picture's width, so that a caption keeps to it and text can run round both. */
function figureOf(content: Element, picture: Element, placement: Placement | undefined): Element {
  const { title, style = '', width: pixels } = picture.properties;
  const width = pixels ? `${pixels}px` : WIDTH.exec(String(style))?.[1];
  const caption = title ? { ...h('figcaption', String(title)), position: picture.position } : undefined;
  const figure = h('figure.picture', { style: width && `width:${width}`, role: 'group' });
  Object.assign(picture.properties, {
    title: undefined,
    width: undefined,
    style: [String(style).replace(WIDTH, ''), width && 'width:100%'].filter(Boolean).join(';') || undefined,
  });
  if (classesOf(picture).includes('rp-opener')) addClass(figure, 'opener');
  if (placement) mark(figure, placement);
  else if (classesOf(picture).includes('wide')) addClass(figure, 'wide');
  return { ...figure, children: caption ? [content, caption] : [content], position: picture.position };
}

/** Marks all that is to be placed, and makes a figure of each picture that has a place or a caption. */
export function placeFigures(document: Document, isStyled: IsStyled, report: Report): void {
  const placed = (node: Element): Placement | undefined =>
    classesOf(node).includes('rp-opener')
      ? { place: 'top', bleeds: true }
      : placementOf(node, isStyled, document, report);

  /** A figure cannot be in a paragraph. One that text runs round goes before it, and any other after. */
  const takeFigures = (paragraph: Element): Element[] => {
    const isAlone = paragraph.children.filter((node) => !isSpace(node)).length === 1;
    const [before, after]: [Element[], Element[]] = [[], []];
    const rest = paragraph.children.filter((node) => {
      const picture = pictureIn(node);
      const placement = picture && placed(picture);
      if (!picture || !(placement || (isAlone && picture.properties.title))) return true;
      const isBeside = /^(left|right)$/.test(placement?.place ?? '');
      (isBeside ? before : after).push(figureOf(node as Element, picture, placement));
      return false;
    });
    if (rest.length === paragraph.children.length) return [paragraph];
    paragraph.children = rest;
    return [...before, ...(rest.every(isSpace) ? [] : [paragraph]), ...after];
  };

  const visit = (parent: Root | Element): void => {
    parent.children = (parent.children as ElementContent[]).flatMap((node): ElementContent[] => {
      if (!isElement(node) || node.tagName === 'svg') return [node];
      if (node.tagName === 'p') return takeFigures(node);
      const picture = pictureIn(node);
      const placement = picture ? placed(picture) : isPlaceable(node) ? placed(node) : undefined;
      if (picture) return [placement ? figureOf(node, picture, placement) : node];
      if (placement) mark(node, placement);
      visit(node);
      return [node];
    });
  };
  visit(document.tree);
}
