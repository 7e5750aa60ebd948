import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { toHtml } from '../../src/render/page-shell.js';
import { makeBook } from './books.js';

/** Reads one chapter, whose text starts at line 3 if it has no front matter. Gives its HTML on one line, and "line:column code" for each message. */
export async function readChapter(text, { head = '', files = {} } = {}) {
  const book = makeBook({
    'book.yaml': 'title: T\nchapters: [a.md, harm.md]',
    'rules.yaml': 'values: { armor: 3 }',
    'map.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
    'a.md': `${head && `---\n${head}\n---\n`}# A\n\n${text}\n`,
    'harm.md': '# Harm\n\n## Scars\n\nOuch. ^ouch',
    ...files,
  });
  const { documents, diagnostics } = prepare(await loadBook(book));
  const html = toHtml(documents[0].tree)
    .replace(/\s*\n\s*/g, '\n')
    .replace(/(?<=>)\n(?=<)|(?<=<br>)\n/g, '')
    .replaceAll('\n', ' ')
    .replaceAll('&#x3C;', '<')
    .replaceAll('&#x26;', '&')
    .replace(/assets\/\w+\.\w+/g, 'MAP')
    .replace('<h1 id="a">A</h1>', '')
    .trim();
  return {
    html,
    found: diagnostics.map(({ line, column, code }) => `${line}:${column} ${code}`),
    diagnostics,
  };
}

export const callout = (kind, title, inside) =>
  `<div class="box sidebar callout-${kind} short" role="note">${title && `<p class="box-title">${title}</p>`}${inside}</div>`;
