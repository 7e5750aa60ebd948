import type { ElementContent } from 'hast';
import type { Book } from '../book/load.js';
import { type Diagnostic, startOf } from '../diagnostics/diagnostic.js';
import { Report } from '../diagnostics/report.js';
import { fillHandouts } from '../formats/handouts/fill.js';
import type { Handout } from '../formats/handouts/handout.js';
import { webBody } from '../formats/web/web-edition.js';
import { wordsOf } from '../html/elements.js';
import type { Document } from '../markdown/document.js';
import { linkDocuments } from '../markdown/links/link-documents.js';
import { renderContextFor } from '../render/book-context.js';
import type { RenderContext } from '../render/context.js';
import { type Manuscript, manuscriptOf } from '../render/manuscript/manuscript.js';
import { embedStyles } from '../render/styles/embed-styles.js';
import { reportMissingGlyphs } from '../render/styles/missing-glyphs.js';
import { Styles } from '../render/styles/styles.js';
import { metadataOf, themeOf } from '../render/styles/theme.js';
import { Templates } from '../render/templates/templates.js';
import { textRunsOf } from '../render/text-runs.js';
import { proveClaim } from '../rules/checks/claims.js';
import { checkExplosionDepth } from '../rules/checks/depth.js';
import type { Mention } from '../rules/mention.js';
import type { Rules } from '../rules/rules.js';
import { resolveDocument } from './resolve-document.js';
import { resolveRules } from './resolve-rules.js';
import { silencesOf } from './silences.js';

/** A book resolved and checked, from which any format can be made. */
export interface Prepared {
  book: Book;
  context: RenderContext;
  documents: Document[];
  manuscript: Manuscript;
  web: ElementContent[];
  handouts: Handout[];
  styles: Styles;
  mentions: Mention[];
  diagnostics: Diagnostic[];
}

/** The one step that every command shares. It writes nothing and needs no browser. */
export function compile(book: Book, progress: (step: string) => void = () => {}): Prepared {
  const report = new Report();
  for (const diagnostic of book.diagnostics) report.add(diagnostic);
  const rules = resolveRules(book, report);
  const context = renderContextFor(book, rules, report);
  const documents = book.chapters.map((chapter) => {
    progress(`checking ${chapter.path}`);
    const document = resolveDocument(chapter, context);
    embedStyles(document.tree, document, context);
    return document;
  });
  report.silences = silencesOf(book, documents, report);
  linkDocuments(documents, context.words, report);
  const uncited = rules ? proveUncitedClaims(rules, documents, report) : [];

  const { cover, contents } = book.settings.data;
  const metadata = metadataOf(book, documents, context);
  const templates = new Templates(context);
  const manuscript = manuscriptOf(
    documents,
    { metadata, cover: cover !== false, contents },
    templates,
    context,
  );
  const web = webBody(manuscript, templates, context);
  const handouts = fillHandouts(book, metadata, templates, context);
  const printed = wordsOf({ type: 'root', children: [...web, ...handouts.flatMap(({ nodes }) => nodes)] });
  const styles = new Styles(themeOf(book, context), [...new Set(printed.match(/[^\0-\x7f]/gu))], context);
  const runs = [
    ...documents.flatMap(({ tree, file }) => textRunsOf(tree.children as ElementContent[], file)),
    ...handouts.flatMap(({ nodes, file }) =>
      textRunsOf(nodes).map(({ text }) => ({ text, place: startOf(file) })),
    ),
    {
      text: `${metadata.title} ${metadata.subtitle} ${metadata.byline}`,
      place: book.settings.placeOf(['title']),
    },
  ];
  reportMissingGlyphs(runs, styles.faces, context);
  const mentions = [...documents.flatMap((document) => document.mentions), ...context.mentions];
  checkExplosionDepth([...mentions, ...uncited], report);
  return {
    book,
    context,
    documents,
    manuscript,
    web,
    handouts,
    styles,
    mentions,
    diagnostics: report.diagnostics,
  };
}

/** A claim that no sentence makes must hold all the same. */
function proveUncitedClaims(rules: Rules, documents: readonly Document[], report: Report): Mention[] {
  const cited = new Set(documents.flatMap(({ claims }) => claims));
  return Object.keys(rules.game.claims ?? {}).flatMap((of) => {
    const place = rules.source.code?.placeOf(undefined, of);
    if (!place || cited.has(of)) return [];
    return report.attempt(place, () => proveClaim({ attributes: { of }, place }, rules, report)) ?? [];
  });
}
