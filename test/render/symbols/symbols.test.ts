import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { check, makeBook } from '../../support/books.js';
import { build } from '../../support/build.js';

const FIRE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>';
const DECK = 'handouts: { deck: { kind: cards, data: cards.csv } }';
const SHEET = 'handouts: { sheet: { kind: sheet, template: sheet.hbs } }';

async function web(text, files = {}) {
  const { file, stderr } = await build(makeBook({ 'a.md': `# A\n\n${text}`, ...files }), '--format', 'html');
  expect(stderr).toBe('');
  return readFileSync(file('demo.html'), 'utf8').split('<body>')[1];
}
const labelsIn = (html) =>
  [...html.matchAll(/<svg class="rp-symbol[^>]*aria-label="([^"]*)"/g)].map((m) => m[1]);
const faults = async (files) => (await check(makeBook({ 'a.md': '# A', ...files }))).diagnostics;

test.for([
  [':icon[crosed-swords]', 'there is no icon "crosed-swords"', 'did you mean "crossed-swords"?'],
  [':icon[sword]', 'there is no icon "sword"', /^did you mean "[a-z-]*sword[a-z-]*" or /],
  [':icon[constructor]', 'there is no icon "constructor"', /./],
  [':icon[]', 'this icon has no name', /game-icons/],
  [':icon[shield]{lable=x}', 'icon has no option "lable"', 'did you mean "label"?'],
  [':die[17]', 'a d6 has no face "17"', 'give a number from 1 to 6, or add sides=20'],
  [':die[0]{sides=20}', 'a d20 has no face "0"', 'give a number from 1 to 20'],
  [':die[2.5]', 'a d6 has no face "2.5"', /1 to 6$/],
  [':die[1]{sides=many}', 'a die cannot have "many" sides', /sides=20/],
])('%s is an error at its place', async ([typed, message, hint]) => {
  const found = await faults({ 'a.md': `# A\n\nSee ${typed}.` });
  expect(found).toMatchObject([{ file: 'a.md', line: 3, column: 5, severity: 'error', message }]);
  expect(found[0].hint).toMatch(hint);
});

test('faults in cards and templates have their places', async () => {
  const cards = 'title,text\nA,:icon[shield]\nB,:icon[sheild]\nC,:die[7]\nD,:icon[shield';
  expect(await faults({ 'book.yaml': DECK, 'cards.csv': cards })).toMatchObject([
    { file: 'cards.csv', line: 3, hint: 'did you mean "shield"?' },
    { file: 'cards.csv', line: 4, message: 'a d6 has no face "7"' },
    { file: 'cards.csv', line: 5, code: 'bad-directive' },
  ]);
  const sheet = '<p>{{icon "sheild"}}\n{{die 3 side=4}}\n{{die 3 4}}\n:die[3]</p>';
  const found = await faults({ 'book.yaml': SHEET, 'sheet.hbs': sheet });
  expect(found.toSorted((a, b) => a.line - b.line)).toMatchObject([
    { file: 'sheet.hbs', line: 1, column: 4, hint: 'did you mean "shield"?' },
    { line: 2, hint: 'did you mean "sides"?' },
    { line: 3, code: 'bad-option' },
    { line: 4, code: 'bad-directive' },
  ]);
});

test('names are forgiving, and each symbol is described', async () => {
  const html = await web(
    ':icon[Crossed  Swords] :icon[CrossedSwords] :icon[shield]{label="<b>"} :icon[shield]{label=""} :die[6] :die[00]{sides=d100}',
  );
  expect(labelsIn(html)).toEqual([
    'crossed swords',
    'crossed swords',
    '<b>',
    'd6 showing 6',
    'd100 showing 00',
  ]);
  expect(labelsIn(await web(':die[3]', { 'book.yaml': 'language: de' }))).toEqual(['W6 zeigt 3']);
});

test.for([1, 2, 3, 4, 5, 6])('a d6 showing %i has that many pips', async (face) => {
  const [drawing] = /<svg class="rp-symbol.*?<\/svg>/.exec(await web(`:die[${face}]`));
  expect(new Set(drawing.match(/<circle[^>]*>/g)).size).toBe(face);
});

test('only an icon is credited, and a colophon of the book’s own cannot leave that out', async () => {
  expect(await web(':die[6]')).not.toContain('game-icons');
  const own = { 'book.yaml': 'edition: First', 'templates/colophon.hbs': '<p>Mine</p>' };
  expect(await web(':icon[shield]', own)).toMatch(/Mine.*game-icons\.net.*CC BY 3\.0/s);
});

test('a table keeps a head of icons, and punctuation stays with its icon', async () => {
  const html = await web('| :icon[shield]{label=""} |\n|---|\n| (:die[2]), then |');
  expect(html).toMatch(/<th[^>]*><svg class="rp-symbol/);
  expect(html).toMatch(/<span class="rp-unbroken">\(<svg.*?<\/svg>\),<\/span> then/);
});

test('a picture of the class icon is as high as the text, unless the book styles that class', async () => {
  const text = '![Fire](fire.svg){.icon}';
  expect(await web(text, { 'fire.svg': FIRE })).toMatch(/<img[^>]*height:1em/);
  const styled = { 'fire.svg': FIRE, 'book.yaml': 'css: own.css', 'own.css': '.icon { width: 3em }' };
  expect(await web(text, styled)).not.toMatch(/<img[^>]*(height:1em|rp-symbol)/);
});
