import { expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { shapesOf } from '../../support/shapes.js';

test.each([
  ['a5', 841.89, 595.276],
  ['letter', 792, 612],
])('a booklet of a book on %s reads in order once folded', async (paper, width, height) => {
  const chapters = [1, 2, 3, 4, 5, 6].map((number) => `# T\n\nleaf${number}`).join('\n\n');
  const book = makeBook({ 'book.yaml': `cover: no\ncontents: 0\npaper: ${paper}`, 'a.md': chapters });
  const { pages } = await readPdf((await build(book, '--format=booklet')).file('demo-booklet.pdf'));
  const half = ({ items }, right) =>
    items.find(({ str, x }) => /^leaf/.test(str) && x > width / 2 === right)?.str[4] ?? '-';
  expect(pages.map((side) => half(side, false) + half(side, true))).toEqual(['-1', '2-', '63', '45']);
  expect(pages.map((side) => [side.width, side.height])).toEqual(Array(4).fill([width, height]));
  expect(pages[0].items.find(({ str }) => str === 'leaf1').size).toBeCloseTo(10, 1);
});

test('the ink saver fills nothing but thin rules, and uses no colour', async () => {
  const book = makeBook({
    'book.yaml': 'theme: grimoire\ncss: a.css\nhandouts: { deck: { data: moves, back: B } }',
    'a.css': 'p { background: gold !important; color: red }',
    'rules.yaml': 'values: { moves: [{ title: A, text: b }] }',
    'a.md': '# T\n\n:::sidebar[S]\nText\n:::\n\n::table{dice=2d6 shade}\n\n| a |\n|-|\n| b |\n| c |',
  });
  const inked = async (...flags) => {
    const { file } = await build(book, '--format=pdf', ...flags);
    const pdfs = await Promise.all(['demo.pdf', 'handouts/deck.pdf'].map((name) => readPdf(file(name))));
    const shapes = (await Promise.all(pdfs.flatMap(({ pages }) => pages.map(shapesOf)))).flat();
    const isSolid = (shape) => shape.filled && shape.right - shape.left > 9 && shape.top - shape.bottom > 9;
    return {
      text: pdfs.map(({ text }) => text).join(),
      coloured: shapes.filter(({ colour }) => !/^#(..)\1\1$/.test(colour)).length,
      tinted: shapes.filter(
        (shape) => isSolid(shape) && !/^#(000000|ffffff|888888|cccccc)/.test(shape.colour),
      ).length,
    };
  };
  const [full, saved] = [await inked(), await inked('--ink-saver')];
  expect(Math.min(full.coloured, full.tinted)).toBeGreaterThan(10);
  expect(saved).toEqual({ text: full.text, coloured: 0, tinted: 0 });
});
