import { chmodSync, existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { violations } from '../client/reader.js';
import { edit, makeBook, scratch, writeFiles } from '../support/books.js';
import { readersBrowser } from '../support/browsers.js';
import { readPdf } from '../support/pdf.js';
import { photograph } from '../support/pictures.js';
import { eventually, openTab, startEditor, tabForTest } from '../support/preview.js';

const WIDE = { width: 1400, height: 800 };
const book = makeBook({
  'book.yaml':
    'paper: a5 # small\ncover: false\ncontents: 0\nchapters:\n  - one.md # first\n  - two.md\nhandouts: { card: handouts/card.md }\n',
  'rules.yaml':
    'values: { bonus: 3 }\nrolls: { sneak: { inputs: { skill: 0-3 }, dice: 2d6 + @skill, outcomes: { seen: 6-, unseen: 7+ } } }\n',
  'rules.ts': 'export default () => ({});\n',
  'one.md': '# One\r\n\r\nThe opening words.\r\n',
  'two.md':
    '# Two\n\nA heron waits.\nIt *never* blinks at the ferryman.\n\n::pagebreak\n\n::include{file=end.md}\n',
  'end.md': 'Nothing here.\n\nThe tide returns.\n',
  'handouts/card.md': '# Card\n\nA tin whistle.\n',
});
const read = (name) => readFileSync(path.join(book, name), 'utf8');
const holds = (name, words) => eventually(() => expect(read(name)).toMatch(words));

// What stands in for the user's browser writes down the address that it is given.
const opener = writeFiles(scratch(), { browser: '#!/bin/sh\necho "$1" > "$0.opened"' });
chmodSync(path.join(opener, 'browser'), 0o755);
const env = {
  BROWSER: path.join(opener, 'browser'),
  DISPLAY: '',
  WAYLAND_DISPLAY: '',
  XDG_CURRENT_DESKTOP: '',
};

const browser = await readersBrowser();
let server = await startEditor(book, {
  port: null,
  flags: process.platform === 'linux' ? [] : ['--no-open'],
  env,
});
let tab = await openTab(browser, server.address, WIDE);
beforeAll(() => tab.settled());
afterAll(async () => {
  await Promise.all([tab.page.close(), server.stop()]);
  expect(tab.faults).toEqual([]);
});

const choose = async (path, item) => {
  await tab.page.locator(`[data-path="${path}"] .icon`).click();
  await tab.press('.menu', item);
};
const chapters = (...names) =>
  eventually(async () =>
    expect(
      await tab.page.$$eval('[data-group=chapters] li', (all) => all.map((row) => row.dataset.path)),
    ).toEqual(names),
  );

test.runIf(process.platform === 'linux')("it opens the user's browser", async () => {
  await eventually(() =>
    expect(readFileSync(path.join(opener, 'browser.opened'), 'utf8').trim()).toBe(server.address),
  );
});

test('what is typed is saved with the line ends of its file, and printed', async () => {
  await tab.typeAtEnd('\nA kestrel hovers.');
  await tab.shows('A kestrel hovers.');
  expect(read('one.md')).toBe('# One\r\n\r\nThe opening words.\r\n\r\nA kestrel hovers.');
  await tab.settled();
  expect(await violations(tab.page)).toEqual([]);
});

test('a directive, a name and an input are completed, and pointing at the result gives its value', async () => {
  const { page, says } = tab;
  for (const [typed, offer] of [
    [' :val', ':value'],
    ['sneak.se', 'sneak.seen'],
    [' sk', 'skill'],
    ['', '0'],
  ]) {
    await page.keyboard.type(typed);
    await says('.cm-tooltip-autocomplete [aria-selected] .cm-completionLabel', new RegExp(`^${offer}$`));
    // CodeMirror ignores a key that comes just as the list opens.
    await new Promise((resolve) => setTimeout(resolve, 150));
    await page.keyboard.press('Enter');
  }
  await holds('one.md', 'hovers. :value{of=sneak.seen skill=0}');
  await page.mouse.move(...(await tab.pointOn('.cm-content', 'sneak')));
  await says('.facts', 'sneak.seen skill=0 41.7% (5/12)');
});

test('lists, boxes and breaks can be typed just as they are printed in the manual', async () => {
  await tab.openFile('handouts/card.md');
  await tab.chord('End');
  await tab.page.keyboard.type('\n::pagebreak');
  await tab.says('.cm-tooltip-autocomplete', 'pagebreak');
  await new Promise((resolve) => setTimeout(resolve, 150));
  const rest = '\n\n:::sidebar[Kit]\n- Rope\n  - Long\n- <b>Pole</b>\n:::\n\nNow.';
  await tab.page.keyboard.type(rest);
  await tab.page.keyboard.press('Tab');
  await eventually(() =>
    expect(read('handouts/card.md')).toBe(`# Card\n\nA tin whistle.\n\n::pagebreak${rest}`),
  );
  await tab.page.keyboard.type('\n\n:::side');
  await tab.says('.cm-tooltip-autocomplete', 'sidebar');
  await new Promise((resolve) => setTimeout(resolve, 150));
  await tab.page.keyboard.type('\nTides\nThey turn.');
  await holds('handouts/card.md', /:::sidebar\[Tides\]\nThey turn\.\n:::$/);
  await tab.openFile('one.md');
});

test('a stale number is underlined, and one click corrects it', async () => {
  await tab.typeAtEnd('\n\nAdd :is[two]{of=bonus} dice.');
  await tab.says('#status', 'Not up to date');
  await tab.page.waitForSelector('.cm-lintRange-error');
  expect(
    await tab.page.$$eval('.cm-lintRange-error', (all) => all.map((node) => node.textContent).join('')),
  ).toBe(':is[two]{of=bonus}');
  await tab.page.hover('.cm-lintRange-error');
  await tab.page.locator('.cm-diagnosticAction').click();
  await tab.shows('Add three dice.');
  await tab.page.waitForSelector('.cm-lintRange-error', { hidden: true });
});

test('the pages follow the cursor, also into a handout, and a click on a word goes to where it is typed', async () => {
  await tab.openFile('handouts/card.md');
  await tab.press('.cm-content', 'whistle');
  await tab.shows('A tin whistle');
  await tab.openFile('two.md');
  await tab.press('.cm-content', 'heron');
  await tab.shows('heron waits');
  await tab.settled();
  await tab.press('.textLayer', 'ferryman');
  await tab.page.waitForFunction(() => document.activeElement.ariaLabel === 'two.md');
  await tab.page.keyboard.type('old ');
  await holds('two.md', 'blinks at the old ferryman');

  await tab.openFile('end.md');
  await tab.shows('The tide returns');
  await tab.openFile('rules.yaml');
  await tab.settled();
  await tab.press('.textLayer', 'returns');
  await tab.page.waitForFunction(() => document.activeElement.ariaLabel === 'end.md');
  await tab.page.keyboard.type('soon ');
  await holds('end.md', 'The tide soon returns');
});

test('a chapter is added, renamed, dragged, removed and brought back', async () => {
  const { page } = tab;
  await page.click('[aria-label="Add to Chapters"]');
  await tab.press('.menu', 'New chapter');
  await page.keyboard.type('<b>The Fen\nMist.');
  await chapters('one.md', 'two.md', 'bthe-fen.md');
  await choose('bthe-fen.md', 'Rename');
  await page.keyboard.type('one\n');
  await tab.says('dialog .fault', 'There is a file called one.md already');
  await page.$eval('dialog input', (input) => input.select());
  await page.keyboard.type('fen\n');
  await chapters('one.md', 'two.md', 'fen.md');

  const [from, to] = await Promise.all(['fen.md', 'one.md'].map((name) => tab.pointOn('#files', name)));
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(to[0], to[1] - 6, { steps: 4 });
  await page.waitForSelector('[data-path="one.md"][data-drop=before]');
  await page.mouse.up();
  await chapters('fen.md', 'one.md', 'two.md');

  const settings = read('book.yaml');
  expect(settings).toContain(
    '# small\ncover: false\ncontents: 0\nchapters:\n  - fen.md\n  - one.md # first\n',
  );
  await choose('fen.md', 'Remove');
  await chapters('one.md', 'two.md');
  expect(existsSync(path.join(book, 'fen.md'))).toBe(false);
  await tab.press('#notice', 'Undo');
  await chapters('fen.md', 'one.md', 'two.md');
  expect([read('book.yaml'), read('fen.md')]).toEqual([settings, '# <b>The Fen\n\nMist.']);
});

test('a dropped picture is saved and placed, and the menu inserts odds, a sidebar and stat blocks', async () => {
  const { page } = tab;
  await tab.openFile('two.md');
  const picture = await photograph(300, 100).png().toBuffer();
  const file = path.join(writeFiles(scratch(), { 'Old Map.png': picture }), 'Old Map.png');
  const [x, y] = await tab.pointOn('.cm-content', 'heron');
  const session = await page.createCDPSession();
  for (const type of ['dragEnter', 'dragOver', 'drop'])
    await session.send('Input.dispatchDragEvent', {
      type,
      x,
      y,
      data: { items: [], files: [file], dragOperationsMask: 1 },
    });
  await holds('two.md', 'ferryman.\n\n![old map](art/old-map.png)\n\n::pagebreak');
  expect(readFileSync(path.join(book, 'art/old-map.png')).equals(picture)).toBe(true);

  for (const [item, typed, result] of [
    ['sneak', '', '::table[Sneak]{of=sneak rows=skill}'],
    ['Sidebar', 'Aside', ':::sidebar[Aside]'],
    ['new spreadsheet', 'Foes\n', '::each{of=foes}'],
  ]) {
    await page.click('#insert');
    await tab.press('.menu', item);
    await page.keyboard.type(typed);
    await holds('two.md', result);
  }
  await tab.shows('First entry');
  await tab.settled();
  expect(await tab.textOf('#problems')).toBe('');
});

test('code is shown, and cannot be typed in', async () => {
  await tab.openFile('rules.ts');
  await tab.page.keyboard.type('x');
  await tab.says('#banner', 'only read');
  expect(await tab.textOf('.cm-content')).toBe('export default () => ({});');
});

test('a change from elsewhere is shown, and a file that has gone can be saved again', async () => {
  await tab.openFile('end.md');
  edit(book, 'end.md', 'Nothing', 'Something');
  await tab.says('.cm-content', 'Something here');
  const text = read('end.md');
  rmSync(path.join(book, 'end.md'));
  await tab.press('#banner', 'Save this text');
  await holds('end.md', text);
});

test('text that is typed while Rulepress is stopped outlives its tab, and is saved when it runs again', async () => {
  const { port } = server;
  await server.stop();
  await tab.says('#status', 'Rulepress has stopped');
  await tab.typeAtEnd('Typed in the dark.');
  await tab.says('#saved', 'Not saved');
  await tab.page.close();

  server = await startEditor(book, { port: null });
  expect(server.port).toBe(port);
  tab = await openTab(browser, server.address, WIDE);
  await holds('end.md', 'Typed in the dark.');
  await tab.says('#notice', 'brought back');
});

test('a file that changed on both sides is saved only once the author has chosen, even after a reload', async () => {
  const { page } = tab;
  await page.setOfflineMode(true);
  await tab.typeAtEnd(' Mine.');
  await tab.says('#saved', 'Not saved');
  edit(book, 'end.md', 'Something', 'Theirs');
  await page.setOfflineMode(false);
  page.on('dialog', (dialog) => dialog.accept());
  await page.reload();
  await tab.says('#banner', 'changed elsewhere');
  await tab.says('.cm-deletedChunk', 'Theirs');
  await tab.says('#status', 'Not up to date');
  expect(read('end.md')).not.toContain('Mine');

  expect(await violations(page, { runOnly: ['color-contrast'] })).toEqual([]);
  await tab.press('.cm-deletedChunk', 'Take this');
  await tab.press('#banner', 'Keep my version');
  await holds('end.md', /Theirs here.*Mine\./s);
  await tab.says('#files summary', 'Removed files');
});

test('the buttons build the book, the kit and a release, and offer the files', async () => {
  const offered = async (kind, title) => {
    await tab.page.locator(`#build-${kind}`).click();
    await tab.says('#build-step', /…$/);
    await tab.says('#build h2', title);
    return Object.fromEntries(
      await tab.page.$$eval('.built a', (all) => all.map((link) => [link.textContent, link.href])),
    );
  };
  const files = await offered('book', 'Built the book');
  expect(Object.keys(files)).toEqual(['demo.html', 'demo.pdf', 'handouts/card.pdf', 'handouts/kit.pdf']);
  const pdf = path.join(book, 'dist/books/demo/demo.pdf');
  expect(Buffer.from(await (await fetch(files['demo.pdf'])).arrayBuffer()).equals(readFileSync(pdf))).toBe(
    true,
  );
  expect((await readPdf(pdf)).text).toContain('Typed in the dark. Mine.');
  expect(Object.keys(await offered('kit', 'Built the kit'))).toEqual(['handouts/kit.pdf']);
  expect(Object.keys(await offered('release', 'Built the release'))).toContain('demo.zip');

  await tab.typeAtEnd(' :is[nine]{of=bonus}');
  await tab.says('#build', 'has changed since');
  await tab.page.click('#build-book');
  await tab.says('#build', /Could not build the book.*stale-value/);
});

test('a page without the token is shown nothing of the book', async () => {
  const stranger = await tabForTest(browser, `http://localhost:${server.port}/`);
  await stranger.says('body', /^\s*Open the address that Rulepress printed[^.]*\.\s*$/);
});
