// One illustrated book, as a browser shows its web edition and the pages of its EPUB.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { open } from '../../client/reader.js';
import { makeBook, scratch, writeFiles } from '../../support/books.js';
import { build } from '../../support/build.js';
import { hueAt } from '../../support/pictures.js';
import { illustrated, SIZES } from './illustrated.js';

let built: Awaited<ReturnType<typeof build>>;
let epub: Record<string, Uint8Array>;
const pages = {};

beforeAll(async () => {
  built = await build(makeBook(await illustrated()), '--format', 'html,epub');
  epub = unzipSync(readFileSync(built.file('demo.epub')));
  pages.web = built.file('demo.html');
  pages.epub = path.join(writeFiles(scratch(), epub), 'EPUB/chapter-1.xhtml');
});

const pictureOf = (page, alt) => page.$(`img[alt="${alt}"]`);

describe.each(['web', 'epub'])('in the %s edition', (edition) => {
  const read = () => open(pages[edition], { scripts: false, beside: edition === 'epub' });

  test('a size in any CSS unit is that size', async () => {
    const page = await read();
    const found = {};
    for (const size of Object.keys(SIZES)) {
      const { width, height } = await (await page.$(`img[alt='${size}']`)).boundingBox();
      found[size] = [Math.round(width), Math.round(height)];
    }
    expect(found).toEqual(SIZES);
  });

  test('each kind of picture shows, the right way up', async () => {
    const page = await read();
    const found = {};
    for (const alt of [
      'Turned',
      'CMYK',
      'WebP',
      'AVIF',
      'Cut out',
      'Repeated 119',
      'Plain',
      'Filtered',
      'Bitmap',
    ]) {
      const shown = await (await pictureOf(page, alt)).screenshot();
      found[alt] = `${await hueAt(shown, 0.25, 0.25)} ${await hueAt(shown, 0.75, 0.25)}`;
    }
    const { Turned, ...others } = found;
    expect(Turned).toBe('blue red');
    expect(Object.entries(others).filter(([, hues]) => hues !== 'red blue')).toEqual([]);
  });

  test('an SVG file with no size given has its own', async () => {
    const page = await read();
    for (const alt of ['Plain', 'Filtered'])
      expect(await (await pictureOf(page, alt)).boundingBox()).toMatchObject({ width: 120, height: 60 });
  });
});

test('on the web, a scaled and shared background is the size that its original was', async () => {
  const page = await open(pages.web);
  const shown = await (await page.$('.banner')).screenshot();
  // The original turns from red to blue at 1000 pixels, and the banner starts at 900.
  const edge = 100 / (await sharp(shown).metadata()).width;
  expect([await hueAt(shown, edge - 0.02, 0.5), await hueAt(shown, edge + 0.02, 0.5)]).toEqual([
    'red',
    'blue',
  ]);
});

describe('the EPUB', () => {
  const chapter = () => Buffer.from(epub['EPUB/chapter-1.xhtml']).toString();
  const sourcesOf = (alt) =>
    [...chapter().matchAll(new RegExp(`<img src="([^"]+)" alt="${alt}"`, 'g'))].map(([, src]) => src);
  const fileOf = (alt) => epub[`EPUB/${sourcesOf(alt)[0]}`];

  test('stores a picture used 120 times once, at the width of a screen', async () => {
    const sources = sourcesOf(String.raw`Repeated \d+`);
    expect([sources.length, new Set(sources).size]).toEqual([120, 1]);
    expect(await sharp(fileOf('Repeated 0')).metadata()).toMatchObject({ format: 'jpeg', width: 1400 });
  });

  test('holds no file that its pages do not show, and its cover once', () => {
    const shown = new Set(sourcesOf('[^"]*'));
    const unshown = Object.keys(epub).filter(
      (name) => /\.(jpg|png|svg|webp|avif)$/.test(name) && !shown.has(name.slice(5)),
    );
    expect(unshown).toHaveLength(1);
    expect(Buffer.from(epub['EPUB/cover.xhtml']).toString()).toContain(unshown[0].slice(5));
  });

  test('keeps a plain SVG file as vector, without scripts or notes, and draws any other', () => {
    expect(Buffer.from(fileOf('Plain')).toString()).toMatch(/^<svg .*<rect/s);
    expect(Buffer.from(fileOf('Plain')).toString()).not.toMatch(/script|onload|inkscape|DOCTYPE/);
    expect(path.extname(sourcesOf('Filtered')[0])).toBe('.png');
  });

  test('has the description of a damaged picture, which is named at its line', () => {
    expect(chapter()).toContain('<span class="missing-image">Damaged</span>');
    expect(built.stderr).toMatch(/a.md:3:1 warning missing-image: bad.webp cannot be read, so the EPUB/);
  });
});
