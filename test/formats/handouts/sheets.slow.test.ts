import { readFileSync, writeFileSync } from 'node:fs';
import { PDF } from '@libpdf/core';
import { beforeAll, expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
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

test("a character's values are printed, and the other fields stay open", async () => {
  const { text } = await readPdf(file('sheet-luk'));
  expect(text).toContain('Łukasz <b>');
  expect(text).toContain('lamp');
  expect((await widgetsIn(file('sheet-luk'))).map(({ fieldName }) => fieldName).join(' ')).toBe(
    'player calling_Sage harm_3 doom_1 doom_2 doom_3 doom_4',
  );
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
  const { pages } = await readPdf(file('kit'));
  expect(pages.map(({ text }) => text.match(/[A-Z][a-z]+word|Łukasz|Overleaf/g).join('+')).join(' ')).toBe(
    'Sheetword Sheetword Sheetword Sheetword Sheetword+Łukasz Letterword Overleaf Panelword Panelword Cardword+Backword',
  );
});
