// The short cuts for plain text must give what the full parsers give.
import fc from 'fast-check';
import rehypeRaw from 'rehype-raw';
import { expect, test } from 'vitest';
import { Lines } from '../../src/diagnostics/lines.js';
import { parseInFull } from '../../src/markdown/parse/parser.js';
import { parseInPieces } from '../../src/markdown/parse/pieces.js';
import { parseAroundPlainBlocks } from '../../src/markdown/quick/blocks.js';
import { plainHtml } from '../../src/markdown/quick/html.js';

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

test('plain blocks parse as they do in full, with the same positions', () => {
  let shortened = 0;
  fc.assert(
    fc.property(markdown, (text) => {
      let parsed = text;
      const quick = parseAroundPlainBlocks(new Lines(text), (rest) => {
        parsed = rest;
        return parseInFull(rest);
      });
      if (parsed !== text) shortened++;
      expect(quick).toEqual(parseInFull(text));
    }),
    RUNS,
  );
  expect(shortened).toBeGreaterThan(RUNS.numRuns / 10);
});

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

test('plain HTML tables parse as they do in full', () => {
  const wrapped = (tags, inner) =>
    fc
      .tuple(pieces(...tags), inner, pieces('', '\n  '))
      .map(([tag, inside, gap]) => `${gap}<${tag}>${inside}</${tag.split(' ')[0]}>`);
  const words = joined(
    pieces('a', ' ', '\n', '>', '<br>', '<b>b</b>', '<b><i>c</i></b>', 'd', 'e', 'f', '&lt;', '<b>'),
    2,
  );
  const rows = joined(wrapped(['tr'], joined(wrapped(['td', 'th', 'td colspan="2"'], words), 2)), 2);
  const table = joined(wrapped(['thead', 'tbody', 'tbody', 'caption', 'tr'], rows), 2).map(
    (inside) => `<table>${inside}</table>`,
  );
  const start = { line: 3, column: 2, offset: 9 };
  const shape = ({ tagName, properties, value, children, position }) =>
    value ?? [tagName, properties, position, children.map(shape)];
  let taken = 0;
  fc.assert(
    fc.property(table, (value) => {
      const quick = plainHtml(value, start);
      if (!quick) return;
      taken++;
      const full = rehypeRaw()(
        { type: 'root', children: [{ type: 'raw', value, position: { start, end: start } }] },
        { toString: () => '' },
      );
      expect([shape(quick)]).toEqual(full.children.map(shape));
    }),
    RUNS,
  );
  expect(taken).toBeGreaterThan(RUNS.numRuns / 10);
});
