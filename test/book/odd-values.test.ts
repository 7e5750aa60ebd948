import { expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { prepare } from '../../src/formats/prepare.js';
import { wordsOf } from '../../src/html/elements.js';
import { check, makeBook } from '../support/books.js';
import { BOOK, PIM } from './every-key.js';

const changed = (file, from, to) => makeBook({ ...BOOK, [file]: BOOK[file].replace(from, to) });

test('a blank in a character is a field to fill in, at any depth', async () => {
  const pim = 'name:\nWits:\ncalling: ~\ngear:\n  -\n  - { name: Lamp, oil: }\nluck:\nmight: 1\narm: Axe';
  for (const [rules, open] of [
    [BOOK['rules.yaml'], ['name', 'Wits']],
    [BOOK['rules.yaml'].split('characters:')[0], ['name', 'Wits', 'luck']],
  ]) {
    const { diagnostics, handouts } = prepare(
      await loadBook(makeBook({ ...BOOK, 'rules.yaml': rules, [PIM]: pim })),
    );
    expect(diagnostics).toEqual([]);
    const { fields, nodes } = handouts.find(({ name }) => name === 'sheet-pim');
    expect(fields.filter(({ kind, value }) => kind === 'text' && !value).map(({ name }) => name)).toEqual(
      open,
    );
    expect(wordsOf(nodes[0])).toContain('Lamp');
  }
});

test.each([
  [PIM, 'might: 2', 'might:', 2, 'might is blank, and needs a value'],
  ['rules.yaml', 'dice: 2d6 + @stat', 'dice:', 5, 'dice is blank, and needs a value'],
  ['book.yaml', '[A, B]', '[A, ~]', 2, 'an item of authors is blank'],
])('a blank that %s cannot do without is named', async (file, from, to, line, message) => {
  expect((await check(changed(file, from, to))).diagnostics[0]).toMatchObject({ file, line, message });
});

test.each([
  ['title: 007', '007'],
  ['title: Dice: a game', 'Dice: a game'],
  ['title: "Salt"\ntags: [a', 'Salt'],
  ['title:', 'Rules'],
  ['title: [a]', 'Rules'],
])('front matter with %j gives the title %s', async (settings, title) => {
  const { documents } = prepare(await loadBook(makeBook({ 'rules.md': `---\n${settings}\n---\nText` })));
  expect(documents[0].headings[0].text).toBe(title);
});
