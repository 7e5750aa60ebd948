import type { ElementContent } from 'hast';
import type { Studio } from '../../render/context.js';
import type { Manuscript } from '../../render/manuscript/manuscript.js';
import { wholePage } from '../../render/page-shell.js';
import type { Styles } from '../../render/styles/styles.js';
import type { Templates } from '../../render/templates/templates.js';
import { humanize } from '../../schema/data.js';
import { metadataOf } from './metadata.js';
import { navigationOf } from './navigation.js';
import { inBothSchemes, schemeOf } from './schemes.js';
import { mechanicsToTry, scriptsFor } from './scripts.js';
import { WebTree } from './web-tree.js';

export function webBody(manuscript: Manuscript, templates: Templates, studio: Studio): ElementContent[] {
  const { about, cover, contents, chapters, index, outline } = manuscript;
  return templates.fill(studio.template('web.hbs'), {
    book: about,
    words: studio.words,
    cover: cover ? templates.slot(cover) : '',
    contents: contents ? templates.slot(contents) : '',
    navigation: templates.slot([navigationOf(outline)]),
    chapters: chapters.map(({ nodes, title }) => ({ title, body: templates.slot(nodes) })),
    index: index ? templates.slot(index) : '',
    mechanics: mechanicsToTry(studio.rules).map(({ name }) => ({ name, title: humanize(name) })),
  });
}

/** The book as one file for a browser. */
export function webEdition(
  { about }: Manuscript,
  body: ElementContent[],
  styles: Styles,
  studio: Studio,
): string {
  const css = styles.css('web');
  const scheme = schemeOf(css);
  const tree = new WebTree(about.title, scheme);
  const copy = tree.copy(body);
  const { scripts, data } = scriptsFor(studio.rules, tree.hasRollTables);
  const page = wholePage({
    ...about,
    sources: 'data:',
    classes: ['web', `${scheme}-paper`],
    css: inBothSchemes(css, scheme),
    head: [...metadataOf(about), ...data],
    scripts,
    body: copy,
  });
  return studio.assets.inline(page);
}
