// The pictures in real PDFs, as Poppler lists and draws them.
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/build.js';
import { readPdf } from '../../support/pdf.js';
import { damagedWebp, hueAt, lineArt, photograph } from '../../support/pictures.js';
import { has } from '../../support/programs.js';

const TWO_INCHES = ['width="2.0in"', 'width=5.08cm', 'width=12pc', 'width=192', 'height=72pt'];

const CHAPTERS = {
  sizes: TWO_INCHES.map((size) => `![Sized](sized.jpg){${size}}`).join('\n\n'),
  turned: '![Turned](turned.jpg){width=3in}',
  webp: '![WebP](large.webp){width=3in}',
  cmyk: '![CMYK](cmyk.jpg){width=3in}',
  cutOut: '<div style="background: #c22; width: 3in"><img src="cut.png" alt="Cut out" width="288"></div>',
  lines: '![Lines](lines.png){width=2in}',
  vector: '![Plain](plain.svg){width=3in}',
  small: Array.from({ length: 12 }, () => '![Again](again.jpg){width=0.5in}').join(' '),
  large: '![Again](again.jpg){width=3in}',
  background: '<div style="height: 2in; background: url(behind.jpg) 0 0 / 100% 100%"></div>',
  sharp: '![Same size](other.jpg){width=1in}',
  unsized: '![Unsized](unsized.jpg)',
  inPrint: '<img class="grows" src="grows.jpg" alt="Grows">',
  byHeight: '![High](high.jpg){height=30vh}',
  twice: '![Fine](few.jpg){width=0.5in}\n\n![Coarse](few.jpg){width=3in}',
  damaged: '![Damaged](bad.webp)',
};
const pageOf = (name) => Object.keys(CHAPTERS).indexOf(name) + 1;

let built: Awaited<ReturnType<typeof build>>;

/** Each time that a picture is drawn in a chapter, without its mask. */
function drawnIn(name, file = 'demo.pdf') {
  const page = ['-f', `${pageOf(name)}`, '-l', `${pageOf(name)}`];
  const rows = execFileSync('pdfimages', ['-list', ...page, built.file(file)], { encoding: 'utf8' });
  return [...rows.matchAll(/ image +(\d+) +(\d+) +\w+ +(\d) +\d+ +(\w+) +\w+ +(\d+) +\d+ +(\d+)/g)].map(
    ([, width, height, channels, encoding, object, ppi]) => ({
      encoding,
      object,
      channels: +channels,
      ppi: +ppi,
      inches: [width, height].map((pixels) => Math.round((10 * pixels) / ppi) / 10),
    }),
  );
}

/** The chapter's page below its title, without the white around what is drawn there. */
async function shownIn(name) {
  const area = ['-f', `${pageOf(name)}`, '-l', `${pageOf(name)}`, '-r', '50', '-y', '50', '-H', '420'];
  const page = execFileSync('pdftoppm', ['-png', ...area, built.file('demo.pdf')]);
  return sharp(page).trim({ background: '#fff', threshold: 40 }).toBuffer();
}

describe.runIf(has('pdfimages'))('in a PDF', () => {
  beforeAll(async () => {
    const book = makeBook({
      'book.yaml':
        'paper: letter\ncolumns: 1\ncover: false\ncontents: 0\ntheme: modern\ncss: own.css\nignore: [lost-text]',
      'own.css': 'h1 { opacity: 0 } .grows { width: 1in } @media print { .grows { width: 4in } }',
      'a.md': Object.entries(CHAPTERS)
        .map(([name, text]) => `# ${name}\n\n${text}\n\n`)
        .join(''),
      'sized.jpg': await photograph(1600, 800).jpeg().toBuffer(),
      'turned.jpg': await photograph(3000, 2000)
        .withMetadata({ orientation: 6 })
        .jpeg({ quality: 95 })
        .toBuffer(),
      'large.webp': await photograph(2400, 1600).webp({ effort: 0 }).toBuffer(),
      'cmyk.jpg': await photograph(900, 600).withIccProfile('cmyk').toColourspace('cmyk').jpeg().toBuffer(),
      'cut.png': await photograph(900, 600, { cutOut: true }).png().toBuffer(),
      'lines.png': await lineArt(2000, 2000).png().toBuffer(),
      'plain.svg':
        '<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"><path d="M0 0h4v2H0" fill="#22c"/><path d="M0 0h2v1H0" fill="#c22"/></svg>',
      'again.jpg': await photograph(2000, 500).jpeg().toBuffer(),
      'behind.jpg': await photograph(300, 200).jpeg().toBuffer(),
      'unsized.jpg': await photograph(480, 96).jpeg({ quality: 100 }).toBuffer(),
      'other.jpg': await photograph(480, 96).jpeg({ quality: 90 }).toBuffer(),
      'grows.jpg': await photograph(1600, 400).jpeg().toBuffer(),
      'high.jpg': await photograph(1000, 1000).jpeg().toBuffer(),
      'few.jpg': await photograph(200, 100).jpeg().toBuffer(),
      'bad.webp': await damagedWebp(),
    });
    built = await build(book, '--format', 'pdf,press');
  });

  test('a size in any CSS unit is that size, and a picture with none has its own', () => {
    expect(drawnIn('sizes').map(({ inches }) => inches)).toEqual(TWO_INCHES.map(() => [2, 1]));
    expect(drawnIn('unsized')).toMatchObject([{ inches: [5, 1], ppi: 96 }]);
  });

  test('a photograph of any type is an RGB JPEG of about 200 ppi, and of 450 for a press', () => {
    for (const name of ['turned', 'webp', 'cmyk', 'inPrint', 'byHeight'])
      expect(drawnIn(name), name).toMatchObject([
        { encoding: 'jpeg', channels: 3, ppi: expect.closeTo(200, -1) },
      ]);
    for (const name of ['turned', 'webp'])
      expect(drawnIn(name, 'demo-press.pdf'), name).toMatchObject([
        { encoding: 'jpeg', ppi: expect.closeTo(450, -1) },
      ]);
    expect(drawnIn('turned')[0].inches).toEqual([3, 4.5]);
  });

  test('line art loses nothing to JPEG, and an SVG stays vector', () => {
    expect(drawnIn('lines')).toMatchObject([{ encoding: 'image', inches: [2, 2] }]);
    expect(drawnIn('lines')[0].ppi).toBeGreaterThanOrEqual(400);
    expect(drawnIn('vector')).toEqual([]);
  });

  test('each kind of picture shows, the right way up', async () => {
    const found = {};
    for (const name of ['turned', 'webp', 'cmyk', 'vector', 'background', 'cutOut']) {
      const shown = await shownIn(name);
      const spots = [hueAt(shown, 0.25, 0.25), hueAt(shown, 0.75, 0.25), hueAt(shown, 0.75, 0.85)];
      found[name] = (await Promise.all(spots)).join(' ');
    }
    const usual = 'red blue blue';
    expect(found).toEqual({
      turned: 'blue red blue',
      webp: usual,
      cmyk: usual,
      vector: usual,
      background: usual,
      cutOut: 'red blue red',
    });
  });

  test('a picture that two chapters use is stored once, for its largest use', () => {
    const uses = [...drawnIn('small'), ...drawnIn('large')];
    expect([uses.length, new Set(uses.map(({ object }) => object)).size]).toEqual([13, 1]);
    expect(uses.at(-1).ppi).toBeCloseTo(200, -1);
    expect(statSync(built.file('demo.pdf')).size).toBeLessThan(1.5e6);
  });

  test('for a press, a coarse picture is named at its own line, and not at another of its size', () => {
    const found = [
      ...built.stderr.matchAll(/a.md:(\d+):\d+ warning low-resolution: a picture on page (\d+)/g),
    ];
    const lines = Object.fromEntries(found.map(([, line, page]) => [page, Number(line)]));
    expect(['background', 'sharp', 'unsized', 'twice'].map((name) => lines[pageOf(name)])).toEqual([
      45,
      undefined,
      55,
      69,
    ]);
  });

  test('a damaged picture is named, and every chapter has its page', async () => {
    expect(built.stderr).toMatch(/missing-image: the browser cannot read bad.webp/);
    expect((await readPdf(built.file('demo.pdf'))).pages).toHaveLength(Object.keys(CHAPTERS).length);
  });
});
