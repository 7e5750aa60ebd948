import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { edit, makeBook, scratch } from '../../support/books.js';
import { build, inProcess, succeeds } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';

const FILES = {
  'book.yaml': `paper: a5
handouts:
  aid: handouts/aid.md
  card: handouts/card.hbs
  deck: { data: handouts/deck.csv, markdown: true }
  still: handouts/still.hbs`,
  '1.md': '# Start\n\nOpening.\n\n::handout{of=card}',
  '2.md': '# Fights\n\nFirst.\n\n## Fleeing\n\nFleeword.',
  'handouts/aid.md': '# Aid\n\n:page[Fleeing] and :page[Overleaf].\n\n::pagebreak\n\n## Overleaf',
  'handouts/card.hbs': '<p>Cardword {{page "fleeing" label="run"}}, {{page "fleeing" bare=true}}.</p>',
  'handouts/deck.csv': 'title,text\nRun,See :page[Fleeing].',
  'handouts/still.hbs': '<p>Cites nothing.</p>',
};
const [book, out] = [makeBook(FILES), scratch()];
const at = (name, folder = out) => path.join(folder, 'demo', name);
const textOf = async (name, folder = out) => (await readPdf(at(`handouts/${name}.pdf`, folder))).text;
const truePage = async () =>
  (await readPdf(at('demo.pdf'))).pages.findIndex(({ text }) => text.includes('Fleeword')) + 1;

beforeAll(() => succeeds(inProcess(['build', book, '--out', out])));

async function expectCited(page) {
  expect(await textOf('aid')).toContain(`Fleeing (page ${page}) and Overleaf (page 2).`);
  expect(await textOf('deck')).toContain(`See Fleeing (page ${page}).`);
  for (const text of [await textOf('card'), await textOf('kit'), (await readPdf(at('demo.pdf'))).text])
    expect(text).toContain(`Cardword run (page ${page}), page ${page}.`);
}

test('Markdown, templates and cards cite the page that the book prints, and the web has no pages', async () => {
  await expectCited(await truePage());
  expect(readFileSync(at('demo.html'), 'utf8')).toMatch(/Cardword <a [^>]*href="#fleeing"[^>]*>run<\/a>, \./);
});

test('a release with no PDF of the book still has its numbers', async () => {
  const other = scratch();
  await succeeds(inProcess(['release', book, '--out', other, '--format=html']));
  expect(await textOf('card', other)).toContain(`page ${await truePage()}.`);
});

test('when pages move, diff names the handouts that cite them, and a cached build follows', async () => {
  const [before, facts] = [await truePage(), path.join(scratch(), 'facts.json')];
  cpSync(at('facts.json'), facts);
  edit(book, '2.md', 'First.', 'First.\n\n::pagebreak');
  const { stdout } = await inProcess(['diff', book, '--since', facts, '--json']);
  expect(JSON.parse(stdout).reprint.handouts.map(({ name }) => name)).toEqual(['aid', 'card', 'deck']);
  await succeeds(inProcess(['build', book, '--out', out]));
  expect(await truePage()).toBe(before + 1);
  await expectCited(before + 1);
});

test('a page is fitted with its numbers in', async () => {
  // The box holds "page " and no digit.
  const card =
    '<p data-fits="the box" style="overflow:hidden;white-space:nowrap;font:30pt DejaVu Sans;width:2.8em">{{page "fleeing" bare=true}}</p>';
  const tight = makeBook({ ...FILES, '1.md': '# Start', 'handouts/card.hbs': card });
  await expect(build(tight, '--format=pdf')).rejects.toThrow('the box cannot hold its text');
});
