import { expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';

const warnings = (stderr, code) =>
  [...stderr.matchAll(new RegExp(`a\\.md:(\\d+):\\d+ warning ${code}`, 'g'))].map(([, line]) => +line);

test('text that is hidden, clipped or off the page is reported at its line, and nothing else is', async () => {
  const text = `# Title

A sentence that stands twice in the book.

<p style="display:none">A sentence that stands twice in the book.</p>

Plain again, <span style="opacity:.5">faint</span>, <span style="float:right">floating</span> and שלום עולם.

<div style="height:1.3em;overflow:hidden">first line<br>
second line is cut away</div>

<p style="position:relative;left:-900pt">Pushed beyond the paper.</p>

<p style="text-transform:uppercase">Straße, office, é</p>

<p hidden>Hidden on purpose.</p>

<div style="width:900pt;height:1em;background:red"></div>
`;
  const { stderr } = await build(makeBook({ 'a.md': text }));
  expect(warnings(stderr, 'lost-text')).toEqual([5, 10, 12]);
  expect(stderr).toContain('5 words did not reach the PDF: "second line is cut away"');
  expect(warnings(stderr, 'clipped')).toEqual([9, 12, 18]);
});

test("text that a handout's template loses is reported at that file", async () => {
  const template = `{{#each (range 1 9)}}\n<p>Seen</p>\n{{/each}}<p style="display:none">\n\nUnseen words</p>`;
  const { stderr } = await build(makeBook({ 'book.yaml': 'handouts: { a: a.hbs }', 'a.hbs': template }));
  expect(stderr).toContain('a.hbs:1:1 warning lost-text: 2 words did not reach the PDF: "Unseen words"');
});
