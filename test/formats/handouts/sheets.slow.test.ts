import { readFileSync, writeFileSync } from 'node:fs';
import { PDF } from '@libpdf/core';
import { beforeAll, expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build, run, succeeds } from '../../support/cli.js';
import { filledIn, readPdf, widgetsOf } from '../../support/pdf.js';
import { has } from '../../support/programs.js';
import { BOOK } from './sheet-book.js';

let file: (name: string) => string;
beforeAll(async () => {
  const built = await build(makeBook(BOOK), '--format=pdf', '--paper=a5', '--players=3');
  expect(built.stderr).toBe('');
  file = (name) => built.file(`handouts/${name}.pdf`);
});

const widgetsIn = async (path) => (await readPdf(path)).pages[0].page.getAnnotations();

test('fields are named, labelled and in the order written, each under its label', async () => {
  const widgets = await widgetsIn(file('sheet'));
  expect(widgets.map(({ fieldName }) => fieldName).join(' ')).toBe(
    'name player calling_Scout calling_Sage harm_1 harm_2 harm_3 doom_1 doom_2 doom_3 doom_4 gear_2',
  );
  expect(widgets[1]).toMatchObject({ fieldType: 'Tx', alternativeText: 'Played by', multiLine: false });
  expect(widgets[4]).toMatchObject({ checkBox: true, alternativeText: 'Harm 1' });
  expect(widgets[11].multiLine).toBe(true);
  const label = (await readPdf(file('sheet'))).pages[0].items.find(({ str }) => /^P ?L ?A ?Y/.test(str));
  const [left, , , top] = widgets[1].rect;
  expect(Math.hypot(left - label.x, top - label.y)).toBeLessThan(5);
});

test('a form can be filled, and shows Łukasz when read back', async () => {
  const pdf = await PDF.load(readFileSync(file('sheet')));
  pdf.getForm().fill({ name: 'Łukasz', harm_2: true });
  writeFileSync(file('typed'), await pdf.save());
  const values = Object.fromEntries(
    (await widgetsIn(file('typed'))).map((at) => [at.fieldName, at.fieldValue]),
  );
  expect(values).toMatchObject({ name: 'Łukasz', harm_1: 'Off', harm_2: 'Yes' });

  const flat = await PDF.load(readFileSync(file('typed')));
  flat.getForm().flatten();
  writeFileSync(file('flat'), await flat.save());
  expect((await readPdf(file('flat'))).text).toContain('Łukasz');
});

test("a reader that draws typed text itself can do so in the form's font", async () => {
  const { document, pages } = await readPdf(file('sheet'));
  const [{ id }] = await pages[0].page.getAnnotations();
  document.annotationStorage.setValue(id, { value: 'Łukasz Жук' });
  writeFileSync(file('saved'), await document.saveDocument());
  const [name] = await widgetsIn(file('saved'));
  expect(name).toMatchObject({ fieldValue: 'Łukasz Жук', hasAppearance: true, textContent: ['Łukasz Жук'] });
});

test("a character's values are in the fields, each with its own drawing, and not on the page", async () => {
  const [sheet, blank] = [await readPdf(file('sheet-luk')), await readPdf(file('sheet'))];
  expect(await filledIn(sheet)).toEqual({
    text: 'Łukasz <b> lamp\nΩμέγα (Жук)',
    ticked: ['calling_Scout', 'harm_1', 'harm_2'],
  });
  const widgets = await widgetsOf(sheet);
  expect(widgets.map(({ fieldName }) => fieldName)).toEqual(
    (await widgetsOf(blank)).map(({ fieldName }) => fieldName),
  );
  expect(widgets[0]).toMatchObject({ hasAppearance: true, readOnly: false, textContent: ['Łukasz <b>'] });
  expect(sheet.text).toBe(blank.text);
});

/** A page as poppler draws it: `dark(x, y)` takes points from the bottom left. */
async function drawn(path) {
  await succeeds(run('pdftoppm', ['-gray', '-r', '144', '-singlefile', path, path]));
  const bytes = readFileSync(`${path}.pgm`);
  const [header, width, height] = /^P5\s(\d+) (\d+)\s255\s/.exec(bytes.toString('latin1', 0, 30));
  const pixels = bytes.subarray(header.length);
  return { pixels, dark: (x, y) => pixels[Math.round(height - 2 * y) * width + Math.round(2 * x)] < 150 };
}

test.skipIf(!has('pdftoppm'))('once its fields are cleared, a filled sheet is the blank one', async () => {
  const { document, pages } = await readPdf(file('sheet-luk'));
  for (const { id, checkBox } of await widgetsOf({ pages }))
    document.annotationStorage.setValue(id, { value: checkBox ? false : '' });
  writeFileSync(file('cleared'), await document.saveDocument());
  const [filled, cleared, blank] = await Promise.all(['sheet-luk', 'cleared', 'sheet'].map(file).map(drawn));
  expect(filled.pixels.equals(blank.pixels)).toBe(false);
  expect(cleared.pixels.equals(blank.pixels)).toBe(true);
});

test.skipIf(!has('pdftoppm'))('each line of a value sits on a rule', async () => {
  const [left, , , top] = (await widgetsIn(file('sheet-luk'))).at(-1).rect;
  const { dark } = await drawn(file('sheet-luk'));
  const isInked = (y) => Array.from({ length: 60 }, (_, step) => dark(left + step / 2, y)).includes(true);
  for (const rule of [top - 19, top - 38])
    expect([isInked(rule + 5), isInked(rule + 15)]).toEqual([true, false]);
});

test('a sheet of several files and pages is one form, at full size on every page', async () => {
  const sheet = await readPdf(file('long-luk'));
  const widgets = await widgetsOf(sheet);
  expect(widgets.map(({ page, fieldName, textContent }) => [page, fieldName, textContent?.[0]])).toEqual([
    [1, 'name', 'Łukasz <b>'],
    [2, 'motto', 'Onward'],
    [3, 'who', 'Me'],
    [3, 'yes', undefined],
  ]);
  expect(sheet.pages[1].text).toMatch(/^MOTTO ?Stays$/);
  expect(sheet.pages[0].width - widgets[0].rect[2]).toBeCloseTo(36, -0.5);
});

test('a tick takes the colour of the text around it', async () => {
  const book = makeBook({
    'book.yaml': 'handouts: { a: { kind: sheet, template: a.hbs } }',
    'a.hbs': '<div style="background: #222; color: #fff">{{> tick name="cursed"}}</div>',
  });
  const pdf = await PDF.load(readFileSync((await build(book, '--format=pdf')).file('handouts/a.pdf')));
  const mark = pdf.getForm().getField('cursed').getWidgets()[0].getNormalAppearance('Yes');
  expect(Buffer.from(mark.getDecodedData()).toString()).toMatch(/^1.000 1.000 1.000 rg/);
});

test('a value that cannot fit is an error', async () => {
  const book = makeBook({ ...BOOK, 'handouts/characters/luk.yaml': `gear: [a, ${'word '.repeat(900)}]` });
  await expect(build(book, '--format=pdf')).rejects.toThrow('"gear.2" cannot hold its text, even at 6 pt');
});

test('Markdown makes a handout of several pages, with facts and fields', async () => {
  const { pages } = await readPdf(file('letter'));
  expect(pages.map(({ text }) => text)).toEqual([expect.stringContaining('it is 7.'), 'Overleaf']);
  expect((await widgetsIn(file('letter'))).map(({ fieldType }) => fieldType)).toEqual(['Tx', 'Btn']);
});

test("a screen's panels lie on their side, on the home printer's paper", async () => {
  const { pages } = await readPdf(file('screen'));
  expect(pages.map(({ width, height }) => [width, height])).toEqual(Array(2).fill([841.89, 595.276]));
});

test('the kit has a sheet for each player, and needs only one side of the paper', async () => {
  const pages = (await readPdf(file('kit'))).pages.slice(1);
  expect(pages.map(({ text }) => text.match(/[A-Z][a-z]+word|Łukasz|Overleaf/g).join('+')).join(' ')).toBe(
    'Sheetword Sheetword Sheetword Sheetword Sheetword+Łukasz Letterword Overleaf Panelword Panelword Cardword+Backword',
  );
});

test('the kit opens with what to print, and has a bookmark for each handout', async () => {
  const kit = await readPdf(file('kit'));
  const [{ text }] = kit.pages;
  expect(text).toContain('actual size (100%)');
  expect(text).toContain('Sheet 3 2–4 Plain paper, A4, portrait');
  expect(text).toMatch(/Screen Glue .* 1 9–10 Plain paper, A4, landscape/);
  expect(text).toContain('Plain paper, A4: 2–10 Card, A4: 11');
  const marks = (await kit.document.getOutline()).map(
    async ({ title, dest }) => `${title} ${(await kit.document.getPageIndex(dest[0])) + 1}`,
  );
  expect((await Promise.all(marks)).join('; ')).toBe(
    'What to print 1; Sheet 2; Pregen 5; Pregen, Łukasz <b> 6; Letter 7; Screen 9; Deck 11',
  );
  expect(await widgetsOf(kit)).toEqual([]);
});

test('the first copy of each handout in the kit is tagged', async () => {
  const { pages } = await readPdf(file('kit'));
  const trees = await Promise.all(pages.slice(0, 10).map(({ page }) => page.getStructTree()));
  expect(trees.flatMap((tree, index) => (JSON.stringify(tree).includes('"H1"') ? index + 1 : []))).toEqual([
    1, 2, 5, 6, 7, 9, 10,
  ]);
});

test('a long list moves the pages that it names, and a further copy adds only a few bytes', async () => {
  const kitOf = async (copies) => {
    const handouts = `handouts: { a: { template: b.hbs, copies: ${copies} } }`;
    const files = {
      'book.yaml': `language: de\ncss: a.css\n${handouts}`,
      'a.css': '.kind-kit h2 { break-before: page }',
    };
    const built = await build(makeBook({ ...files, 'b.hbs': '<p>Wort</p>'.repeat(20) }), '--format=pdf');
    return built.file('handouts/kit.pdf');
  };
  const [few, many] = [await kitOf(2), await kitOf(42)];
  const { pages } = await readPdf(many);
  expect([pages.length, pages[1].text]).toEqual([44, expect.stringMatching(/Normalpapier, \w+: 3–44/)]);
  expect((readFileSync(many).length - readFileSync(few).length) / 40).toBeLessThan(300);
});
