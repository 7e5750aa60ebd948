// The short cuts for plain text must give what the full parsers give.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseInFull } from '../../src/markdown/parse/parser.js';
import { parseInPieces } from '../../src/markdown/parse/pieces.js';

const RUNS = { seed: 4, numRuns: 1000 };
const joined = (part, maxLength) => fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(''));
const pieces = (...parts) => fc.constantFrom(...parts);

const word = pieces(
  'a',
  'Bé',
  ' ',
  ' c ',
  '.',
  '(',
  ')',
  '+',
  '“',
  '\u00a0',
  '<br>',
  '\n',
  '*',
  '_',
  '**',
  '1',
  ':',
  '!',
  '&',
  '>',
);
const marked = fc
  .tuple(pieces('*', '_', '**', '__', '**_', '_*'), joined(word, 3))
  .map(([mark, words]) => mark + words + [...mark].reverse().join(''));
const line = joined(fc.oneof(word, marked, pieces('Word ')), 5);
const block = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(pieces('', 'A ', 'A', '## '), line).map((parts) => parts.join('')) },
  pieces(
    '- a',
    '1. a',
    '  b',
    '    c',
    '> q',
    '```',
    '~~~',
    '<!--',
    '-->',
    '<pre>',
    '</pre>',
    ':::box',
    ':::',
    '---',
    '===',
    '***',
  ),
  pieces(
    'a|b\n-|-',
    '[^1]: n',
    '[^1] [x]',
    '[x]: y',
    '<hr>',
    '<table>\n <tr>\n</table>',
    '<div>',
    'k: v',
    '\\page',
    'Plain',
  ),
);
const markdown = joined(
  fc.tuple(block, pieces('\n\n', '\n\n', '\n\n\n', '\n', '\n \n', '')).map((parts) => parts.join('')),
  6,
);

test('a text parses in pieces as it does whole', () => {
  let cut = 0;
  fc.assert(
    fc.property(markdown, (text) => {
      const parsed = new Set();
      const parse = (piece, labels) => {
        parsed.add(piece);
        return parseInFull(piece, labels);
      };
      expect(parseInPieces(text, parse, 1)).toEqual(parseInFull(text));
      if (!parsed.has(text)) cut++;
    }),
    RUNS,
  );
  expect(cut).toBeGreaterThan(RUNS.numRuns / 10);
});

test('a text with no address parses as it does beside one', () => {
  const nearly = joined(fc.oneof(word, pieces('a.b', 'ww.', 'htt', '://', '-', '~~', '[a]', 'A_1')), 8);
  fc.assert(
    fc.property(nearly, (words) => {
      const text = `Text ${words}\n\n`;
      expect(parseInFull(text).children).toEqual(parseInFull(`${text}www.example.com`).children.slice(0, -1));
    }),
    { ...RUNS, numRuns: 300 },
  );
});
