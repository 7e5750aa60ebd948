import type { ElementContent } from 'hast';
import { humanize } from '../../locale/casing.js';
import type { RenderContext } from '../../render/context.js';
import type { Manuscript } from '../../render/manuscript/manuscript.js';
import { wholePage } from '../../render/page-shell.js';
import { shareSymbols } from '../../render/symbols/share.js';
import type { Templates } from '../../render/templates/templates.js';
import type { PrintJob } from '../print-job.js';
import type { Printed } from '../published-rules.js';
import { sealMaker } from './characters/maker.js';
import { metaTagsOf } from './metadata.js';
import { navigationOf } from './navigation.js';
import { placePictures } from './page-pictures.js';
import { inBothSchemes, schemeOf } from './schemes.js';
import { mechanicsToTry, scriptsFor } from './scripts.js';
import { WebTree } from './web-tree.js';

export function webBody(
  manuscript: Manuscript,
  templates: Templates,
  context: RenderContext,
  printed: Printed,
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
    mechanics: mechanicsToTry(context.rules, printed).map(({ name }) => ({ name, title: humanize(name) })),
  });
}

/** The book as one file for a browser. Before each long step, it waits for `pause`. */
export async function webEdition(job: PrintJob, pause?: () => Promise<void>): Promise<string> {
  await pause?.();
  const { book, manuscript, web, maker, styles, context, mentions } = job.prepared;
  const { metadata } = manuscript;
  const scheme = schemeOf(styles.css('web'));
  const css = styles.css(
    'web',
    {},
    '',
    (rules) => `${inBothSchemes(rules, scheme)}:root{color-scheme:light dark}`,
  );
  const tree = new WebTree(metadata.title, scheme);
  const copy = tree.copy(web);
  shareSymbols(copy, (href) => ({ href }));
  const { scripts, data } = scriptsFor(
    context.rules,
    book.edition && mentions,
    tree.hasRollTables,
    job.cache,
    maker,
  );
  copy.push(...structuredClone(maker?.nodes ?? []));
  const withPictures = await placePictures(copy, inBothSchemes(css, scheme), job);
  sealMaker(copy);
  await pause?.();
  const page = wholePage({
    ...metadata,
    sources: 'data:',
    classes: ['web', `${scheme}-paper`],
    css: withPictures,
    head: [...metaTagsOf(metadata), ...data],
    scripts,
    body: copy,
  });
  return job.report.attempt(book.settings.placeOf([]), () => context.assets.inline(page)) ?? '';
}
