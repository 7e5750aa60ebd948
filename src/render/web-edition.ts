import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import { wholePage } from './html.js';
import type { Manuscript } from './manuscript.js';
import type { Studio } from './studio.js';
import type { Styles } from './styles.js';
import type { Templates } from './templates.js';

export function webBody(manuscript: Manuscript, templates: Templates, studio: Studio): ElementContent[] {
  const { about, cover, contents, chapters, index } = manuscript;
  return templates.fill(studio.template('web.hbs'), {
    book: about,
    words: studio.words,
    cover: cover ? templates.slot(cover) : '',
    contents: contents ? templates.slot(contents) : '',
    chapters: chapters.map(({ nodes, title }) => ({ title, body: templates.slot(nodes) })),
    index: index ? templates.slot(index) : '',
  });
}

/** The book as one file for a browser. */
export function webEdition(
  { about }: Manuscript,
  body: ElementContent[],
  styles: Styles,
  studio: Studio,
): string {
  const page = wholePage({
    ...about,
    sources: 'data:',
    classes: ['web'],
    css: styles.css('web'),
    head: [h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' })],
    body,
  });
  return studio.assets.inline(page);
}
