import type { Element, ElementContent } from 'hast';
import { h } from 'hastscript';
import type { Size } from '../../book/measures.js';
import { headingText, isElement } from '../../html/elements.js';
import type { Chapter } from '../../render/manuscript/chapters.js';
import { INDEX_ID, type Manuscript } from '../../render/manuscript/manuscript.js';
import { columnsOf, type PageSetup, pageSizeRule, pageVariables, points } from '../../render/page-setup.js';
import type { Heads, Pages, Part } from '../../render/pages.js';
import { forPrint } from '../../render/print-tree.js';
import { cssString, cssUrl, cssVariables } from '../../render/styles/css.js';
import type { Styles } from '../../render/styles/styles.js';

export interface BookSetup extends PageSetup {
  chapterStart: 'page' | 'right' | 'flow';
  hyphenate: boolean;
  /** The cover's words on bare paper, and no back cover. */
  plainCover: boolean;
  backgrounds: boolean;
  /** Blank pages make the page count a multiple of this. */
  multiple?: number;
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

/** It outweighs the rule of a book's own copy of book.css, which may know nothing of running heads. */
const runningHead = (page: string): string =>
  `@page ${page}:right{@top-right{content:counter(page,running-head)}}`;

/** About the width of a running head's capital, with its share of the margins. */
const POINTS_A_LETTER = 8;

/** A page's own background would be placed as if all the pages were one. A margin box can cover just the page. */
const backgroundRule = (side: 'left' | 'right', address: string, { width, height }: Size): string =>
  `@page :${side}{@top-left-corner{content:"";z-index:-1;width:${points(width)};height:${points(height)};
margin:0 calc(100% - ${points(width)}) calc(100% - ${points(height)}) 0;
background:${cssUrl(address)} center/cover no-repeat}}`;

/** Hidden chapters in place of the others, so that `:first-child` and `:nth-child()` find the right one. */
const standIns = (count: number): Element[] =>
  new Array(Math.min(count, MAX_STAND_INS + (count % 2))).fill(
    h('section.chapter', { style: 'display:none!important' }),
  );

const headsOver = ({ metadata }: Manuscript, { paper }: BookSetup, titles: Heads['titles']): Heads => ({
  left: metadata.title,
  titles,
  longest: paper.width / POINTS_A_LETTER,
});

const titlesIn = ({ id, title, nodes }: Chapter): Heads['titles'] => [
  { id, depth: 1, text: title },
  ...nodes
    .filter((node) => isElement(node, 'h2'))
    .map((node) => ({ id: String(node.properties.id), depth: 2, text: headingText(node) })),
];

/** The front matter, or the rest. */
function chapterParts(
  manuscript: Manuscript,
  setup: BookSetup,
  leftOut: ElementContent[],
  front: boolean,
): Part[] {
  const { metadata } = manuscript;
  const chapters = manuscript.chapters.filter(({ isFront }) => isFront === front);
  const heads = (over: Chapter[]): Heads => headsOver(manuscript, setup, over.flatMap(titlesIn));
  const language = setup.hyphenate ? metadata.language : undefined;
  const sectionOf = ({ file, nodes }: Chapter, style?: string, lineOffset = 0): Element =>
    section(
      front ? 'section.chapter.front' : 'section.chapter',
      { dataFile: file, style },
      forPrint(
        nodes.filter((node) => !leftOut.includes(node)),
        language,
        lineOffset,
      ),
    );
  if (setup.chapterStart === 'flow' && !front && chapters.length > 0)
    return [
      {
        name: 'text',
        heads: heads(chapters),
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
    const page = front ? 'front' : `chapter${order}`;
    const own = sectionOf(chapter, `page:${page}`, lineOffset);
    return {
      name: inFile > 0 ? `${chapter.file}#${inFile}` : chapter.file,
      body: [
        section('main', {}, [...standIns(order), own, ...standIns(order + 1 < chapters.length ? 1 : 0)]),
      ],
      css: runningHead(page),
      heads: front ? undefined : heads([chapter]),
      startsRight: setup.chapterStart === 'right' && !front,
      lineOffset,
    };
  });
}

/** The book as parts: its cover, front matter and contents, each chapter, its index and its back cover. */
export function bookPages(
  manuscript: Manuscript,
  setup: BookSetup,
  styles: Styles,
  indexTitle: string,
): Pages {
  const { metadata, furniture, cover, contents, chapters, index } = manuscript;
  // After the last chapter, it might take a page to itself.
  const colophon = contents ? manuscript.colophon : [];
  const parts: (Part | undefined)[] = [
    cover && {
      name: 'cover',
      body: [section('div.cover-page', {}, setup.plainCover ? manuscript.titlePage : cover)],
    },
    ...chapterParts(manuscript, setup, colophon, true),
    contents && {
      name: 'contents',
      heads: headsOver(manuscript, setup, []),
      body: [section('div.contents-pages', {}, [...contents, ...colophon])],
    },
    ...chapterParts(manuscript, setup, colophon, false),
    index && {
      name: INDEX_ID,
      body: [section('div.index-pages', {}, index)],
      css: runningHead('index'),
      heads: headsOver(manuscript, setup, [{ id: INDEX_ID, depth: 1, text: indexTitle }]),
      startsRight: setup.chapterStart === 'right',
    },
    furniture.back && !setup.plainCover
      ? {
          name: 'back cover',
          body: [h('div.cover-page', h('div.cover', h('img.cover-art', { src: furniture.back, alt: '' })))],
          isBackCover: true,
        }
      : undefined,
  ];
  const bleed = setup.press?.bleed ?? 0;
  const paper = { width: setup.paper.width + 2 * bleed, height: setup.paper.height + 2 * bleed };
  const allowances = Object.entries(setup.press ?? {}).map(([name, length]) => [name, points(length)]);
  const variables = cssVariables({
    ...Object.fromEntries(allowances),
    'book-title': cssString(metadata.title),
  });
  const backgrounds = (['left', 'right'] as const)
    .filter((side) => setup.backgrounds && furniture[side])
    // The browser rounds the box's edges, which could leave a white line.
    .map((side) =>
      backgroundRule(side, furniture[side], { width: paper.width + 1, height: paper.height + 1 }),
    );
  const shell = {
    title: metadata.title,
    language: metadata.language,
    classes: ['print', 'book', `columns-${columnsOf(setup)}`, `start-${setup.chapterStart}`],
    css: styles.css(
      'book',
      pageVariables(setup),
      [pageSizeRule(paper), variables, ...backgrounds].join('\n'),
    ),
  };
  return {
    shell,
    parts: parts.filter((part) => part !== undefined),
    paper,
    file: chapters[0]?.file ?? '',
    multiple: setup.multiple,
    forPress: setup.press !== undefined,
  };
}
