import type { Element, ElementContent, Root } from 'hast';
import { h } from 'hastscript';
import type { Report } from '../../diagnostics/report.js';
import { addClass, eachElement, hasClass, isElement } from '../../html/elements.js';
import { type Document, placeOf } from '../../markdown/document.js';
import type { IsStyled } from './own-classes.js';
import { isPlaceable, type Placement, placementOf } from './places.js';

const WIDTH = /(?:^|;)\s*width:([^;]*)/;
/** A picture, a tag, or braces with a class or art. */
const MAY_PLACE = /!\[|<[a-z]|\{[^}]{0,500}(?:\.|class|art)/i;
const isSpace = (node: ElementContent): boolean =>
  isElement(node, 'br') || (node.type === 'text' && node.value.trim() === '');

/** The picture that a node is, or that a link holds with nothing else. */
function pictureIn(node: ElementContent): Element | undefined {
  if (node.type !== 'element') return undefined;
  const [only, ...others] = node.tagName === 'a' ? node.children : [node];
  return others.length === 0 && isElement(only, 'img') ? only : undefined;
}

/** The caption of each picture whose title has markup. */
const captions = new WeakMap<ElementContent, ElementContent[]>();

/** Such a caption stands just before its picture, and is printed only if that becomes a figure. */
function takeCaptions(tree: Root): void {
  const isCaption = (node: ElementContent): node is Element =>
    isElement(node) && hasClass(node, 'rp-caption');
  eachElement(tree, (parent) => {
    if (!parent.children.some(isCaption)) return;
    for (const [index, node] of parent.children.entries())
      if (isCaption(node)) captions.set(parent.children[index + 1] ?? node, node.children);
    parent.children = parent.children.filter((node) => !isCaption(node));
  });
}

const isBeside = (placement: Placement | undefined): boolean => /^(left|right)$/.test(placement?.place ?? '');

function mark(node: Element, placement: Placement): void {
  Object.assign(node.properties, {
    dataPlace: placement.place,
    dataBleed: placement.bleeds ? '' : undefined,
  });
  if (!isBeside(placement)) addClass(node, 'wide');
}

/** The figure takes the picture's width, so that a caption keeps to it and text can run round both. */
function figureOf(content: Element, picture: Element, placement: Placement | undefined): Element {
  const { title, style = '', width: pixels } = picture.properties;
  const width = pixels ? `${pixels}px` : WIDTH.exec(String(style))?.[1];
  const words = captions.get(picture) ?? (title ? String(title) : undefined);
  const caption = words ? { ...h('figcaption', words), position: picture.position } : undefined;
  const figure = h('figure.picture', { style: width && `width:${width}`, role: 'group' });
  Object.assign(picture.properties, {
    title: undefined,
    width: undefined,
    style: [String(style).replace(WIDTH, ''), width && 'width:100%'].filter(Boolean).join(';') || undefined,
  });
  if (hasClass(picture, 'rp-opener')) addClass(figure, 'opener');
  if (placement) mark(figure, placement);
  else if (hasClass(picture, 'wide')) addClass(figure, 'wide');
  return { ...figure, children: caption ? [content, caption] : [content], position: picture.position };
}

/** Marks all that is to be placed, and makes a figure of each picture that has a place or a caption. */
export function placeFigures(
  document: Document,
  isStyled: IsStyled,
  report: Report,
  within: 'book' | 'handout' = 'book',
): void {
  const texts = [document, ...document.inserts].map(({ text }) => text);
  if (!texts.some((text) => MAY_PLACE.test(text))) return;
  const placed = (node: Element): Placement | undefined => {
    const asked = hasClass(node, 'rp-opener')
      ? { place: 'top', bleeds: true }
      : placementOf(node, isStyled, document, report);
    if (within === 'book' || !asked || (isBeside(asked) && !asked.bleeds)) return asked;
    const message = 'in a handout nothing bleeds or moves to an edge of the page';
    report.warn(placeOf(document, node), 'unplaced', message, 'use .left or .right, or give it no place');
    return isBeside(asked) ? { ...asked, bleeds: false } : undefined;
  };

  const unplaceable = (node: Element): Element => {
    const hint = 'a picture, table, chart, quotation or box can be placed: put these words in a :::sidebar';
    if (/^(p|[uod]l)$/.test(node.tagName) && placed(node))
      report.warn(placeOf(document, node), 'unplaced', 'a paragraph or list cannot be placed', hint);
    return node;
  };

  /** A figure cannot be in a paragraph. One that text runs round goes before it, and any other after. */
  const takeFigures = (paragraph: Element): Element[] => {
    const isAlone = paragraph.children.filter((node) => !isSpace(node)).length === 1;
    const [before, after]: [Element[], Element[]] = [[], []];
    const rest = paragraph.children.filter((node) => {
      const picture = pictureIn(node);
      const placement = picture && (placed(picture) ?? (isAlone ? placed(paragraph) : undefined));
      if (!picture || !(placement || (isAlone && picture.properties.title))) return true;
      (isBeside(placement) ? before : after).push(figureOf(node as Element, picture, placement));
      return false;
    });
    if (rest.length === paragraph.children.length) return [unplaceable(paragraph)];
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
      return [unplaceable(node)];
    });
  };
  if (texts.some((text) => text.includes('!['))) takeCaptions(document.tree);
  visit(document.tree);
}
