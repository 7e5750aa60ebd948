import { readFileSync } from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { pageFinder } from '../../../src/formats/print/page-map.js';
import { readFactsFile } from '../../../src/formats/record/facts-file.js';
import { makeBook, scratch, writeFiles } from '../../support/books.js';
import { inProcess, succeeds } from '../../support/cli.js';

// Users keep such files for years: never write this one again.
const FORMAT_1 = path.join(import.meta.dirname, 'fixtures/facts-format-1.json');

test('a file of format 1 opens, and is compared', async () => {
  expect(readFactsFile(FORMAT_1).facts['move.miss']).toEqual({ exact: '5/12', text: '41.7%' });
  const book = makeBook({
    'rules.yaml': 'values: { oil: 4 }\nrolls: { move: { dice: 2d6, outcomes: { miss: 6-, hit: 7+ } } }',
    'text.md': '# Demo\n\nYou carry :value{of=oil} flasks, and miss :value{of=move.miss} of the time.',
  });
  const env = { RULEPRESS_BROWSER: path.join(book, 'absent') };
  const { stdout } = await succeeds(inProcess(['diff', book, '--since', FORMAT_1, '--json'], { env }));
  expect(JSON.parse(stdout)).toMatchObject({
    rules: [{ name: 'oil', old: 3, new: 4 }],
    numbers: [{ fact: 'oil', old: '3', new: '4', page: 1 }],
    reprint: { exact: false, pages: [1], handouts: [{ name: 'card', change: 'removed' }] },
  });
});

test.each([
  ['{"format": 2}', 'has format 2, and this Rulepress reads up to format 1'],
  ['{"name": "a-package"}', 'is not a facts file: it has no format number'],
  ['null', 'it has no format number'],
  ['{"format": 1, "bo', 'it is not JSON, or is cut short'],
  [readFileSync(FORMAT_1, 'utf8').replace('"5/12"', '5'), '"facts.move.miss.exact" is missing or damaged'],
])('file %# is refused', (text, message) => {
  const file = path.join(writeFiles(scratch(), { 'facts.json': text }), 'facts.json');
  expect(() => readFactsFile(file)).toThrow(message);
});

test('the page of a place is that of the nearest text before it', () => {
  const place = fc.record({ file: fc.constantFrom('a', 'b'), line: fc.nat(9), column: fc.nat(9) });
  const rank = ({ line, column }) => line * 10 + column;
  fc.assert(
    fc.property(fc.array(place), place, (places, asked) => {
      const pageOf = pageFinder(
        places.map((at) => ({ text: 'x', place: at })),
        places.map((_, index) => index),
      );
      const before = places.filter((at) => at.file === asked.file && rank(at) <= rank(asked));
      const nearest = before.find((at) => rank(at) === Math.max(...before.map(rank)));
      fc.pre(nearest !== undefined);
      expect(pageOf(asked)).toBe(places.indexOf(nearest));
    }),
    { seed: 6 },
  );
});
