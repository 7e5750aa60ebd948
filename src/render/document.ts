import { eachElement } from '../html/elements.js';
import type { BookContext, Document } from '../markdown/document.js';
import { meaningOf } from '../markdown/meaning.js';
import { markAttribution } from './attributions.js';
import { drawChart } from './charts/draw.js';
import { settleArt } from './placement/art.js';
import { embedStyles } from './styles/embed-styles.js';
import { drawSymbols } from './symbols/in-text.js';

/** Adds to a resolved document what only its looks need: the drawings of its charts and icons, and its styles' files. */
export function renderDocument(document: Document, context: BookContext): void {
  settleArt(document.tree);
  eachElement(document.tree, (node) => {
    const meaning = meaningOf(node);
    if (meaning?.kind === 'chart') node.children.push(drawChart(meaning.chart));
    if (node.tagName === 'blockquote') markAttribution(node);
  });
  drawSymbols(document.tree, context);
  embedStyles(document.tree, document, context);
}
