import fc from 'fast-check';
import { expect, test } from 'vitest';
import { traceText } from '../../../src/pdf/read/trace-text.js';
import { check, makeBook } from '../../support/books.js';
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

test('a character that no font has is reported at its line, with no browser', async () => {
  const { diagnostics } = await check(makeBook({ 'a.md': '# T\n\nŁ → ≥ † ⚄ Ж\nand 竜 and 竜\n' }));
  expect(diagnostics).toMatchObject([{ code: 'missing-glyph', line: 4, column: 5 }]);
  expect(diagnostics[0].message).toContain('"竜" (U+7ADC)');
});

const lostText = (all, printed) => traceText(all, [printed]).lost;

test('each passage is traced to the page where it starts', () => {
  const all = ['One two', 'three four', 'five'].map((text) => ({ text }));
  expect(traceText(all, ['', 'ONE TWO three', 'four', 'five']).pages).toEqual([2, 2, 4]);
});

const passages = fc
  .array(fc.array(fc.constantFrom('the', 'he', 'other', 'roll', '1', '12', 'dragon'), { minLength: 1 }), {
    minLength: 1,
    maxLength: 30,
  })
  .map((all) => all.map((words) => ({ text: words.join(' ') })));

test('passages drawn in any order are all found', () => {
  const drawn = passages.chain((all) =>
    fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length })),
  );
  fc.assert(
    fc.property(drawn, ([all, order]) => lostText(all, order.map(({ text }) => text).join('')).length === 0),
    { seed: 1 },
  );
});

test('leaving out any one passage is noticed', () => {
  fc.assert(
    fc.property(passages, fc.nat(), (all, pick) => {
      const printed = all.filter((_, index) => index !== pick % all.length).map(({ text }) => text);
      return lostText(all, printed.join('')).length > 0;
    }),
    { seed: 2 },
  );
});
