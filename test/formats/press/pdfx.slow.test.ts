import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { PDF } from '@libpdf/core';
import { describe, expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { prepare } from '../../../src/formats/prepare.js';
import { savePdfX } from '../../../src/formats/press/pdfx.js';
import { startJob } from '../../../src/formats/print-job.js';
import { numbers } from '../../../src/pdf/read/objects.js';
import { makeBook, ROOT, scratch } from '../../support/books.js';
import { printer } from '../../support/browsers.js';
import { inksOf } from '../../support/inks.js';
import { readPdf } from '../../support/pdf.js';
import { photograph } from '../../support/pictures.js';
import { has } from '../../support/programs.js';

const dataOf = async (picture) => `data:;base64,${(await picture.toBuffer()).toString('base64')}`;
const font = readFileSync(path.join(ROOT, 'node_modules/dejavu-fonts-ttf/ttf/DejaVuSerif.ttf'), 'base64');

// Each row is 30 pt high, and its words are at the left.
const ROWS = {
  Body: '',
  Fading: 'background: linear-gradient(90deg, #ff0 50%, transparent)',
  Large: 'font-size: 28pt; color: #000',
  Heavy: 'background: #308',
  Conic: 'background: conic-gradient(#0ff, #0ff 50%, #ff0 50%)',
  Photo: `background: url(${await dataOf(photograph(300, 30).jpeg())}) 0 0 / 100% 100% no-repeat`,
  Cutout: `background: url(${await dataOf(photograph(300, 30, { cutOut: true }).png())}) 0 0 / 100% 100% no-repeat`,
  Gap: '',
  Half: 'opacity: 0.5; background: #fff; color: #000',
  Bold: 'font-weight: bold; background: #ff08',
  // Its clear inside is a second copy of the word, which must not be printed.
  Outline: 'font-size: 28pt; -webkit-text-stroke: 0.5px #000; color: transparent; background: #ff08',
  Stamped: 'position: relative',
  Grey: `background: url(${await dataOf(photograph(300, 30).greyscale().png())}) 0 0 / 100% 100% no-repeat`,
  Clipped: 'width: 20pt; overflow: hidden; background: #ff08',
  Hidden: '',
};
const NAMES = Object.keys(ROWS);
const HEIGHT = 30 * NAMES.length;
const PAGE = `${NAMES.map((name) => `<p style="${ROWS[name]}">${name}</p>`).join('')}
  <p style="position: absolute; top: ${HEIGHT - 120}pt; font-size: 28pt; color: #f004">█████</p>
  <p style="position: absolute; top: ${HEIGHT - 30}pt; width: 100pt; border-radius: 4pt; background: #0ff"></p>
  <p style="position: absolute; top: ${HEIGHT - 30}pt; width: 200pt; background: #0ff4"></p>`;

function print(body) {
  const html = `<!doctype html><style>@page { size: 300pt ${HEIGHT}pt; margin: 0 }
    @font-face { font-family: Own; src: url(data:;base64,${font}) }
    * { margin: 0 } p { height: 30pt; font: 20pt/30pt Own; color: #261b11 }</style>${body}`;
  return printer().withPage({ html, assets: new Map() }, (page) =>
    page.pdf({ preferCSSPageSize: true, printBackground: true }),
  );
}

/** The page starts 9 pt to the left of 0. */
async function convert(printed, { press = '{}', files = {}, change = () => {} } = {}) {
  const book = makeBook({ 'book.yaml': `title: Tome\npress: ${press}`, 'a.md': '# A', ...files });
  const job = startJob(prepare(await loadBook(book, {})), printer());
  const pdf = await PDF.load(printed);
  for (const { dict } of pdf.getPages()) {
    for (const name of ['MediaBox', 'BleedBox']) dict.set(name, numbers(-9, 0, 300, HEIGHT));
    dict.set('TrimBox', numbers(0, 9, 291, HEIGHT - 9));
    change(dict, pdf);
  }
  const bytes = Buffer.from(
    await savePdfX(job, pdf, { ...job.prepared.manuscript.metadata, date: new Date(0) }),
  );
  const file = path.join(scratch(), 'x.pdf');
  writeFileSync(file, bytes);
  return { file, bytes, raw: bytes.toString('latin1'), diagnostics: job.report.diagnostics };
}

const printed = await print(PAGE);
const { file, bytes, raw, diagnostics } = await convert(printed);

test('the file says that it is PDF/X-1a, and has no RGB or transparency', () => {
  expect(diagnostics).toEqual([]);
  expect(raw).toMatch(/^%PDF-1\.3/);
  for (const entry of [/GTS_PDFXVersion \(PDF\/X-1:2001/, /Conformance \(PDF\/X-1a:2001/, /Trapped \/False/])
    expect(raw).toMatch(entry);
  expect(raw).toMatch(/\/S \/GTS_PDFX\s[^>]*\/DestOutputProfile/);
  const forbidden = /\/(DeviceRGB|ICCBased|SMask|Transparency|ca )/;
  expect(Buffer.from(printed).toString('latin1')).toMatch(forbidden);
  expect(raw.match(forbidden)?.[0]).toBeUndefined();
});

test('all text that can be seen is still text, in Type 3 fonts too', async () => {
  expect(raw).toContain('/Type3');
  const words = (await readPdf(file)).text.replace(/ /g, '');
  for (const name of NAMES.slice(0, -2)) expect(words.split(name), name).toHaveLength(2);
  expect(words).not.toContain('Hid');
});

test('the same pages give the same bytes', async () =>
  expect((await convert(printed)).bytes.equals(bytes)).toBe(true));

test.skipIf(!has('qpdf'))('qpdf finds no fault', () =>
  expect(execFileSync('qpdf', ['--check', file], { encoding: 'utf8' })).toContain('No syntax'),
);

describe.skipIf(!has('gs'))('the inks', () => {
  const inks = has('gs') && inksOf(file, 1);
  const row = (name, from = 0, width = 120) =>
    inks.within(9 + from, HEIGHT - 30 * NAMES.indexOf(name) - 27, width, 24);
  const blackest = (pixels) => pixels.reduce((a, b) => (b[3] > a[3] ? b : a));

  test('never pass 240%', () => {
    expect(inks.most).toBeLessThanOrEqual(240);
    expect(inks.most).toBeGreaterThan(220);
  });

  test('of body text are black alone, and of large text all four', () => {
    expect(new Set(row('Body').map(String))).toEqual(new Set(['0,0,0,0', '0,0,0,100']));
    expect(Math.min(...blackest(row('Large')))).toBeGreaterThan(20);
  });

  test('under black text are kept, unless they would pass the limit', () => {
    for (const name of ['Fading', 'Bold']) {
      const [, , yellow, black] = blackest(row(name));
      expect([yellow > 30, black], name).toEqual([true, 100]);
    }
    expect(blackest(row('Heavy'))).toEqual([0, 0, 0, 100]);
  });

  test('of half-seen text are a tint of black', () => {
    const [cyan, magenta, yellow, black] = blackest(row('Half'));
    expect([cyan, magenta, yellow, Math.round(black / 10)]).toEqual([0, 0, 0, 6]);
  });

  test('of pictures and gradients have their hues, in their places', () => {
    const strongest = (name, from) => {
      const pixel = row(name, from, 1).at(-1).slice(0, 3);
      return 'CMY'[pixel.indexOf(Math.max(...pixel))];
    };
    for (const name of ['Photo', 'Cutout'])
      expect([strongest(name, 130), strongest(name, 250)]).toEqual(['M', 'C']);
    expect([strongest('Conic', 130), strongest('Conic', 250)]).toEqual(['Y', 'C']);
    expect(row('Cutout', 250, 1)[0]).toEqual([0, 0, 0, 0]);
  });

  test('of a grey picture are black alone', () => {
    expect(row('Grey', 130).every(([cyan, magenta, yellow]) => cyan + magenta + yellow === 0)).toBe(true);
    expect(blackest(row('Grey', 130))[3]).toBeGreaterThan(10);
  });

  test('leave words legible under a watermark', () => {
    const dark = (name) => row(name, 0, 80).filter(([, , , black]) => black > 80).length;
    expect(dark('Stamped')).toBeGreaterThan(dark('Body'));
  });

  test('leave out text that is clipped or covered', () => {
    expect(blackest(row('Clipped', 0, 19))[3]).toBe(100);
    expect(blackest(row('Clipped', 22))[3]).toBe(0);
    expect(blackest(row('Hidden'))[3]).toBeLessThan(10);
  });
});

describe('what goes wrong is said', async () => {
  const plain = await print('<p>Words</p>');
  const said = (result) => result.diagnostics.map(({ code, message }) => `${code}: ${message}`).join('\n');
  const swop = readFileSync(path.join(ROOT, 'profiles/swop240.icc'));

  test('a page that cannot be converted', async () => {
    const change = (dict, pdf) => dict.set('Contents', pdf.createStream({}, Buffer.from('1 0 0 rg 3 Ts')));
    const result = await convert(plain, { change });
    expect(said(result)).toMatch(/not-pdfx: there is a colour that is not CMYK on page 1/);
    expect(said(result)).toMatch(/not-pdfx: there is a drawing that Rulepress cannot convert on page 1/);
    expect(result.raw).not.toContain('GTS_PDFXVersion');
  });

  test('letters that mask a gradient', async () => {
    const style = 'background: linear-gradient(red, blue) text; color: transparent';
    expect(said(await convert(await print(`<p style="${style}">Words</p>`)))).toMatch(/^text-as-picture: /);
  });

  test('a profile that is not one', async () => {
    const result = await convert(plain, { press: '{ profile: my.icc }', files: { 'my.icc': 'words' } });
    expect(result.diagnostics).toMatchObject([{ severity: 'error', code: 'bad-profile', line: 2 }]);
  });

  test.each([
    [2, /^$/],
    [4, /^not-pdfx: .*version 4/],
  ])('whether a profile of version %i can be in PDF/X-1a', async (version, message) => {
    const files = { 'my.icc': Buffer.from(swop).fill(version, 8, 9) };
    const result = await convert(plain, { press: '{ profile: my.icc }', files });
    expect(said(result)).toMatch(message);
    expect(result.raw).toContain('/Info (my.icc)');
    expect(result.raw.includes('GTS_PDFXVersion')).toBe(version === 2);
  });
});
