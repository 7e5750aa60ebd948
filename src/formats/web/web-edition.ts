import type { ElementContent } from 'hast';
import type { RenderContext } from '../../render/context.js';
import type { Manuscript } from '../../render/manuscript/manuscript.js';
import { wholePage } from '../../render/page-shell.js';
import { shareSymbols } from '../../render/symbols/share.js';
import type { Templates } from '../../render/templates/templates.js';
import type { Handout } from '../handouts/handout.js';
import type { PrintJob } from '../print-job.js';
import { sealMaker } from './characters/maker.js';
import { decksOf } from './decks.js';
import { metaTagsOf } from './metadata.js';
import { navigationOf } from './navigation.js';
import type { Offer } from './offer.js';
import { placePictures } from './page-pictures.js';
import { RollTables } from './roll-tables.js';
import { inBothSchemes, schemeOf } from './schemes.js';
import { scriptsFor } from './scripts.js';
import { WebTree } from './web-tree.js';

export function webBody(
  manuscript: Manuscript,
  templates: Templates,
  context: RenderContext,
  offers: readonly Offer[],
  handouts: readonly Handout[],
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
    mechanics: offers.map(({ name, title }) => ({ name, title })),
    decks: decksOf(handouts).map(({ title, cards }) => ({ title, cards: templates.slot([cards]) })),
  });
}

/** The book as one file for a browser. Before each long step, it waits for `pause`. */
export async function webEdition(job: PrintJob, pause?: () => Promise<void>): Promise<string> {
  await pause?.();
  const { book, manuscript, web, maker, styles, context, offers, handouts } = job.prepared;
  const { metadata } = manuscript;
  const scheme = schemeOf(styles.css('web'));
  const { width, height } = book.settings.data.paper;
  const css = styles.css(
    'web',
    { 'paper-shape': (width / height).toFixed(4) },
    '',
    (rules) => `${inBothSchemes(rules, scheme)}:root{color-scheme:light dark}`,
  );
  // An edition holds no table that neither its text nor "Try the rules" gives away.
  const tables = new RollTables(
    context.rules,
    (name) => !book.edition || offers.some((one) => one.name === name),
  );
  const copy = [...new WebTree(metadata.title, scheme, tables).copy(web), ...tables.unprinted()];
  shareSymbols(copy, (href) => ({ href }));
  const has = { rollTables: tables.found, decks: decksOf(handouts).length > 0 };
  const { scripts, data } = scriptsFor(job.prepared, has, job.cache);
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
