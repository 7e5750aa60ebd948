// The part of the web edition in which a player makes a character. It is drawn from the blank sheets.
import type { Element, ElementContent } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { h } from 'hastscript';
import type { Book } from '../../../book/load.js';
import { classesOf, hasClass } from '../../../html/elements.js';
import { makerPhrases } from '../../../locale/phrases/characters.js';
import type { RenderContext } from '../../../render/context.js';
import { pageVariables } from '../../../render/page-setup.js';
import type { Styles } from '../../../render/styles/styles.js';
import type { Templates } from '../../../render/templates/templates.js';
import { type Handout, handoutPages } from '../../handouts/handout.js';
import type { MakerData } from './maker-data.js';
import { creationFor, readyMadeFor } from './published.js';
import { forShadow } from './sheet-css.js';

export interface Maker {
  /** The dialog, and the sheets with their styles. */
  nodes: ElementContent[];
  data: MakerData;
  /** Its creation rules are in rules.ts. */
  isCoded: boolean;
}

/** A copy without what only a PDF has: the places of its form's fields, links, and the book's page numbers. */
function webCopy(node: ElementContent): ElementContent[] {
  if (node.type !== 'element') return [node];
  if (classesOf(node).some((name) => name === 'field-place' || name === 'page-note')) return [];
  const { dataFile, dataLine, style, ...properties } = node.properties;
  if (node.tagName === 'a' && String(properties.href).startsWith('#')) properties.href = undefined;
  if (typeof style === 'string') properties.style = forShadow(style);
  const children: ElementContent[] =
    node.tagName === 'style'
      ? [{ type: 'text', value: forShadow(textOf(node)) }]
      : node.children.flatMap(webCopy);
  return [{ ...node, properties, children }];
}

const fieldNames = ({ fields }: Handout): string[] => fields.map(({ path }) => path.join('.'));

const INERT = 'rp-inert';

/** The script takes its copies from these. They become templates once their pictures are in place. */
const inert = (className: string, children: ElementContent[]): Element =>
  h('div', { className: [INERT, className] }, children);

const styleOf = (className: string, css: string): Element =>
  inert(className, [h('style', css.replaceAll('</', '<\\/'))]);

export function sealMaker(nodes: readonly ElementContent[]): void {
  for (const node of nodes) {
    if (node.type !== 'element' || !hasClass(node, INERT)) continue;
    Object.assign(node, {
      tagName: 'template',
      children: [],
      content: { type: 'root', children: node.children },
    });
  }
}

export interface MakerSetup {
  book: Book;
  title: string;
  handouts: readonly Handout[];
  templates: Templates;
  styles: Styles;
  context: RenderContext;
}

/** Undefined if the book has no sheet with a field. */
export function makerFor({
  book,
  title,
  handouts,
  templates,
  styles,
  context,
}: MakerSetup): Maker | undefined {
  const sheets = handouts.filter(
    (one) => one.kind === 'sheet' && one.web && one.name === one.family && fieldNames(one).length > 0,
  );
  if (sheets.length === 0) return undefined;
  const fields = sheets.flatMap(fieldNames);
  const phrases = makerPhrases(context.language);
  const papers = sheets.map(({ paper }) => styles.css('handout', pageVariables({ paper })));
  const distinct = [...new Set(papers)];
  const { creation, isCoded } = creationFor(book, fields, context);
  const builtIn = (...names: string[]): string =>
    names.map((name) => forShadow(styles.builtIn(name))).join('');
  return {
    nodes: [
      ...templates.fill(context.template('web-characters.hbs'), { words: context.words, phrases }),
      ...sheets.map(({ nodes }) => inert('rp-sheet', nodes.flatMap(webCopy))),
      ...distinct.map((css) => styleOf('rp-paper-style', forShadow(css) + builtIn('web-sheet'))),
      styleOf('rp-list-style', builtIn('fields', 'web-sheet', 'web-sheet-list')),
    ],
    data: {
      book: title,
      phrases,
      sheets: sheets.map((sheet, index) => ({
        name: sheet.name,
        title: sheet.label,
        classes: handoutPages(sheet, context.language, styles).shell.classes,
        paper: sheet.paper,
        style: distinct.indexOf(papers[index] as string),
      })),
      readyMade: readyMadeFor(book, sheets, handouts, [...fields, ...(creation?.undeclared ?? [])], context),
      creation,
    },
    isCoded,
  };
}
