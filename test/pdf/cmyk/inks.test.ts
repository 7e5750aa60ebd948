import { readFileSync } from 'node:fs';
import path from 'node:path';
import { PDF, PdfNumber } from '@libpdf/core';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { Folder } from '../../../src/book/folder.js';
import { calculator } from '../../../src/pdf/cmyk/flatten/calculator.js';
import { blackFor, INK_LIMIT, Inks, totalAt } from '../../../src/pdf/cmyk/inks.js';
import { inkPicture } from '../../../src/pdf/cmyk/pictures.js';
import { loadProfile } from '../../../src/pdf/cmyk/profile.js';
import { faultsIn } from '../../../src/pdf/cmyk/verify.js';
import { makeBook, ROOT } from '../../support/books.js';

const FILE = path.join(ROOT, 'profiles/swop240.icc');
const swop = readFileSync(FILE);
const inks = await Inks.from(FILE);
const sharpsOwn = async (name) => {
  const pixel = sharp(Buffer.alloc(3), { raw: { width: 1, height: 1, channels: 3 } });
  return (await sharp(await pixel.withIccProfile(name).jpeg().toBuffer()).metadata()).icc;
};
const mostIn = (pixels) => {
  let most = 0;
  for (let at = 0; at < pixels.length; at += 4) most = Math.max(most, totalAt(pixels, at));
  return most;
};
const colours = Uint8Array.from({ length: 3 * 64 * 64 }, (_, at) => Math.imul(at * at, 0x9e3779b1) >>> 24);
const throughSharp = (file) =>
  sharp(colours, { raw: { width: 64, height: 64, channels: 3 } })
    .withIccProfile(file)
    .raw()
    .toBuffer();

test('the table agrees with the profile, and white is bare paper', async () => {
  const [exact, ours] = [await throughSharp(FILE), inks.separate(colours)];
  const errors = [...ours].map((ink, at) => Math.abs(ink - exact[at]));
  expect(errors.reduce((a, b) => a + b) / errors.length).toBeLessThan(1);
  expect(inks.of([255, 255, 255])).toEqual([0, 0, 0, 0]);
});

test('a profile that allows more ink is held to the limit', async () => {
  const file = path.join(makeBook({ 'heavy.icc': await sharpsOwn('cmyk') }), 'heavy.icc');
  expect(mostIn(await throughSharp(file))).toBeGreaterThan(INK_LIMIT + 50);
  expect(mostIn((await Inks.from(file)).separate(colours))).toBeLessThanOrEqual(INK_LIMIT);
});

test('a JPEG of harsh edges is within the limit once it is decoded', async () => {
  const data = colours.map((level) => (level > 200 ? 255 : 0));
  const { stream } = await inkPicture({ data, width: 64, height: 64 }, inks, true);
  expect(stream.getName('Filter').value).toBe('DCTDecode');
  const decoded = sharp(stream.data).pipelineColourspace('cmyk').toColourspace('cmyk');
  const most = mostIn(await decoded.raw().toBuffer());
  expect(most).toBeLessThanOrEqual(INK_LIMIT);
  expect(most).toBeGreaterThan(500);
});

test.each(['base', 'themes/grimoire', 'themes/modern', 'themes/parchment', 'themes/zine'])(
  'the text of %s.css is solid black',
  (name) => {
    const [, hex] = /--text: #(\w{6})/.exec(readFileSync(path.join(ROOT, `templates/${name}.css`), 'utf8'));
    expect(blackFor([...Buffer.from(hex, 'hex')])).toEqual([0, 0, 0, 255]);
  },
);

test('grey is a tint of black, and a dark colour stays a colour', () => {
  expect(blackFor([102, 102, 102])).toEqual([0, 0, 0, 181]);
  expect(blackFor([28, 66, 87])).toBeUndefined();
});

test('a gradient’s program is run', () => {
  const stack = [1, 2, 3];
  calculator('{3 1 roll exch dup 0 gt {2 index sub}{pop 9} ifelse}')(stack);
  expect(stack).toEqual([3, 2, -2]);
});

describe('a profile that cannot be used', () => {
  const load = (files) => loadProfile(new Folder(makeBook(files)), 'my.icc');

  test.each([
    ['is an RGB profile, not a CMYK one', () => sharpsOwn('srgb')],
    ['is not an ICC colour profile', () => '<html>'],
    ['is a zip file', () => 'PK\x03\x04'],
    ['is cut short', () => swop.subarray(0, 5000)],
    ['is damaged', () => Buffer.from(swop).fill(0, 128)],
  ])('%s', async (fault, make) => {
    await expect(load({ 'my.icc': await make() })).rejects.toMatchObject({
      code: 'bad-profile',
      message: expect.stringContaining(`my.icc ${fault}`),
      details: { hint: expect.stringMatching(/^remove "profile" to use the built-in/) },
    });
  });

  test('leads to one in the folder that works', async () => {
    await expect(load({ 'me.icc': 'junk', 'art/press.icc': swop })).rejects.toMatchObject({
      code: 'missing-file',
      details: { hint: expect.stringContaining('write "profile: art/press.icc"') },
    });
  });
});

test('reading back finds RGB, transparency, too much ink and a missing trim box', async () => {
  const pdf = PDF.create();
  pdf.addPage();
  const { dict } = pdf.addPage();
  dict.set('Contents', pdf.createStream({}, Buffer.from('1 0 0 rg 1 1 1 0 k')));
  dict.set(
    'Resources',
    pdf.createDict({ ExtGState: pdf.createDict({ G: pdf.createDict({ ca: PdfNumber.of(0.5) }) }) }),
  );
  expect(Object.fromEntries(await faultsIn(await pdf.save()))).toEqual({
    'a colour that is not CMYK': [2],
    'more than 240% ink': [2],
    transparency: [2],
    'a trim box that is missing or off the page': [1, 2],
  });
});
