import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { OutlineEntry } from '../../render/manuscript/chapters.js';
import { INDEX_ID, type Manuscript } from '../../render/manuscript/manuscript.js';
import { columnsOf, type PageSetup, pageSizeRule, pageVariables, points } from '../../render/page-setup.js';
import { wholePage } from '../../render/page-shell.js';
import type { Pages } from '../../render/pages.js';
import { forPrint } from '../../render/print-tree.js';
import { cssString, cssVariables } from '../../render/styles/css.js';
import type { Styles } from '../../render/styles/styles.js';

export interface BookSetup extends PageSetup {
  chapterStart: 'page' | 'right' | 'flow';
  hyphenate: boolean;
  plainCover: boolean;
  /** The number of the first page, when only a part of the book is printed. */
  firstPage?: number;
  /** For a printer who trims and binds: the room beyond the cut, inside it, and at the binding. */
  press?: { bleed: number; safety: number; gutter: number };
}

const idsOf = (outline: readonly OutlineEntry[]): string[] =>
  outline.flatMap(({ id, children }) => [id, ...idsOf(children)]);

const section = (
  selector: string,
  properties: Element['properties'],
  children: ElementContent[],
): Element => ({
  ...h(selector, properties as Record<string, string>),
  children,
});

/** The whole book as one page of HTML, for a browser to paginate. */
export function bookPages(
  manuscript: Manuscript,
  setup: BookSetup,
  styles: Styles,
  indexTitle: string,
): Pages {
  const { metadata, cover, contents, chapters, index } = manuscript;
  // After the last chapter, it might take a page to itself.
  const colophon = contents ? manuscript.colophon : [];
  const flows = setup.chapterStart === 'flow';
  const recto = (id: string): string | undefined => (setup.chapterStart === 'right' ? id : undefined);
  const sections = chapters.map(({ id, file, nodes }, order) =>
    section(
      'section.chapter',
      { dataFile: file, dataRecto: recto(id), style: flows ? undefined : `page:chapter${order}` },
      forPrint(
        nodes.filter((node) => !colophon.includes(node)),
        setup.hyphenate ? metadata.language : undefined,
      ),
    ),
  );
  // Chromium has no running strings, so each chapter has a named page that carries its title.
  const head = (page: string, title: string): string =>
    `@page ${page}:right{@top-right{content:${cssString(title)}}}`;
  const heads = [
    `:root{--book-title:${cssString(metadata.title)}}`,
    head('index', indexTitle),
    ...chapters.map(({ title }, order) => head(`chapter${order}`, title)),
  ];
  const { firstPage = 1 } = setup;
  // A browser takes its first page for a right-hand one.
  const startsLeft = firstPage % 2 === 0;
  if (firstPage > 1) heads.push(`@page :first{counter-set:page ${firstPage - Number(startsLeft)}}`);
  const body = [
    startsLeft ? h('div.blank-page.leading') : undefined,
    cover && section('div.cover-page', {}, setup.plainCover ? manuscript.titlePage : cover),
    contents && section('div.contents-pages', {}, [...contents, ...colophon]),
    section('main', {}, sections),
    index && section('div.index-pages', { dataRecto: recto(INDEX_ID) }, index),
    // Only an id that something links to becomes a destination in the PDF.
    h(
      'div',
      { hidden: true },
      idsOf(manuscript.outline).map((id) => h('a', { href: `#${id}` })),
    ),
  ].filter((part) => part !== undefined);
  const bleed = setup.press?.bleed ?? 0;
  const paper = { width: setup.paper.width + 2 * bleed, height: setup.paper.height + 2 * bleed };
  const allowances = Object.entries(setup.press ?? {}).map(([name, length]) => [name, points(length)]);
  const html = wholePage({
    ...metadata,
    sources: "'self' data:",
    classes: ['print', 'book', `columns-${columnsOf(setup)}`, `start-${setup.chapterStart}`],
    css: styles.css(
      'book',
      pageVariables(setup),
      [pageSizeRule(paper), cssVariables(Object.fromEntries(allowances)), ...heads].join('\n'),
    ),
    body,
  });
  return { html, body, paper, file: chapters[0]?.file ?? '' };
}
