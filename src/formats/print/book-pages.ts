import { h } from 'hastscript';
import type { Size } from '../../book/measures.js';
import { INDEX_ID, type Manuscript } from '../../render/manuscript/manuscript.js';
import { columnsOf, type PageSetup, pageSizeRule, pageVariables, points } from '../../render/page-setup.js';
import type { Pages, Part } from '../../render/pages.js';
import { cssString, cssUrl, cssVariables } from '../../render/styles/css.js';
import type { Styles } from '../../render/styles/styles.js';
import { type ChapterSetup, chapterParts, wrapped } from './chapter-parts.js';
import { withPageNotes } from './page-notes.js';
import { runningHeadRule } from './running-heads.js';

export interface BookSetup extends PageSetup {
  chapterStart: ChapterSetup['chapterStart'];
  hyphenate: boolean;
  notes: 'foot' | 'end';
  /** The cover's words on bare paper, and no back cover. */
  plainCover: boolean;
  backgrounds: boolean;
  /** Blank pages make the page count a multiple of this. */
  multiple?: number;
  endsBlank?: boolean;
  /** For a printer who trims and binds: the room beyond the cut, inside it and at the binding, and what the binding hides. */
  press?: { bleed: number; safety: number; gutter: number; swallowed: number };
}

/** About the width of a running head's capital, with its share of the margins. */
const POINTS_A_LETTER = 8;

/** A page's own background would be placed as if all the pages were one. A margin box can cover just the page. */
const backgroundRule = (side: 'left' | 'right', address: string, { width, height }: Size): string =>
  `@page :${side}{@top-left-corner{content:"";z-index:-1;width:${points(width)};height:${points(height)};
margin:0 calc(100% - ${points(width)}) calc(100% - ${points(height)}) 0;
background:${cssUrl(address)} center/cover no-repeat}}`;

/** The book as parts: its cover, front matter and contents, each chapter, its index and its back cover. */
export function bookPages(
  manuscript: Manuscript,
  setup: BookSetup,
  styles: Styles,
  indexTitle: string,
): Pages {
  const { metadata, furniture, cover, contents, index } = manuscript;
  const chapters = setup.notes === 'foot' ? withPageNotes(manuscript.chapters) : manuscript.chapters;
  // After the last chapter, it might take a page to itself.
  const colophon = contents ? manuscript.colophon : [];
  const heads = { left: metadata.title, longest: setup.paper.width / POINTS_A_LETTER };
  const printed = (front: boolean): Part[] =>
    chapterParts(
      chapters
        .filter(({ kind }) => (kind === 'front') === front)
        .map((chapter) => ({ ...chapter, nodes: chapter.nodes.filter((node) => !colophon.includes(node)) })),
      { chapterStart: setup.chapterStart, language: setup.hyphenate ? metadata.language : undefined, heads },
    );
  const parts: (Part | undefined)[] = [
    cover && {
      name: 'cover',
      body: [wrapped('div.cover-page', setup.plainCover ? manuscript.titlePage : cover)],
    },
    ...printed(true),
    contents && {
      name: 'contents',
      body: [wrapped('div.contents-pages', [...contents, ...colophon])],
      heads: { ...heads, titles: [] },
    },
    ...printed(false),
    index && {
      name: INDEX_ID,
      body: [wrapped('div.index-pages', index)],
      css: runningHeadRule('index'),
      heads: { ...heads, titles: [{ id: INDEX_ID, depth: 1, text: indexTitle }] },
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
  const behind = (side: 'left' | 'right'): string => furniture[side] || styles.paper(side, points(bleed));
  const backgrounds = (['left', 'right'] as const)
    .filter((side) => setup.backgrounds && behind(side))
    // The browser rounds the box's edges, which could leave a white line.
    .map((side) => backgroundRule(side, behind(side), { width: paper.width + 1, height: paper.height + 1 }));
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
    endsBlank: setup.endsBlank,
    forPress: setup.press !== undefined,
  };
}
