import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { Report } from '../../../src/diagnostics/report.js';
import { Cache } from '../../../src/render/cache.js';
import { Pictures } from '../../../src/render/pictures/pictures.js';
import { svg } from '../../book/assets/samples.js';
import { makeBook } from '../../support/books.js';
import { colourAt, damagedWebp, hueAt, lineArt, photograph } from '../../support/pictures.js';

const MEDIA = ['screen', 'press', 'web', 'epub'];

async function takeIn(file) {
  const { assets } = await loadBook(makeBook({ 'a.md': '# A', 'p.png': file }));
  const address = assets.embed('p.png', 'a.md', new Report());
  return { assets, address, pictures: new Pictures(assets, new Cache()) };
}

/** The prepared file's bytes, and what it says of itself. */
async function prepared(file, medium, width) {
  const { assets, address, pictures } = await takeIn(file);
  const made = await pictures.prepare(address, medium, width);
  const { bytes, type } = assets.files.get(made.address);
  const said = await sharp(bytes).metadata();
  expect({ ...made, type }).toMatchObject({ width: said.width, height: said.height, type: said.mediaType });
  return { ...said, bytes: Buffer.from(bytes) };
}

describe('a photograph', () => {
  test.each(MEDIA)('that EXIF turns is upright and scaled for %s, with no metadata', async (medium) => {
    const file = await photograph(800, 600).withMetadata({ orientation: 6 }).jpeg().toBuffer();
    const { address, pictures } = await takeIn(file);
    expect(await pictures.sizeOf(address)).toEqual({ width: 600, height: 800 });
    const made = await prepared(file, medium, 300);
    expect(made).toMatchObject({ format: 'jpeg', width: 300, height: 400 });
    expect([made.orientation, made.exif]).toEqual([undefined, undefined]);
    expect([await hueAt(made.bytes, 0.25, 0.25), await hueAt(made.bytes, 0.75, 0.25)]).toEqual([
      'blue',
      'red',
    ]);
  });

  // Ink cannot match every colour of a screen.
  test.each([
    ['cmyk', 20],
    ['p3', 6],
  ])('in %s has the same colours in sRGB', async (profile, tolerance) => {
    const original = photograph(400, 300).blur(2);
    const wanted = await colourAt(await original.clone().png().toBuffer(), 0.25, 0.25);
    const inProfile = original.withIccProfile(profile).toColourspace(profile === 'cmyk' ? 'cmyk' : 'srgb');
    const made = await prepared(await inProfile.jpeg({ quality: 95 }).toBuffer(), 'press', 400);
    expect(made).toMatchObject({ format: 'jpeg', space: 'srgb', hasProfile: false });
    const found = await colourAt(made.bytes, 0.25, 0.25);
    expect(Math.max(...found.map((value, at) => Math.abs(value - wanted[at])))).toBeLessThan(tolerance);
  });

  test.each(['webp', 'avif', 'png'])('in %s becomes a JPEG for a PDF or an EPUB', async (format) => {
    const file = await photograph(400, 300)
      .toFormat(format, format === 'avif' ? { effort: 0 } : {})
      .toBuffer();
    for (const medium of ['screen', 'epub']) {
      const made = await prepared(file, medium, 200);
      expect([made.format, made.width, await hueAt(made.bytes, 0.25, 0.25)]).toEqual(['jpeg', 200, 'red']);
    }
  });

  test('with an alpha channel that hides nothing becomes a JPEG', async () => {
    const file = await photograph(400, 300).ensureAlpha().png().toBuffer();
    expect((await prepared(file, 'screen', 200)).format).toBe('jpeg');
  });

  test.each([
    ['screen', 'png'],
    ['epub', 'png'],
    ['web', 'webp'],
  ])('that is cut out stays so for %s, as %s', async (medium, format) => {
    const made = await prepared(await photograph(600, 400, { cutOut: true }).png().toBuffer(), medium, 300);
    expect(made).toMatchObject({ format, width: 300, isPalette: false });
    expect((await colourAt(made.bytes, 0.25, 0.25))[3]).toBe(255);
    expect(await hueAt(made.bytes, 0.5, 0.9)).toBe('clear');
  });

  test('that is cut out, and too long for WebP, is a PNG on the web', async () => {
    const file = await photograph(60, 16_400, { cutOut: true }).png().toBuffer();
    expect((await prepared(file, 'web', 60)).format).toBe('png');
  });

  test('is never enlarged, and is not encoded again if it is right already', async () => {
    const file = await photograph(400, 300).jpeg().toBuffer();
    expect((await prepared(file, 'press', 4000)).bytes.equals(file)).toBe(true);
  });

  test('loses the notes of its camera even if it is small', async () => {
    const file = await photograph(400, 300)
      .withExif({ IFD0: { Artist: 'Ada Quill' } })
      .jpeg()
      .toBuffer();
    expect(file.includes('Ada Quill')).toBe(true);
    expect((await prepared(file, 'web', 4000)).bytes.includes('Ada Quill')).toBe(false);
  });
});

describe('line art', () => {
  test.each([
    ['screen', 600],
    ['press', 400],
  ])('stays lossless for %s, with more pixels', async (medium, width) => {
    const made = await prepared(await lineArt(2000, 2000).png().toBuffer(), medium, 300);
    expect(made).toMatchObject({ format: 'png', width });
    expect(await colourAt(made.bytes, 0.05, 0.05)).toEqual([255, 255, 255, 255]);
  });

  test('in a JPEG keeps colour for every pixel', async () => {
    const made = await prepared(await lineArt(2000, 2000).jpeg({ quality: 95 }).toBuffer(), 'web', 300);
    expect(made).toMatchObject({ format: 'jpeg', width: 600, chromaSubsampling: '4:4:4' });
  });
});

test('an animation moves on the web and in an EPUB, and is still in a PDF', async () => {
  const frames = await Promise.all(
    [photograph(40, 40), lineArt(40, 40)].map((frame) => frame.png().toBuffer()),
  );
  const file = await sharp(frames, { join: { animated: true } })
    .gif()
    .toBuffer();
  const made = await Promise.all(['web', 'epub', 'screen'].map((medium) => prepared(file, medium, 20)));
  expect(made.map(({ format, pages = 1 }) => `${format} ${pages}`)).toEqual(['gif 2', 'gif 2', 'png 1']);
});

test('a drawing and a damaged file are not prepared', async () => {
  for (const file of [svg(''), await damagedWebp()]) {
    const { address, pictures } = await takeIn(file);
    expect(await pictures.prepare(address, 'web', 100)).toBeUndefined();
  }
});
