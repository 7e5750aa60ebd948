import { deserialize, serialize } from 'node:v8';
import { type Note, withDescendants } from '../book/outline/note.js';
import type { CompileOptions } from '../compile/compile.js';
import { resolveDocument } from '../compile/resolve-document.js';
import { Report } from '../diagnostics/report.js';
import type { BookContext, Document } from '../markdown/document.js';
import { parseFile } from '../markdown/parse/parse-file.js';
import { type Cache, cacheKey } from '../render/cache.js';

/** A chapter that reads only these is resolved from its own text and the book's settings. */
const SELF_CONTAINED: readonly (string | symbol)[] = [
  'parse',
  'report',
  'language',
  'words',
  'smartPunctuation',
  'edition',
];

/** Parses a file only when its text has changed, and resolves it only then if it uses no rule and no other file. */
export function compilingWith(cache: Cache): Required<Pick<CompileOptions, 'parse' | 'resolve'>> {
  return {
    parse: (source) => cache.remember('parsed', source, () => parseFile(source)),
    resolve: (source, context) => resolveWith(cache, source, context),
  };
}

function resolveWith(cache: Cache, source: Note, context: BookContext): Document {
  const { language, words, smartPunctuation, edition, dialect } = context;
  const key = cacheKey(source, language, words, smartPunctuation, edition, dialect);
  // It is kept as bytes, since later steps change it.
  const kept = cache.get<Buffer>('resolved', key);
  const [report, read] = [new Report(), new Set<string | symbol>()];
  const watched = new Proxy(
    { ...context, report },
    { get: (own, name) => read.add(name) && Reflect.get(own, name) },
  );
  const [document, diagnostics] = kept
    ? deserialize(kept)
    : [resolveDocument(source, watched), report.diagnostics];
  if (!kept && [...read].every((name) => SELF_CONTAINED.includes(name))) {
    cache.set('resolved', key, serialize([document, diagnostics]));
    for (const { path, file, text } of withDescendants([source]))
      cache.forget('parsed', { path, file, text, dialect });
  }
  for (const [file, inserts] of report.inserts) context.report.inserts.set(file, inserts);
  for (const diagnostic of diagnostics) context.report.add(diagnostic);
  return document;
}
