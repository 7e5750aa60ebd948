import path from 'node:path';
import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { eachElement, headingDepth, wordsOf } from '../../src/html/elements.js';
import { makeBook } from '../support/books.js';

/** What a book's files make: its headings with a `#` for each level, its words, its faults, and where its links lead. */
export async function read(files, options = {}, within = '') {
  const book = makeBook(files);
  const { manuscript, diagnostics } = prepare(await loadBook(path.join(book, within), options));
  const [headings, byId, links] = [[], new Map(), []];
  let under = '';
  for (const { kind, nodes } of manuscript.chapters)
    eachElement({ type: 'root', children: nodes }, (node) => {
      const depth = headingDepth(node);
      if (depth > 0) under = wordsOf(node);
      if (depth > 0) headings.push(`${kind === 'chapter' ? '#'.repeat(depth) : kind} ${under}`);
      byId.set(`#${node.properties.id}`, `${headings.length} ${under}`);
      if (node.tagName === 'a' && !node.properties.dataFootnoteRef) links.push(node);
    });
  return {
    manuscript,
    headings,
    text: manuscript.chapters
      .flatMap(({ nodes }) => nodes.map((node) => wordsOf(node)))
      .filter(Boolean)
      .join(' '),
    faults: diagnostics.map(({ file, line, code }) => `${path.relative(book, file)}:${line} ${code}`),
    diagnostics,
    /** For each link, the number and the words of the heading that its target is under. */
    targets: links.map(({ properties }) => byId.get(properties.href)),
  };
}

export const prose = (count) => 'Fen road. '.repeat(count / 2);

/** `count` short notes in a folder. */
export const notes = (folder, count, text = (n) => `Note ${n} of ${folder}.`) =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${folder}/Item ${n + 1}.md`, text(n + 1)]));
