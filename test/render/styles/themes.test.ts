import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { check, makeBook, ROOT } from '../../support/books.js';
import { build } from '../../support/build.js';

const REST = ` ${'and so on, '.repeat(18)}to the end.`;

async function html(text, settings = '', files = {}) {
  const book = makeBook({ 'book.yaml': settings, 'a.md': `# Fen\n\n${text}`, ...files });
  const { stderr, file } = await build(book, '--format', 'html');
  expect(stderr).toBe('');
  return readFileSync(file('demo.html'), 'utf8').split('<body')[1];
}
const dropped = async (...book) => /class="drop-letter">(.*?)</.exec(await html(...book))?.[1];

test.for([
  [`Beyond${REST}`, 'B'],
  [`**Émile**${REST}`, 'É'],
  [`A day${REST}`, 'A'],
  [`> A motto\n\n<figure>A map</figure>\n\nBeyond${REST}`, 'B'],
  ['Too short.', undefined],
  [`“Quoted”${REST}`, undefined],
  [`12 kings${REST}`, undefined],
  [`GMs${REST}`, undefined],
  [`:die[6] Dice${REST}`, undefined],
  [`## Section\n\nBeyond${REST}`, undefined],
  [`<style>p::first-line { color: red }</style>\n\nBeyond${REST}`, undefined],
])('the drop capital of opening %#', async ([text, letter]) => {
  expect(await dropped(text)).toBe(letter);
});

test.for([
  ['drop-caps: false', '', undefined],
  ['', 'p::first-letter { color: red }', undefined],
  ['', '.chapter > h1 + p { font-style: italic }', undefined],
  ['drop-caps: true', '.chapter > h1 + p { font-style: italic }', 'B'],
  ['', '.drop-cap::first-letter { color: red }', 'B'],
])('with %j and the styles %j, the drop capital is %s', async ([setting, css, letter]) => {
  expect(await dropped(`Beyond${REST}`, `css: a.css\n${setting}`, { 'a.css': css })).toBe(letter);
});

test.for([
  ['> Words.\n> — Maud, *Eels*', '— Maud, <em>Eels</em>'],
  ['> Words.\n>\n> -- Maud', '-- Maud'],
  ['> Words.\\\n> — Maud', '— Maud'],
  ['> Words — and more.', undefined],
  ['> — Who goes?\n> — A friend.', undefined],
])('the source of %j is %s', async ([text, source]) => {
  expect(/class="attribution">(.*?)<\/(span|p)>/.exec(await html(text))?.[1]).toBe(source);
});

test('read-aloud text is a box, with or without a title', async () => {
  const page = await html(':::read-aloud\nFog.\n:::\n\n:::read-aloud[Door]\nSteps.\n:::');
  expect(page.match(/class="box read-aloud/g)).toHaveLength(2);
  expect(page).toContain('<p class="box-title">Door</p>');
});

test('a copy of a built-in theme finds its drawings', async () => {
  const css = readFileSync(path.join(ROOT, 'templates/themes/parchment.css'));
  expect(await html('Words.', 'theme: ./parchment', { 'parchment/theme.css': css })).toContain('Words.');
});

test.for([
  ['parchmant', 'bad-value', 'did you mean "parchment"?'],
  ['./my-thme', 'bad-value', 'did you mean "my-theme"?'],
  ['gothic', 'bad-value', 'zine, my-theme; or name a folder'],
  ['art', 'missing-file', 'holds theme.css'],
  ['art/a.css', 'bad-value', 'list it under css:'],
  ['../elsewhere', 'outside-book', 'copy the file'],
])('theme: %s is an error at its line', async ([name, code, hint]) => {
  const files = { 'a.md': '# A', 'my-theme/theme.css': '', 'art/a.css': '' };
  const { diagnostics } = await check(makeBook({ ...files, 'book.yaml': `title: A\ntheme: ${name}` }));
  expect(diagnostics).toMatchObject([
    { file: 'book.yaml', line: 2, code, hint: expect.stringContaining(hint) },
  ]);
});
