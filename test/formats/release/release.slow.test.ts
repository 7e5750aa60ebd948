import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { imageSize } from 'image-size';
import { describe, expect, test } from 'vitest';
import { makeBook, scratch } from '../../support/books.js';
import { inProcess, rulepress } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';

const book = makeBook({
  'book.yaml': `title: Salt & <Iron>\nedition: Second edition\nlicense: CC BY 4.0\npress: { spine: 0 }\nhandouts: { my note: handouts/note.md }`,
  'a.md': '# One\n\nText.',
  'handouts/note.md': '# Note',
});

async function release(command, env, ...flags) {
  const out = scratch();
  expect(await command(['release', book, '--out', out, ...flags], { env })).toMatchObject({
    code: 0,
    stderr: '',
  });
  return (name) => path.join(out, 'demo', name);
}

const linksIn = (html) =>
  [...html.matchAll(/<a href="([^"]+)"/g)].map(([, address]) => decodeURIComponent(address));

describe('a release', async () => {
  const file = await release(inProcess, {}, '--format=html,pdf,epub,booklet,press');
  const zip = unzipSync(readFileSync(file('demo.zip')));
  const PDFS = ['demo.pdf', 'demo-booklet.pdf', 'handouts/kit.pdf', 'handouts/my note.pdf'];
  const FILES = ['demo.html', 'demo.epub', ...PDFS].sort();

  test('zips the chosen formats and the handouts, with a cover picture and a page that links them', () => {
    expect(Object.keys(zip).sort()).toEqual(
      [...FILES, 'demo-cover.jpg', 'demo-itch.png', 'index.html'].sort(),
    );
    for (const name of FILES) expect(readFileSync(file(name)).equals(zip[name])).toBe(true);
    expect(linksIn(strFromU8(zip['index.html'])).sort()).toEqual(FILES);
    expect(imageSize(zip['demo-cover.jpg'])).toMatchObject({ type: 'jpg', width: 1600 });
  });

  test('has a download page beside it that also links the zip', () => {
    const page = readFileSync(file('index.html'), 'utf8');
    expect(
      linksIn(page)
        .filter((name) => existsSync(file(name)))
        .sort(),
    ).toEqual([...FILES, 'demo.zip'].sort());
    expect(page).not.toContain('<Iron>');
  });

  test("has its edition and licence in the book and in each file's metadata", async () => {
    expect((await readPdf(file('demo.pdf'))).pages.at(-1).text).toContain('Second edition CC BY 4.0');
    for (const name of PDFS) {
      const { info, metadata } = await (await readPdf(file(name))).document.getMetadata();
      expect([info.Subject, metadata.get('dc:rights')]).toEqual(['Second edition. CC BY 4.0', 'CC BY 4.0']);
      expect(metadata.get('dc:title')).toContain('Salt & <Iron>');
    }
    const [, opf] = Object.entries(unzipSync(zip['demo.epub'])).find(([name]) => name.endsWith('.opf'));
    for (const head of [strFromU8(opf), strFromU8(zip['demo.html']).split('</head>')[0]])
      expect([head.includes('Second edition'), head.includes('CC BY 4.0')]).toEqual([true, true]);
  });
});

test('the same book packs to the same bytes in any time zone', async () => {
  const [east, west] = await Promise.all(
    ['Asia/Tokyo', 'America/Lima'].map((TZ) => release(rulepress, { TZ, SOURCE_DATE_EPOCH: '0' })),
  );
  expect(readFileSync(east('demo.zip')).equals(readFileSync(west('demo.zip')))).toBe(true);
});
