import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { THEMES } from '../../src/book/settings.js';
import { NEW_FILES } from '../../src/editor/protocol.js';
import { edit, scratch, writeFiles } from '../support/books.js';
import { photograph } from '../support/pictures.js';
import { editing } from './server.js';

const SETTINGS = `# My book
title:   "Fen"    # aligned
press:
  back: >
    Two lines
    of blurb.

chapters:
  # Start here
  - a.md   # the opening
  - b
  - part: Later
    chapters:
      # Spoilers
      - c.md
      - d.md # last

handouts:
  one: handouts/one.md # for players
  two: {kind: cards, data: handouts/two.csv}
`;
const FILES = {
  'book.yaml': SETTINGS,
  ...Object.fromEntries([...'abcd'].map((name) => [`${name}.md`, `# ${name}\n\nText.\n`])),
  'handouts/one.md': '# One',
  'handouts/two.csv': 'title\nCrow',
};
const commentsIn = (text) => text.match(/# .*/g).sort();

describe('book.yaml', () => {
  test('gains one line for a new chapter, and loses nothing', async () => {
    const { call, read } = await editing(FILES);
    expect((await call('add', { kind: 'chapter', title: 'Ære & Ørn: 2' })).path).toBe('ære-ørn-2.md');
    expect(read('ære-ørn-2.md')).toBe('# Ære & Ørn: 2\n\n');
    expect(read('book.yaml')).toBe(SETTINGS.replace('# last\n', '# last\n  - ære-ørn-2.md\n'));
  });

  test('follows a renamed file, as do links to it, and keeps its line ends', async () => {
    const { call, read, faults } = await editing({
      ...FILES,
      'book.yaml': SETTINGS.replaceAll('\n', '\r\n'),
      'a.md':
        '# a\n\n[B](b.md#b), [[b]], [c](b), `[x](b.md)`, :page{to=b.md#b}, [not](https://example.org/b.md) and b.md.\n',
    });
    expect(await call('rename', { path: 'b.md', to: 'more/the bog' })).toBe('more/the bog.md');
    expect(read('book.yaml')).toBe(SETTINGS.replace('- b\n', '- more/the bog.md\n').replaceAll('\n', '\r\n'));
    expect(read('a.md')).toContain(
      '[B](more/the%20bog.md#b), [[more/the bog|b]], [c](more/the%20bog.md), `[x](b.md)`, :page{to="more/the bog.md#b"}, [not](https://example.org/b.md) and b.md.',
    );
    expect(await faults()).toEqual([]);
    await expect(call('rename', { path: 'a.md', to: 'C.md' })).rejects.toThrow('c.md already');
    await expect(call('rename', { path: 'a.md', to: 'what?' })).rejects.toThrow('not work on every computer');
  });

  test('moves a chapter with its comments, also into a part, and moves a handout', async () => {
    const { call, read, pathsIn } = await editing(FILES);
    await call('move', { path: 'a.md', beside: 'b.md', after: true });
    expect(read('book.yaml')).toContain('chapters:\n  - b\n  # Start here\n  - a.md   # the opening\n');
    await call('move', { path: 'b.md', beside: 'd.md', after: false });
    expect(parse(read('book.yaml')).chapters).toEqual([
      'a.md',
      { part: 'Later', chapters: ['c.md', 'b', 'd.md'] },
    ]);
    await call('move', { path: 'handouts/two.csv', beside: 'handouts/one.md', after: false });
    expect(await pathsIn('handouts')).toEqual(['handouts/two.csv', 'handouts/one.md']);
    await expect(call('move', { path: 'handouts/one.md', beside: 'a.md', after: false })).rejects.toThrow(
      'cannot stand beside',
    );
    expect(commentsIn(read('book.yaml'))).toEqual(commentsIn(SETTINGS));
  });

  test.each([
    SETTINGS,
    'chapters: [a.md, b.md, c.md, d.md] # in order\nhandouts: { one: handouts/one.md, two: { data: handouts/two.csv } }',
    'Chapters:\n- ./A.md # odd\n- "b.md"\n- {part: P, chapters: c.md}\n- d.md\nhandouts:\n    one:\n        template: [handouts/one.md]\n    two:\n        data: handouts/two.csv\n',
  ])(
    'keeps its comments through any removals, and is the same once they are undone: %#',
    async (settings) => {
      const { call, read, faults } = await editing({ ...FILES, 'book.yaml': settings });
      const names = Object.keys(FILES).slice(1);
      const holds = async (removed) => {
        const ids = [];
        for (const name of removed) ids.unshift((await call('remove', { path: name })).id);
        expect(await faults()).toEqual([]);
        expect(commentsIn(read('book.yaml'))).toEqual(commentsIn(settings));
        for (const id of ids) await call('restore', { id });
        expect(read('book.yaml')).toBe(settings);
      };
      await fc.assert(fc.asyncProperty(fc.shuffledSubarray(names, { minLength: 1, maxLength: 3 }), holds), {
        seed: 2,
        numRuns: 5,
      });
    },
  );

  test('takes a removed chapter back in its place, though it has been edited since', async () => {
    const { folder, call, pathsIn } = await editing(FILES);
    const { id } = await call('remove', { path: 'b.md' });
    expect(existsSync(path.join(folder, 'b.md'))).toBe(false);
    edit(folder, 'book.yaml', '# My book', 'paper: a4');
    await call('add', { kind: 'chapter', title: 'e' });
    await call('restore', { id });
    expect(await pathsIn('chapters')).toEqual(['a.md', 'b.md', 'c.md', 'd.md', 'e.md']);
    expect((await call('outline')).removed).toEqual([]);
  });

  test('takes removed chapters back in any order', async () => {
    const settings =
      'chapters: [a.md, { part: P, chapters: [b.md, c.md] }, d.md]\neditions: { gm: {}, player: { chapters: [c.md, a.md] } }';
    const { call, read } = await editing({ ...FILES, 'book.yaml': settings });
    const holds = async (removed, order) => {
      const ids = [];
      for (const name of removed) ids.push((await call('remove', { path: name })).id);
      for (const index of order) await call('restore', { id: ids[index] });
      expect(parse(read('book.yaml'))).toEqual(parse(settings));
    };
    const three = (items) => fc.shuffledSubarray(items, { minLength: 3, maxLength: 3 });
    await fc.assert(fc.asyncProperty(three(['a.md', 'b.md', 'c.md', 'd.md']), three([0, 1, 2]), holds), {
      seed: 3,
      numRuns: 20,
    });
  });

  test('keeps an edition that loses its last chapter, and says when a part goes', async () => {
    const settings =
      'chapters: [a.md, { part: Two, chapters: b.md }]\neditions: { gm: {}, player: { title: P, chapters: b.md } }\n';
    const { call, read } = await editing({ 'book.yaml': settings, 'a.md': '# A', 'b.md': '# B' });
    const { id, note } = await call('remove', { path: 'b.md' });
    expect(note).toBe('b.md is removed, and with it the part “Two”.');
    expect(parse(read('book.yaml'))).toEqual({
      chapters: ['a.md'],
      editions: { gm: {}, player: { title: 'P', chapters: [] } },
    });
    await call('rename', { path: 'a.md', to: 'z.md' });
    await call('restore', { id });
    expect(parse(read('book.yaml'))).toMatchObject({
      chapters: ['z.md', { part: 'Two' }],
      editions: { player: { chapters: ['b.md'] } },
    });
  });

  test('gains a part, lets a chapter leave one, and follows an alias', async () => {
    const { call, read } = await editing({
      ...FILES,
      'book.yaml': 'chapters: &all\n  - a.md\n  - b.md\n  - c.md\neditions: { gm: { chapters: *all } }\n',
    });
    await call('add', { kind: 'chapter', title: 'e' });
    await call('startPart', { path: 'a.md', title: 'One' });
    await call('startPart', { path: 'c.md', title: 'Two: More' });
    await call('move', { path: 'a.md', beside: 'a.md', after: false });
    expect(parse(read('book.yaml')).editions.gm.chapters).toEqual([
      'a.md',
      { part: 'One', chapters: ['b.md'] },
      { part: 'Two: More', chapters: ['c.md', 'e.md'] },
    ]);
  });

  test('takes no handout whose name is in use', async () => {
    const { call, read } = await editing(FILES);
    await expect(call('add', { kind: 'cards', title: 'One' })).rejects.toThrow('already');
    await expect(call('add', { kind: 'page', title: 'Kit' })).rejects.toThrow('another name');
    expect(read('book.yaml')).toBe(SETTINGS);
  });

  test('is not touched while it has an error, and nor is any file', async () => {
    const { folder, call } = await editing({ ...FILES, 'book.yaml': 'chapters: [a.md' });
    const before = readdirSync(folder);
    for (const [name, asked] of [
      ['add', { kind: 'chapter', title: 'e' }],
      ['remove', { path: 'a.md' }],
      ['rename', { path: 'a.md', to: 'e' }],
    ])
      await expect(call(name, asked)).rejects.toThrow('book.yaml has an error');
    expect(readdirSync(folder)).toEqual(before);
  });

  test("changes an edition's own list while that edition is shown", async () => {
    const settings = 'chapters: [a.md, b.md]\neditions:\n  full:\n  short: { chapters: [a.md] }\n';
    const { call, read, pathsIn } = await editing({ 'book.yaml': settings, 'a.md': '# A', 'b.md': '# B' });
    await call('chooseEdition', { edition: 'short' });
    await call('move', { path: 'b.md', after: true });
    expect(await pathsIn('chapters')).toEqual(['a.md', 'b.md']);
    await call('rename', { path: 'a.md', to: 'z.md' });
    expect(parse(read('book.yaml'))).toMatchObject({
      chapters: ['z.md', 'b.md'],
      editions: { short: { chapters: ['z.md', 'b.md'] } },
    });
  });
});

describe('a folder with no book.yaml', () => {
  test('gets a list of chapters when one is first moved', async () => {
    const { call, read } = await editing({ '1.md': '# A', '2.md': '# B' });
    await call('move', { path: '2.md', beside: '1.md', after: false });
    expect(read('book.yaml')).toBe('chapters:\n  - 2.md\n  - 1.md\n');
  });

  test('is not flattened if its folders are its chapters', async () => {
    const { folder, call } = await editing({ 'x/1.md': '# A', 'x/2.md': '# B', 'y/3.md': '# C' });
    await expect(call('move', { path: 'x/2.md', beside: 'x/1.md', after: false })).rejects.toThrow(
      'order from its folders',
    );
    expect(readdirSync(folder)).toEqual(['x', 'y']);
  });

  test('takes one of each kind of new file, and is still a sound book', async () => {
    const { call, faults, pathsIn } = await editing({ 'a.md': '# A' });
    for (const kind of ['settings', 'rules', ...NEW_FILES.slice(0, -2)])
      await call('add', { kind, title: `My ${kind}` });
    expect(await faults()).toEqual([]);
    expect(await pathsIn('handouts')).toEqual([
      'handouts/my-page.md',
      'handouts/my-sheet.hbs',
      'handouts/my-cards.csv',
    ]);
    expect((await call('help')).names.map(({ name }) => name)).toContain('my_data.First_entry.level');
  });
});

test('a book that is one file lists only itself, and gains no others', async () => {
  const { call } = await editing({ 'brew.md': '# A', 'taxes.md': '# B' }, 'brew.md');
  expect((await call('outline')).entries.map((entry) => entry.path)).toEqual(['brew.md']);
  await expect(call('add', { kind: 'chapter', title: 'C' })).rejects.toThrow('one file');
});

test('a picture is saved once, under a safe name for what it really is', async () => {
  const { call } = await editing({ 'a.md': '# A' });
  const add = async (name, bytes) => call('addAsset', { name, base64: (await bytes).toString('base64') });
  const [one, other] = [40, 50].map((width) => photograph(width, 30).jpeg().toBuffer());
  expect(await add('../My Map (1).PNG', one)).toBe('art/my-map-1.jpg');
  expect([await add('my map 1.jpg', one), await add('my map 1.jpg', other)]).toEqual([
    'art/my-map-1.jpg',
    'art/my-map-1-2.jpg',
  ]);
  await expect(add('a.png', Buffer.from('8BPS…'))).rejects.toThrow(/Photoshop.*save it as PNG/);
});

test.each(THEMES)('an empty folder starts as a sound book in the theme %s', async (theme) => {
  const { call, read, faults } = await editing(writeFiles(scratch(), { 'art/notes.txt': 'Mine' }));
  await call('start', { title: 'Zine #3: "1984"', theme, paper: '6x9' });
  expect(parse(read('book.yaml'))).toMatchObject({ title: 'Zine #3: "1984"', theme, paper: '6x9' });
  expect(await faults()).toEqual([]);
  await expect(call('start', { title: '', theme, paper: 'a4' })).rejects.toThrow('already has');
});

test('a book can start empty', async () => {
  const { folder, call, faults } = await editing(path.join(scratch(), 'new'));
  await call('start', { title: '', theme: 'zine', paper: 'a4', empty: true });
  expect([readdirSync(folder), await faults()]).toEqual([['book.yaml', 'introduction.md'], []]);
});
