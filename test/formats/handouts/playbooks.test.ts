import { expect, test } from 'vitest';
import { loadBook } from '../../../src/book/load.js';
import { prepare } from '../../../src/formats/prepare.js';
import { wordsOf } from '../../../src/html/elements.js';
import { makeBook } from '../../support/books.js';

const sheets = (scout = '', sage = '') => `handouts:
  scout: { kind: sheet, template: [handouts/scout.hbs, handouts/shared.hbs]${scout} }
  sage: { kind: sheet, title: The Wise, template: [handouts/sage.hbs, handouts/shared.hbs]${sage} }`;

async function made(files) {
  const book = makeBook({
    'book.yaml': sheets(),
    'a.md': '# Fights\n\n## Running away',
    'handouts/scout.hbs': 'Scout',
    'handouts/sage.hbs': 'Sage',
    'handouts/shared.hbs': '{{> field name="name" bare=true}}',
    'handouts/characters/ada.yaml': 'name: Ada\nplaybook: Scout',
    ...files,
  });
  const { handouts, diagnostics } = prepare(await loadBook(book));
  return {
    pages: Object.fromEntries(handouts.map(({ name, nodes }) => [name, nodes.map(wordsOf)])),
    faults: diagnostics.map(
      ({ file, line, message, hint }) => `${file.split('/').at(-1)}:${line} ${message} (${hint})`,
    ),
  };
}

test('a character gets the playbook that it names, with the pages that all share', async () => {
  expect(await made({ 'handouts/characters/bo.yaml': 'name: Bo\nsheet: wise' })).toEqual({
    pages: {
      scout: ['Scout', ''],
      'scout-ada': ['Scout', 'Ada'],
      sage: ['Sage', ''],
      'sage-bo': ['Sage', 'Bo'],
    },
    faults: [],
  });
});

test.each([
  'One{{> pagebreak}}Two',
  '<style>p { margin: 0 }</style>{{> pagebreak}}One<div class="page-break"></div>Two{{> pagebreak}}',
  '<div>One{{> pagebreak}}Two</div>',
  '<p style="page-break-after: always">One</p>Two',
  'One<p style="break-before: page">Two</p>',
])('a template breaks into pages: %s', async (template) => {
  const { pages } = await made({ 'handouts/sage.hbs': template });
  expect(pages.sage.map((words) => words.replace(/.*\} */, ''))).toEqual(['One', 'Two', '']);
});

test.each([
  [
    { 'handouts/characters/ada.yaml': 'name: Ada\nplaybook: Scuot' },
    /^ada.yaml:2 no sheet is called "Scuot" .*"scout"/,
  ],
  [
    { 'book.yaml': sheets('', ', characters: ada') },
    /^book.yaml:3 sage lists "ada", whose own file names scout/,
  ],
  [{ 'book.yaml': sheets(', characters: []') }, /^ada.yaml:2 the sheet scout does not list "ada"/],
  [
    { 'handouts/sage.hbs': '{{> field name="name"}}' },
    /^shared.hbs:1 two fields .* the other is in sage.hbs/,
  ],
  [{ 'handouts/sage.hbs': '<input name=a>{{> pagebreak}}<input name=a>' }, /on an earlier page/],
  [{ 'handouts/sage.hbs': 'One\n\n::pagebreak\n\nTwo' }, /^sage.hbs:3 .*\{\{> pagebreak\}\}/],
  [{ 'handouts/sage.hbs': 'One\n\\page\nTwo' }, /^sage.hbs:2 .*\{\{> pagebreak\}\}/],
  [{ 'book.yaml': 'handouts:\n  a: { template: [] }' }, /^book.yaml:2 template names no file/],
  [
    { 'book.yaml': 'handouts:\n  a:\n    template:\n    - handouts/sage.hbs\n    - b.hbs' },
    /^book.yaml:5 .*b.hbs/,
  ],
  [{ 'handouts/sage.hbs': '\n{{page "runing-away"}}' }, /^sage.hbs:2 nothing in the book .*"running-away"/],
  [{ 'handouts/sage.hbs': '{{page "fights" lable="x"}}' }, /no option "lable" .*"label"/],
  [
    { 'book.yaml': 'handouts: { a: handouts/a.md }', 'handouts/a.md': '# A\n\n:page[Fihgts]' },
    /^a.md:3 .*"fights"/,
  ],
  [
    { 'book.yaml': 'handouts: { a: handouts/a.md }', 'handouts/a.md': '[See](#fights)' },
    /cannot link .*:page/,
  ],
  [
    {
      'book.yaml': 'handouts: { a: { data: a.csv, markdown: true } }',
      'a.csv': 'title,text\nA,:page[Fihgts]',
    },
    /^a.csv:2 nothing in the book .*"fights"/,
  ],
])('a fault in pages or playbooks is named: %#', async (files, fault) => {
  expect((await made(files)).faults).toEqual([expect.stringMatching(fault)]);
});

test('a playbook may be only a word on the sheet that all share', async () => {
  const { pages, faults } = await made({
    'book.yaml': 'handouts: { sheet: { kind: sheet, template: handouts/shared.hbs } }',
    'handouts/shared.hbs': '{{> field name="playbook" bare=true}}',
  });
  expect([pages['sheet-ada'], faults]).toEqual([['Scout'], []]);
});

test('a column called page is still data', async () => {
  const { pages } = await made({
    'book.yaml': 'handouts: { a: { data: a.csv, template: a.hbs } }',
    'a.csv': 'title,page\nA,77',
    'a.hbs': '{{#if page}}See {{page}}{{/if}}',
  });
  expect(pages.a).toEqual(['See 77']);
});
