import type { ElementContent } from 'hast';
import { humanize } from '../../locale/casing.js';
import type { RenderContext } from '../../render/context.js';
import type { Manuscript } from '../../render/manuscript/manuscript.js';
import { wholePage } from '../../render/page-shell.js';
import type { Styles } from '../../render/styles/styles.js';
import type { Templates } from '../../render/templates/templates.js';
import { metaTagsOf } from './metadata.js';
import { navigationOf } from './navigation.js';
import { inBothSchemes, schemeOf } from './schemes.js';
import { mechanicsToTry, scriptsFor } from './scripts.js';
import { WebTree } from './web-tree.js';

export function webBody(
  manuscript: Manuscript,
  templates: Templates,
  context: RenderContext,
): ElementContent[] {
  const { metadata, cover, contents, chapters, index, outline } = manuscript;
  return templates.fill(context.template('web.hbs'), {
    book: metadata,
    words: context.words,
    cover: cover ? templates.slot(cover) : '',
    contents: contents ? templates.slot(contents) : '',
    navigation: templates.slot([navigationOf(outline)]),
    chapters: chapters.map(({ nodes, title }) => ({ title, body: templates.slot(nodes) })),
    index: index ? templates.slot(index) : '',
    mechanics: mechanicsToTry(context.rules).map(({ name }) => ({ name, title: humanize(name) })),
  });
}

/** The book as one file for a browser. */
export function webEdition(
  { metadata }: Manuscript,
  body: ElementContent[],
  styles: Styles,
  context: RenderContext,
): string {
  const css = styles.css('web');
  const scheme = schemeOf(css);
  const tree = new WebTree(metadata.title, scheme);
  const copy = tree.copy(body);
  const { scripts, data } = scriptsFor(context.rules, tree.hasRollTables);
  const page = wholePage({
    ...metadata,
    sources: 'data:',
    classes: ['web', `${scheme}-paper`],
    css: inBothSchemes(css, scheme),
    head: [...metaTagsOf(metadata), ...data],
    scripts,
    body: copy,
  });
  return context.assets.inline(page);
}
