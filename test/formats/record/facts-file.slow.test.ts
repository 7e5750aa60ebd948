import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFactsFile } from '../../../src/formats/record/facts-file.js';
import { ROOT } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { demo } from '../../support/demo.js';
import { readPdf } from '../../support/pdf.js';

test('it has the same bytes wherever the book lies, and names the true page of each passage', async () => {
  const lines = Array.from({ length: 90 }, (_, index) => `**Rumour ${index} of the road** is false.`);
  const text = `:value{of=gmMoves} are :value{of=gmMoves as=count}.\n\n${lines.join('\n\n')}`;
  const files = {
    'book.yaml': 'paper: a5\nhandouts: { card: card.hbs }',
    'card.hbs': '<p>{{rank.bonus}}</p>',
  };
  const builds = await Promise.all([1, 2].map(() => build(demo(text, files))));
  const [one, other] = builds.map(({ file }) => readFileSync(file('facts.json'), 'utf8'));
  expect(one).toBe(other);
  expect(one).not.toContain(ROOT);

  const record = readFactsFile(builds[0].file('facts.json'));
  expect(Object.keys(record.facts)).toEqual(['gmMoves', 'gmMoves as=count', 'rank.bonus']);
  const { pages } = await readPdf(builds[0].file('demo.pdf'));
  expect(record.pages).toHaveLength(pages.length);
  const rumours = record.passages.filter((passage) => passage.text.startsWith('Rumour'));
  expect(rumours).toHaveLength(90);
  for (const passage of rumours) expect(pages[passage.page - 1].text).toContain(passage.text);
});
