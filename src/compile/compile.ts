import { readSource } from '../book/files.js';
import type { Book } from '../book/load.js';
import { includedFile } from '../book/paths.js';
import type { Diagnostic } from '../diagnostics/diagnostic.js';
import { Report } from '../diagnostics/report.js';
import type { Silence } from '../diagnostics/silence.js';
import { checkCode } from '../diagnostics/silence.js';
import type { BookContext, Document } from '../markdown/document.js';
import { linkDocuments } from '../markdown/links/link-documents.js';
import { meaningsIn } from '../markdown/meaning.js';
import { textForEdition } from '../markdown/parse/editions.js';
import type { ParseFile } from '../markdown/parse/parse-file.js';
import { parseFile } from '../markdown/parse/parse-file.js';
import { proveClaim } from '../rules/checks/claims.js';
import { checkExplosionDepth } from '../rules/checks/depth.js';
import type { Mention } from '../rules/mention.js';
import type { Rules } from '../rules/rules.js';
import { resolveDocument } from './resolve-document.js';
import { resolveRules } from './resolve-rules.js';
import { notesOf } from './shape/notes.js';
import { shaped } from './shape/shape.js';

/** A book's text, resolved against its rules and checked. */
export interface Compiled {
  book: Book;
  context: BookContext;
  documents: Document[];
  mentions: Mention[];
  diagnostics: Diagnostic[];
}

export interface CompileOptions {
  parse?: ParseFile;
  resolve?: typeof resolveDocument;
  progress?(step: string): void;
}

/** Resolves the rules, and returns the context in which chapters are resolved. */
export function contextFor(book: Book, parse: ParseFile = parseFile): BookContext {
  const report = new Report();
  const { dialect } = book.settings.data;
  for (const diagnostic of book.diagnostics) report.add(diagnostic);
  return {
    rules: resolveRules(book, report),
    report,
    // A note's other fields would become part of what is parsed and cached.
    parse: ({ path, file, text }) => parse({ path, file, text: textForEdition(text, book.edition), dialect }),
    dialect,
    edition: book.edition,
    notes: notesOf(book),
    handouts: book.settings.data.handouts,
    read: (target, from) => readSource(book.folder, includedFile(book.folder, target, from)),
    language: book.settings.data.language,
    words: book.words,
    smartPunctuation: book.settings.data['smart-punctuation'],
    embed: (target, from) => book.assets.embed(target, from, report),
  };
}

/** The step that every command shares. It renders nothing, and needs nothing of Node. */
export function compile(
  whole: Book,
  { parse, resolve = resolveDocument, progress }: CompileOptions = {},
): Compiled {
  const context = contextFor(whole, parse);
  const book = shaped(whole, context);
  context.notes = notesOf(book);
  const { rules, report } = context;
  const documents = book.chapters.map((chapter) => {
    progress?.(`checking ${chapter.path}`);
    return resolve(chapter, context);
  });
  report.silences = [...silencesOf(book, report), ...documents.flatMap(({ silences }) => silences)];
  linkDocuments(documents, context.words, report);
  const mentions = documents.flatMap((document) => document.mentions);
  checkExplosionDepth(mentions.concat(rules ? proveUncitedClaims(rules, documents, report) : []), report);
  return { book, context, documents, mentions, diagnostics: report.diagnostics };
}

/** The warnings that `ignore` in book.yaml silences. */
const silencesOf = ({ settings }: Book, report: Report): Silence[] =>
  settings.data.ignore.map((typed, index) => {
    const code = typed.trim().toLowerCase();
    checkCode(code, settings.placeOf(['ignore', index]), report);
    return { code };
  });

/** Checks the claims of rules.ts that no sentence cites, since they must hold too. */
function proveUncitedClaims(rules: Rules, documents: readonly Document[], report: Report): Mention[] {
  const meanings = documents.flatMap(({ tree }) => meaningsIn(tree));
  const cited = new Set(meanings.map((meaning) => meaning.kind === 'claim' && meaning.name));
  return Object.keys(rules.game.claims ?? {}).flatMap((of) => {
    const place = rules.source.code?.placeOf(undefined, of);
    if (!place || cited.has(of)) return [];
    return report.attempt(place, () => proveClaim({ attributes: { of }, place }, rules, report)) ?? [];
  });
}
