import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { OutlineEntry } from './chapters.js';
import { cssString } from './css.js';
import { wholePage } from './html.js';
import { INDEX_ID, type Manuscript } from './manuscript.js';
import { columnsOf, type PageSetup, pageSizeRule, pageVariables } from './page-setup.js';
import type { Pages } from './pages.js';
import { forPrint } from './print-tree.js';
import type { Styles } from './styles.js';

export interface BookSetup extends PageSetup {
  chapterStart: 'page' | 'right' | 'flow';
  hyphenate: boolean;
  plainCover: boolean;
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
  const { about, cover, contents, chapters, index } = manuscript;
  const flows = setup.chapterStart === 'flow';
  const recto = (id: string): string | undefined => (setup.chapterStart === 'right' ? id : undefined);
  const sections = chapters.map(({ id, file, nodes }, order) =>
    section(
      'section.chapter',
      { dataFile: file, dataRecto: recto(id), style: flows ? undefined : `page:chapter${order}` },
      forPrint(nodes, setup.hyphenate ? about.language : undefined),
    ),
  );
  // Chromium has no running strings, so each chapter has a named page that carries its title.
  const head = (page: string, title: string): string =>
    `@page ${page}:right{@top-right{content:${cssString(title)}}}`;
  const heads = [
    `:root{--book-title:${cssString(about.title)}}`,
    head('index', indexTitle),
    ...chapters.map(({ title }, order) => head(`chapter${order}`, title)),
  ];
  const body = [
    cover && section('div.cover-page', {}, setup.plainCover ? manuscript.titlePage : cover),
    contents && section('div.contents-pages', {}, contents),
    section('main', {}, sections),
    index && section('div.index-pages', { dataRecto: recto(INDEX_ID) }, index),
    // Only an id that something links to becomes a destination in the PDF.
    h(
      'div',
      { hidden: true },
      idsOf(manuscript.outline).map((id) => h('a', { href: `#${id}` })),
    ),
  ].filter((part) => part !== undefined);
  const html = wholePage({
    ...about,
    sources: "'self' data:",
    classes: ['print', 'book', `columns-${columnsOf(setup)}`, `start-${setup.chapterStart}`],
    css: styles.css('book', pageVariables(setup), [pageSizeRule(setup.paper), ...heads].join('\n')),
    body,
  });
  return { html, body, paper: setup.paper, file: chapters[0]?.file ?? '' };
}
