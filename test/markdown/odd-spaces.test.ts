import { expect, test } from 'vitest';
import { parseAsSeen } from '../../src/markdown/parse/odd-spaces.js';
import { parseInFull } from '../../src/markdown/parse/parser.js';
import { check, makeBook } from '../support/books.js';

/** In these texts, · is an odd space and ° a character with no width. */
const typed = (text, space = '\u00a0', unseen = '\u200b') =>
  text.replaceAll('·', space).replaceAll('°', unseen);
const shape = (tree) =>
  JSON.parse(JSON.stringify(tree, (key, value) => (key === 'position' ? undefined : value)));

test.each([
  '##·Armor',
  '°##°·Armor',
  '·## Armor',
  '-·One\n··-·Two\n°- Three',
  '1.·······One\n2)·Two',
  '-·[x]·Done',
  '>·-·One\n>·\n> ·##·Two',
  '°```·js·\ncode\n```·\n\nText',
  'a | b\n·---·|·:-:°\n1 | 2',
  '| a |·\n|·-·|\n·| 1 |°',
  '°:::sidebar[Title]·\nText\n:::·\n\nMore',
  '::pagebreak·',
  'Title\n===·\n\n*·*·*',
  'One\n·\nTwo',
])('%j is read as it looks', (text) => {
  const plain = shape(parseInFull(text.replace('·······', ' ').replaceAll('·', ' ').replaceAll('°', '')));
  for (const odd of ['\u00a0\u200b', '\u202f\ufeff', '\u3000\u2060', '\u2003\u200e'])
    expect(shape(parseAsSeen(typed(text, ...odd)).markdown)).toEqual(plain);
});

test.each([
  'Roll 2·d6 -·or·# not·',
  '··Indented\n\n·\n\nAfter a gap',
  '## ·Armor·class\n\n- ·One',
  '|·| b |\n|-|-|\n| ·1 |·|',
  '```\n##·Armor\n°- One\n·\n---·\n```',
  '> ```\n> -·One\n> ```',
  '    -·One',
  '<pre>\n#·One\n</pre>',
  '**·not a list**',
])('%j stays as typed', (text) => {
  expect(shape(parseAsSeen(typed(text)).markdown)).toEqual(shape(parseInFull(typed(text))));
});

test('a message gives the line and column that the file has', async () => {
  const line = typed('°°1.······See [this](gone.md)');
  const { diagnostics } = await check(makeBook({ 'a.md': typed(`#·A\n\n${line}`) }));
  expect(diagnostics).toMatchObject([{ code: 'dead-link', line: 3, column: line.indexOf('[') + 1 }]);
});
