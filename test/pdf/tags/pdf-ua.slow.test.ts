import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { soup } from '../../formats/epub/soup.js';
import { BOOK } from '../../formats/handouts/sheet-book.js';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';
import { has } from '../../support/programs.js';
import { brokenRules, claimsPdfUa } from '../../support/verapdf.js';
import { MARKUP, ROLES_AND_EFFECTS } from './awkward.js';

const built = (files, format = 'pdf') =>
  build(makeBook({ 'map.png': png(8), ...files }), `--format=${format}`);
/** The files that claim the standard, for veraPDF to judge in one run. */
const claiming: string[] = [];

describe('what is mended', () => {
  const TEXT = `# One\n\n#### Two\n\n##### Three\n\n## Four\n\n[The **far** hills](https://example.com)

<table style="border:0"><tr><th>A<th>B<tr><td style="all:revert"></td><td>Second</table>`;
  let page: Awaited<ReturnType<typeof readPdf>>['pages'][number]['page'];
  const tagsOf = (tag) => [tag, ...(tag.children ?? []).flatMap(tagsOf)];
  beforeAll(async () => {
    const { file, stderr } = await built({ 'a.md': TEXT });
    expect(stderr).toBe('');
    claiming.push(file('demo.pdf'));
    ({ page } = (await readPdf(file('demo.pdf'))).pages.at(-1));
  });

  test('a skipped heading level is closed up, with no warning', async () => {
    const roles = tagsOf(await page.getStructTree()).map(({ role }) => role);
    expect(roles.filter((role) => /^H\d/.test(role))).toEqual(['H1', 'H2', 'H3', 'H2']);
  });

  test('a link is described by its words', async () => {
    expect((await page.getAnnotations()).map(({ contentsObj }) => contentsObj.str)).toContain(
      'The far hills',
    );
  });

  test('an empty cell keeps its column', async () => {
    const rows = tagsOf(await page.getStructTree()).filter(({ role }) => role === 'TR');
    expect(rows[1].children.map(({ role }) => role)).toEqual(['TD', 'TD']);
  });
});

test('awkward HTML and styles leave the claim standing', async () => {
  const { file, stderr } = await built({
    'book.yaml': 'theme: grimoire',
    'a.md': MARKUP,
    'b.md': ROLES_AND_EFFECTS,
  });
  expect(stderr).not.toContain('pdf-ua');
  expect(await claimsPdfUa(file('demo.pdf'))).toBe(true);
  claiming.push(file('demo.pdf'));
});

test('so do tags at random', async () => {
  const { file, stderr } = await built(soup(12, 1).files);
  expect(await claimsPdfUa(file('demo.pdf')), stderr).toBe(true);
  claiming.push(file('demo.pdf'));
});

test('sheets, cards and screens claim it, and files for paper do not', async () => {
  const { file } = await built({ ...BOOK, 'a.md': '# One' }, 'pdf,booklet,press');
  const handouts = readdirSync(file('handouts')).filter((name) => !/^kit|-press/.test(name));
  expect(handouts).toEqual(expect.arrayContaining(['sheet.pdf', 'sheet-luk.pdf', 'deck.pdf', 'screen.pdf']));
  for (const name of handouts) expect(await claimsPdfUa(file(`handouts/${name}`)), name).toBe(true);
  for (const name of ['handouts/kit.pdf', 'handouts/deck-press.pdf', 'demo-booklet.pdf', 'demo-press.pdf'])
    expect(await claimsPdfUa(file(name)), name).toBe(false);
  claiming.push(...handouts.map((name) => file(`handouts/${name}`)));
});

test.each([
  ['![](map.png)', /missing-alt/],
  ['<img src="map.png">', /missing-alt/],
  [
    '<svg width="9" height="9"><rect width="9" height="9"/></svg>',
    /pdf-ua: .* picture with no description on page 2/,
  ],
  ['<table><tr><th>a<th rowspan=2>b<tr><td colspan=2>c</table>', /pdf-ua: .* cells overlap on page 2/],
  ['<style>h1::after{content:"\\10fffd"}</style>', /pdf-ua: .* its font lacks/],
  ['<p style="mask:linear-gradient(red,transparent)">Faded</p>', /pdf-ua: .* CSS mask on page 2/],
])('%s ends the claim, with one warning', async (text, warning) => {
  const { file, stderr } = await built({ 'a.md': `# One\n\n${text}` });
  expect(stderr.match(/ warning .*/g)).toEqual([expect.stringMatching(warning)]);
  expect(await claimsPdfUa(file('demo.pdf'))).toBe(false);
});

test('silencing the warning does not bring the claim back', async () => {
  const { file, stderr } = await built({
    'book.yaml': 'ignore: [missing-alt]',
    'a.md': '# One\n\n![](map.png)',
  });
  expect(stderr).toBe('');
  expect(await claimsPdfUa(file('demo.pdf'))).toBe(false);
});

test("a template's picture with no description ends the claim of its own file alone", async () => {
  const { file, stderr } = await built({
    'book.yaml': 'handouts:\n  sheet: { kind: sheet, template: handouts/sheet.hbs }',
    'a.md': '# One',
    'handouts/sheet.hbs': '<h1>Sheet</h1><img src="../map.png">',
  });
  expect(stderr).toMatch(/sheet\.hbs.* warning (pdf-ua|missing-alt)/);
  expect(await claimsPdfUa(file('handouts/sheet.pdf'))).toBe(false);
  expect(await claimsPdfUa(file('demo.pdf'))).toBe(true);
});

test.skipIf(!has('verapdf'))('veraPDF agrees with every claim above', { timeout: 300_000 }, async () => {
  expect(claiming).not.toEqual([]);
  expect(await brokenRules(claiming)).toEqual(Object.fromEntries(claiming.map((file) => [file, []])));
});
