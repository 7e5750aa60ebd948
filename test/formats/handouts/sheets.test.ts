import { readFileSync, writeFileSync } from 'node:fs';
import { PDF } from '@libpdf/core';
import { beforeAll, expect, test } from 'vitest';
import { check, makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';

const SHEET = `<h1>Sheetword</h1>
<div class="row">{{> field name="name"}}{{> field name="player" label="Played by"}}</div>
<p>{{> tick name="calling" is="Scout"}} {{> tick name="calling" is="Sage"}}</p>
{{> track name="harm" boxes=3}}
{{> clock name="doom" segments=4}}
{{> field name="gear.2" lines=3}}`;

const BOOK = {
  'book.yaml': `handouts:
  sheet: { kind: sheet, template: handouts/sheet.hbs }
  pregen: { kind: sheet, template: handouts/sheet.hbs, kit: filled, copies: 2 }
  letter: handouts/letter.md
  screen: { kind: screen, panels: [handouts/a.md, handouts/b.hbs] }
  deck: { data: moves, back: Backword }`,
  'rules.yaml': 'values: { moves: [Cardword], size: 7 }',
  'handouts/sheet.hbs': SHEET,
  'handouts/characters/luk.yaml': 'name: Łukasz <b>\ncalling: scout\nharm: 2\ngear: [rope, lamp]',
  'handouts/letter.md': `# Letterword\n\nDear <input name="who">, it is :value{of=size}.\n\n- [ ] yes\n\n::pagebreak\n\nOverleaf`,
  'handouts/a.md': '# Panelword\n\nText.',
  'handouts/b.hbs': '<h1>Panelword {{size}}</h1>',
};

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

test.each([
  [{ 'handouts/sheet.hbs': '\n{{> track name="a" boxs=3}}' }, /sheet.hbs:2 track has no option "boxs"/],
  [{ 'handouts/sheet.hbs': '{{> clock name="a"}}' }, /sheet.hbs:1 clock needs segments/],
  [{ 'handouts/sheet.hbs': '{{> field name="a"}}{{> field name="a"}}' }, /two fields are called "a"/],
  [{ 'handouts/sheet.hbs': '{{> field name="caling"}}' }, /does not fill the field "caling"/],
  [{ 'book.yaml': 'handouts:\n  kit: handouts/a.md' }, /book.yaml:2 two handouts would be kit.pdf/],
  [{ 'book.yaml': 'handouts:\n  a: { kind: shet }' }, /book.yaml:2 kind cannot be "shet"/],
  [
    { 'book.yaml': 'handouts:\n  a: { kind: sheet, template: handouts/a.md, characters: luc }' },
    /no character "luc"/,
  ],
])('a fault in a sheet is named: %#', async (files, message) => {
  const { diagnostics } = await check(makeBook({ ...BOOK, 'a.md': '# A', ...files }));
  expect(diagnostics.map((at) => `${at.file}:${at.line} ${at.message}`)).toEqual([
    expect.stringMatching(message),
  ]);
});

const faultsWith = async (files) =>
  (await check(makeBook({ ...BOOK, ...files }))).diagnostics.map(({ message }) => message);

test('a choice that no box offers is pointed out, and letter case is not', async () => {
  expect(await faultsWith({ 'handouts/characters/luk.yaml': 'name: Luk\nCalling: Scoot\nHARM: 2' })).toEqual([
    'Luk has "Scoot" for calling, which no box offers',
  ]);
});

test('broken rules are not blamed on a sound sheet', async () => {
  expect(await faultsWith({ 'rules.yaml': 'rolls: { a: { dice: d6, outcomes: { b: most } } }' })).toEqual([
    '"most" is not a range',
  ]);
});

test('a link from a handout to the book is explained', async () => {
  expect(await faultsWith({ 'a.md': '# Finds', 'handouts/a.md': '# Panel\n\n:page{to=finds}' })).toEqual([
    'nothing in the handout is at "finds"',
  ]);
});
