// What `rulepress serve` answers. No part of a request ever becomes a path.
import { unescape as unescaped } from 'node:querystring';
import { z } from 'zod';
import { inPackage } from '../book/built-in.js';
import { BOOK } from '../formats/print/page-map.js';
import type { LiveBook } from './live-book.js';
import type { Answers, Site } from './server.js';
import { findAgain } from './source-map.js';
import type { PreviewCalls } from './view.js';

const letters = z.string().max(100);
export const spotShape = z.object({
  run: z.string(),
  offset: z.int(),
  at: z.int(),
  before: letters,
  after: letters,
});

/** The files of one of the pages that `npm run prepare` bundles. */
export const filesOfPage = (name: 'preview' | 'editor'): Site['files'] => ({
  '/': inPackage('templates/preview/index.html'),
  '/page.js': inPackage(`dist/pages/${name}.js`),
  '/page.css': inPackage(`dist/pages/${name}-style.css`),
  '/events.js': inPackage('dist/pages/events.js'),
  '/pdf-worker.js': inPackage('dist/pages/pdf-worker.js'),
});

export function previewSite(book: LiveBook): Site {
  const partsOf = (view: string) => book.printed.get(view)?.parts ?? [];
  const calls: Answers<PreviewCalls> = {
    chooseEdition: [z.object({ edition: z.string() }), ({ edition }) => book.chooseEdition(edition)],
    bookmarks: [z.object({}), () => book.printed.get(BOOK)?.bookmarks ?? []],
    runWith: [
      z.object({ view: z.string(), id: z.string() }),
      ({ view, id }) =>
        partsOf(view).find(({ anchors }) => anchors.some(([own]) => own === id || own === unescaped(id)))
          ?.name,
    ],
    findAgain: [
      z.object({ view: z.string(), spots: z.array(spotShape).max(20) }),
      ({ view, spots }) => findAgain(partsOf(view), spots),
    ],
  };
  const pdf: Site['downloads'][string] = (id) => {
    const part = [...book.printed.keys()].flatMap(partsOf).find((one) => one.id === id);
    return part && { bytes: part.bytes, saveAs: 'pages.pdf' };
  };
  return { files: filesOfPage('preview'), downloads: { pdf }, calls, state: () => book.state };
}
