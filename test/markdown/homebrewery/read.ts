import { loadBook } from '../../../src/book/load.js';
import { prepare } from '../../../src/formats/prepare.js';
import { toHtml } from '../../../src/render/page-shell.js';
import { makeBook } from '../../support/books.js';

const PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';

export const htmlOf = (children) =>
  toHtml({ type: 'root', children })
    .replace(/\s*\n\s*/g, '\n')
    .replace(/(?<=>)\n(?=<)/g, '')
    .replaceAll('\n', ' ')
    .replace(/assets\/\w+\.svg/g, 'ART')
    .trim();

/** A book of one file. Gives its chapters' HTML on one line, and each diagnostic as "line:column code". */
export async function readBook(text, settings = '', files = {}) {
  const book = makeBook({
    'book.yaml': `drop-caps: false\n${settings}`,
    'rules.yaml': 'values: { armor: 3 }',
    'art/heron.svg': PICTURE,
    'fen.md': text,
    ...files,
  });
  const { manuscript, diagnostics } = prepare(
    await loadBook(book, { edition: /player/.exec(settings)?.[0] }),
  );
  const html = htmlOf(manuscript.chapters.flatMap(({ nodes }) => nodes));
  const found = diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`);
  return { html, found, diagnostics, manuscript };
}

/** One chapter of a brew, whose text starts at line 3. */
export async function readBrew(text, settings = '') {
  const read = await readBook(`# Fen\n\n${text}\n`, `dialect: homebrewery\n${settings}`);
  return { ...read, html: read.html.replace(/^<h1.*?<\/h1>/, '') };
}
