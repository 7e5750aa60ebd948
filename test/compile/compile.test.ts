import { expect, test } from 'vitest';
import { loadBook } from '../../src/book/load.js';
import { compile } from '../../src/compile/compile.js';
import { compilingWith } from '../../src/formats/compile-cache.js';
import { blocksOf } from '../../src/formats/record/blocks.js';
import { meaningsIn } from '../../src/markdown/meaning.js';
import { Cache } from '../../src/render/cache.js';
import { makeBook, writeFiles } from '../support/books.js';
import { demo, faults } from '../support/demo.js';
import { png } from '../support/png.js';

const TEXT = `"It's" :value{of=rank.bonus}, see :page{to=demo}.[^1]

<div>

::chart[Moves]{of=move rows=stat}

</div>

:::check{of=trait rows=level}
<table><tr><th>Level<th>Rank<tr><td>5<td>2</table>

:::

[^1]: Only :is[four]{of=rank.levels}, and [^2].`;

const asText = (tree) => JSON.stringify(tree, (_, value) => (typeof value === 'bigint' ? `${value}` : value));

test('a parsed file is used again, and resolving leaves it as it was', async () => {
  const book = await loadBook(demo(TEXT, { 'book.yaml': 'smart-punctuation: yes' }));
  const [parse, [chapter]] = [compilingWith(new Cache()).parse, book.chapters];
  const parsed = parse(chapter);
  const before = structuredClone(parsed);
  const [first, second] = [1, 2].map(() => compile(book, { parse }));
  expect(parse({ ...chapter })).toBe(parsed);
  expect(parsed).toEqual(before);
  expect(asText(second.documents[0].tree)).toBe(asText(first.documents[0].tree));
  expect(second.diagnostics.map(({ code }) => code)).toEqual(['missing-note']);
  expect(parse({ ...chapter, text: '# Other' })).not.toBe(parsed);
});

test('a chapter is resolved again only if it uses the rules or another file', async () => {
  const folder = demo(TEXT, {
    'x.md': '# Plain\n\n"See" :page{to=pictured}.[^lost]\n\n:::sidebar[Box]\nText\n:::',
    'y.md': '# Pictured\n\n![Map](map.png)',
    'book.yaml': 'smart-punctuation: yes',
  });
  const { parse, resolve } = compilingWith(new Cache());
  async function resolvedAgain() {
    const [book, read] = [await loadBook(folder), []];
    const kept = compile(book, { resolve, parse: (source) => read.push(source.path) && parse(source) });
    const fresh = compile(book);
    expect(asText(kept.documents.map(({ tree }) => tree))).toBe(
      asText(fresh.documents.map(({ tree }) => tree)),
    );
    expect(kept.diagnostics).toEqual(fresh.diagnostics);
    return read;
  }
  const all = await resolvedAgain();
  expect(all).toContain('x.md');
  writeFiles(folder, { 'map.png': png(9), 'y.md': '# Pictured {#pictured}\n\n![Map](map.png)' });
  expect(await resolvedAgain()).toEqual(all.filter((name) => name !== 'x.md'));
  writeFiles(folder, { 'book.yaml': 'smart-punctuation: yes\nlanguage: de' });
  expect(await resolvedAgain()).toEqual(all);
});

test('each directive leaves its meaning on its node, also inside raw HTML, and nothing is drawn', async () => {
  const [document] = compile(await loadBook(demo(TEXT))).documents;
  expect(
    meaningsIn(document.tree)
      .map(({ kind }) => kind)
      .join(' '),
  ).toBe('value link-title page-note link chart typed-table value');
  expect(asText(document.tree)).toContain('"table"');
  expect(asText(document.tree)).not.toContain('"svg"');
  const tied = blocksOf(document).filter(({ mentions }) => mentions.length > 0);
  expect(tied.map(({ kind, mentions }) => [kind, mentions[0].fact.name])).toEqual([
    ['text', 'rank.bonus'],
    ['chart', 'move.miss'],
    ['table', 'trait.rank'],
    ['text', 'rank.levels'],
  ]);
});

test("an author's own class is not taken for a directive", async () => {
  const text = '<table class="computed"><tr><th>d4<th>Find<tr><td>1-2<td>Rope<tr><td>4<td>Oil</table>';
  expect(compile(await loadBook(makeBook({ 'a.md': text }))).diagnostics).toMatchObject([
    { code: 'roll-gap' },
  ]);
});

test.each([
  ['a directive', 'It is :is[9]{of=rank.bonus} now.', {}, [3, 7, 3, 28]],
  ['a block', ':::check{of=trait rows=level}\nNothing.\n:::', {}, [3, 1, 5, 4]],
  ['prose', 'It deals 9 (2d6) damage.', {}, [3, 10, 3, 17]],
  ['YAML', '', { 'book.yaml': 'theme: gothic' }, [1, 8, 1, 14]],
  ['a template', '', { 'templates/cover.hbs': '<p>{{value "no"}}</p>' }, [1, 4, 1, 18]],
])('a fault in %s has its end', async (_, text, files, span) => {
  const [{ line, column, endLine, endColumn }] = await faults(text, files);
  expect([line, column, endLine, endColumn]).toEqual(span);
});
