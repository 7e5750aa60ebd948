import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Chapter } from '../../render/manuscript/chapters.js';
import { INDEX_ID, type Manuscript } from '../../render/manuscript/manuscript.js';
import { columnsOf, type PageSetup, pageSizeRule, pageVariables, points } from '../../render/page-setup.js';
import type { Pages, Part } from '../../render/pages.js';
import { forPrint } from '../../render/print-tree.js';
import { cssString, cssVariables } from '../../render/styles/css.js';
import type { Styles } from '../../render/styles/styles.js';

export interface BookSetup extends PageSetup {
  chapterStart: 'page' | 'right' | 'flow';
  hyphenate: boolean;
  plainCover: boolean;
  /** For a printer who trims and binds: the room beyond the cut, inside it, and at the binding. */
  press?: { bleed: number; safety: number; gutter: number };
}

const MAX_STAND_INS = 100;

const section = (
  selector: string,
  properties: Element['properties'],
  children: ElementContent[],
): Element => ({
  ...h(selector, properties as Record<string, string>),
  children,
});

/** Chromium has no running strings, so each chapter has a named page that carries its title. */
const runningHead = (page: string, title: string): string =>
  `@page ${page}:right{@top-right{content:${cssString(title)}}}`;

/** Hidden chapters in place of the others, so that `:first-child` and `:nth-child()` find the right one. */
const standIns = (count: number): Element[] =>
  new Array(Math.min(count, MAX_STAND_INS + (count % 2))).fill(
    h('section.chapter', { style: 'display:none!important' }),
  );

function chapterParts(manuscript: Manuscript, setup: BookSetup, leftOut: ElementContent[]): Part[] {
  const { chapters, metadata } = manuscript;
  const language = setup.hyphenate ? metadata.language : undefined;
  const sectionOf = ({ file, nodes }: Chapter, style?: string, lineOffset = 0): Element =>
    section(
      'section.chapter',
      { dataFile: file, style },
      forPrint(
        nodes.filter((node) => !leftOut.includes(node)),
        language,
        lineOffset,
      ),
    );
  if (setup.chapterStart === 'flow')
    return [
      {
        name: 'text',
        body: [
          section(
            'main',
            {},
            chapters.map((chapter) => sectionOf(chapter)),
          ),
        ],
      },
    ];
  let inFile = 0;
  return chapters.map((chapter, order) => {
    inFile = chapter.file === chapters[order - 1]?.file ? inFile + 1 : 0;
    const lineOffset = inFile > 0 ? (chapter.nodes[0]?.position?.start.line ?? 1) - 1 : 0;
    const own = sectionOf(chapter, `page:chapter${order}`, lineOffset);
    return {
      name: inFile > 0 ? `${chapter.file}#${inFile}` : chapter.file,
      body: [
        section('main', {}, [...standIns(order), own, ...standIns(order + 1 < chapters.length ? 1 : 0)]),
      ],
      css: runningHead(`chapter${order}`, chapter.title),
      startsRight: setup.chapterStart === 'right',
      lineOffset,
    };
  });
}

/** The book as parts: its cover, its contents, each chapter, and its index. */
export function bookPages(
  manuscript: Manuscript,
  setup: BookSetup,
  styles: Styles,
  indexTitle: string,
): Pages {
  const { metadata, cover, contents, chapters, index } = manuscript;
  // After the last chapter, it might take a page to itself.
  const colophon = contents ? manuscript.colophon : [];
  const parts: (Part | undefined)[] = [
    cover && {
      name: 'cover',
      body: [section('div.cover-page', {}, setup.plainCover ? manuscript.titlePage : cover)],
    },
    contents && { name: 'contents', body: [section('div.contents-pages', {}, [...contents, ...colophon])] },
    ...chapterParts(manuscript, setup, colophon),
    index && {
      name: INDEX_ID,
      body: [section('div.index-pages', {}, index)],
      css: runningHead('index', indexTitle),
      startsRight: setup.chapterStart === 'right',
    },
  ];
  const bleed = setup.press?.bleed ?? 0;
  const paper = { width: setup.paper.width + 2 * bleed, height: setup.paper.height + 2 * bleed };
  const allowances = Object.entries(setup.press ?? {}).map(([name, length]) => [name, points(length)]);
  const variables = cssVariables({
    ...Object.fromEntries(allowances),
    'book-title': cssString(metadata.title),
  });
  const shell = {
    title: metadata.title,
    language: metadata.language,
    classes: ['print', 'book', `columns-${columnsOf(setup)}`, `start-${setup.chapterStart}`],
    css: styles.css('book', pageVariables(setup), `${pageSizeRule(paper)}\n${variables}`),
  };
  return {
    shell,
    parts: parts.filter((part) => part !== undefined),
    paper,
    file: chapters[0]?.file ?? '',
    forPress: setup.press !== undefined,
  };
}
