import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { expect, onTestFinished, test, vi } from 'vitest';
import { check, makeBook, scratch } from '../../support/books.js';
import { build } from '../../support/build.js';
import { inProcess } from '../../support/in-process.js';
import { damagedWebp, photograph } from '../../support/pictures.js';
import { png } from '../../support/png.js';

const PHOTOGRAPH = await photograph(1600, 400).jpeg({ quality: 95 }).toBuffer();

async function webOf(files) {
  const { file, stderr } = await build(makeBook({ 'p.jpg': PHOTOGRAPH, ...files }), '--format', 'html');
  const html = readFileSync(file('demo.html'), 'utf8');
  const stored = [...html.matchAll(/data:image\/(?:jpeg|png|webp);base64,([\w+/=]+)/g)];
  return { html, stderr, stored: stored.map(([, data]) => Buffer.from(data, 'base64')) };
}

const widthsOf = (files) => Promise.all(files.map(async (file) => (await sharp(file).metadata()).width));

test('a picture used 120 times, under two names and in CSS, is stored once', async () => {
  const { stored } = await webOf({
    'a.md': `# A\n\n${'![Map](p.jpg) ![Map](copy.jpg)\n\n'.repeat(60)}<p style="background: url(p.jpg)">Words</p>`,
    'copy.jpg': PHOTOGRAPH,
    'book.yaml': 'css: s.css',
    's.css': 'h1 { background: url(p.jpg) } h2 { background: url(p.jpg) center / cover }',
  });
  expect(await widthsOf(stored)).toEqual([1400]);
});

test('a picture in a data: address is prepared like a file', async () => {
  const { stored } = await webOf({
    'a.md': `# A\n\n![Map](p.jpg) ![Map](data:image/jpeg;base64,${PHOTOGRAPH.toString('base64')})`,
  });
  expect(await widthsOf(stored)).toEqual([1400]);
});

test('a border keeps all its pixels, by which it is sliced', async () => {
  const { stored } = await webOf({ 'a.md': '# A\n\n<p style="border-image: url(p.jpg) 30">Words</p>' });
  expect(await widthsOf(stored)).toEqual([1600]);
});

test('a damaged picture is named, and the book is still built', async () => {
  const { html, stderr } = await webOf({
    'a.md': '# A\n\n![Map](bad.webp)',
    'bad.webp': await damagedWebp(),
  });
  expect(stderr).toMatch(/warning missing-image: bad.webp cannot be read/);
  expect(html).toContain('alt="Map"');
});

test('a picture with too many pixels is refused by name, from its header', async () => {
  const file = png(8);
  file.writeUInt32BE(25_000, 16);
  file.writeUInt32BE(20_000, 20);
  file.writeUInt32BE(crc32(file.subarray(12, 29)), 29);
  const { diagnostics } = await check(makeBook({ 'a.md': '# A\n\n![Map](vast.png)', 'vast.png': file }));
  const message = 'vast.png is 25000 × 20000 pixels, past the limit of 400 million for a picture';
  expect(diagnostics).toMatchObject([{ file: 'a.md', line: 3, severity: 'error', code: 'limit', message }]);
});

test('a size that is not a length is reported at its line', async () => {
  const book = makeBook({ 'a.md': '# A\n\n![Map](p.png){width=2inches height=auto}', 'p.png': png(8) });
  expect((await check(book)).diagnostics).toMatchObject([
    { line: 3, code: 'picture-size', message: expect.stringContaining('"2inches" is not a width') },
  ]);
});

test('a rebuild converts only a picture that changed, and no build touches an original', async () => {
  const turned = await photograph(400, 300).withMetadata({ orientation: 6 }).jpeg().toBuffer();
  const book = makeBook({
    'a.md': '# A\n\n![One](p.jpg) ![Two](q.jpg)',
    'p.jpg': PHOTOGRAPH,
    'q.jpg': turned,
  });
  const folder = () =>
    readdirSync(book).map((name) => [
      name,
      statSync(path.join(book, name)).mtimeMs,
      readFileSync(path.join(book, name), 'hex'),
    ]);
  const out = scratch();
  const encoder = vi.spyOn(sharp.prototype, 'jpeg');
  onTestFinished(() => encoder.mockRestore());
  async function rebuild() {
    encoder.mockClear();
    expect((await inProcess(['build', book, '--format', 'html', '--out', out])).code).toBe(0);
    return {
      converted: encoder.mock.calls.length,
      html: readFileSync(path.join(out, 'demo/demo.html'), 'utf8'),
    };
  }

  const before = folder();
  const first = await rebuild();
  expect(first.converted).toBe(2);
  expect(await rebuild()).toEqual({ converted: 0, html: first.html });
  expect(folder()).toEqual(before);

  writeFileSync(path.join(book, 'q.jpg'), await photograph(400, 300).png().toBuffer());
  expect((await rebuild()).converted).toBe(1);
});

test('a page whose pictures would not fit in one file is an error', async () => {
  const uses = Math.ceil(310e6 / PHOTOGRAPH.length);
  const drawing = `<svg>${'<image href="p.jpg"/>'.repeat(uses)}</svg>`;
  await expect(webOf({ 'a.md': `# A\n\n<div>${drawing}</div>` })).rejects.toThrow(/error limit: .* 300 MB/);
});
