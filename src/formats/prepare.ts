import type { ElementContent } from 'hast';
import type { Book } from '../book/load.js';
import type { Compiled, CompileOptions } from '../compile/compile.js';
import { compile } from '../compile/compile.js';
import { exemptIn } from '../compile/resolve-rules.js';
import { startOf } from '../diagnostics/diagnostic.js';
import { wordsOf } from '../html/elements.js';
import type { Cache } from '../render/cache.js';
import type { RenderContext } from '../render/context.js';
import { renderContextFor } from '../render/context.js';
import { renderDocument } from '../render/document.js';
import { markDropCapitals, stylesOpenings } from '../render/drop-capitals.js';
import { fillEntries } from '../render/entries.js';
import type { Manuscript } from '../render/manuscript/manuscript.js';
import { manuscriptOf, metadataFor } from '../render/manuscript/manuscript.js';
import { placeFigures } from '../render/placement/figures.js';
import { ownSheets, ownStyles } from '../render/placement/own-classes.js';
import { reportMissingGlyphs } from '../render/styles/missing-glyphs.js';
import { Styles } from '../render/styles/styles.js';
import { themeOf } from '../render/styles/theme.js';
import { creditIcons, hasIcon, iconCredit } from '../render/symbols/credit.js';
import { sizeIconPictures } from '../render/symbols/pictures.js';
import { Templates } from '../render/templates/templates.js';
import { textRunsOf } from '../render/text-runs.js';
import { checkExplosionDepth } from '../rules/checks/depth.js';
import { compilingWith } from './compile-cache.js';
import { fillHandouts } from './handouts/fill.js';
import type { Handout } from './handouts/handout.js';
import { showHandouts } from './handouts/in-book.js';
import { exemptOn } from './handouts/playbooks.js';
import { type Maker, makerFor } from './web/characters/maker.js';
import type { Offer } from './web/offer.js';
import { offersOf } from './web/offers.js';
import { checkRollTables } from './web/roll-tables.js';
import { webBody } from './web/web-edition.js';

/** A compiled book with its templates filled, from which any format can be made. */
export interface Prepared extends Compiled {
  context: RenderContext;
  manuscript: Manuscript;
  web: ElementContent[];
  /** The mechanics that the web edition lists. */
  offers: Offer[];
  handouts: Handout[];
  maker?: Maker;
  styles: Styles;
}

export interface PrepareOptions extends CompileOptions {
  cache?: Cache;
}

/** Templates print and check facts too, so even `check` goes this far. It writes nothing and needs no browser. */
export function prepare(whole: Book, options: PrepareOptions = {}): Prepared {
  const { cache } = options;
  const compiled = compile(whole, { ...(cache && compilingWith(cache)), ...options });
  const { book, documents } = compiled;
  const context = renderContextFor(book, compiled.context, documents);
  for (const document of documents) renderDocument(document, context);
  const theme = themeOf(book, context);
  const ownCss = ownSheets(theme, context);
  const isStyled = ownStyles(
    ownCss,
    documents.map(({ tree }) => tree),
  );
  for (const document of documents) placeFigures(document, isStyled, context.report);
  const templates = new Templates(context, cache);
  for (const document of documents) fillEntries(document, templates);
  const handouts = fillHandouts(book, metadataFor(book, documents, context), templates, context);
  // Only the sheets can tell who is held to the creation rules. If the files misled, all is done again.
  const exempt = exemptOn(handouts, book, context);
  if (context.rules && !book.exempt && `${exempt}` !== `${exemptIn(book, context.rules)}`)
    return prepare({ ...whole, exempt }, options);
  const showsHandout = showHandouts(documents, handouts, book, context.report);
  const manuscript = manuscriptOf(book, documents, templates, context);
  const { title, subtitle, byline } = manuscript.metadata;
  const inHandouts = handouts.flatMap(({ nodes }) => nodes);
  const credited = creditIcons(manuscript, inHandouts, context.words);
  if (book.settings.data['drop-caps'] ?? !stylesOpenings(ownCss, manuscript.chapters))
    markDropCapitals(manuscript.chapters);
  const offers = offersOf(compiled, book.edition && [...compiled.mentions, ...context.mentions]);
  for (const document of documents) checkRollTables(document, context.rules, context.report);
  const web = webBody(manuscript, templates, context, offers, handouts);
  // A book's own web.hbs may be all that shows an icon.
  if (!credited && hasIcon(web)) web.push(iconCredit(context.words));
  const printed = wordsOf({ type: 'root', children: [...web, ...inHandouts] });
  const styles = new Styles(theme, [...new Set(printed.match(/[^\0-\x7f]/gu))], context, showsHandout);
  sizeIconPictures([...web, ...manuscript.titlePage, ...inHandouts], ownCss);
  const maker = makerFor({ book, title, handouts, templates, styles, context });
  const runs = [
    ...documents.flatMap(({ tree, file }) => textRunsOf(tree.children as ElementContent[], file)),
    ...handouts.flatMap(({ nodes, file }) =>
      textRunsOf(nodes).map(({ text }) => ({ text, place: startOf(file) })),
    ),
    ...book.parts.map(({ title: text, place }) => ({ text, place })),
    { text: `${title} ${subtitle} ${byline}`, place: book.settings.placeOf(['title']) },
  ];
  reportMissingGlyphs(runs, styles.faces, context);
  checkExplosionDepth(context.mentions, context.report);
  const [mentions, { diagnostics }] = [compiled.mentions.concat(context.mentions), context.report];
  return {
    book,
    context,
    documents,
    manuscript,
    web,
    offers,
    handouts,
    maker,
    styles,
    mentions,
    diagnostics,
  };
}
