import { expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { png } from '../../support/png.js';
import { hex, JPEG_START, svg, TTF, WOFF2 } from './samples.js';

test.each(['pdf', 'epub'])('making the %s names what only the browser cannot read', async (format) => {
  const book = makeBook({
    'book.yaml': 'fonts: { heading: f.ttf, body: fine.woff2 }',
    'a.md': '# A\n\n![One](m.jpg) ![Two](m.svg) ![Three](fine.png) ![Four](fine.svg)',
    'm.jpg': hex(`${JPEG_START} ffd9`),
    'm.svg': svg('<use xlink:href="#undeclared"/>'),
    'f.ttf': Buffer.from(TTF.toString('latin1').replace('head', 'heaD'), 'latin1'),
    'fine.png': png(8),
    'fine.svg': svg(''),
    'fine.woff2': WOFF2,
  });
  const { stderr } = await build(book, '--format', format);
  const named = [...stderr.matchAll(/missing-image: .*?(\w+\.\w+)/g)].map(([, name]) => name);
  expect(named.sort()).toEqual(['f.ttf', 'm.jpg', 'm.svg']);
});
