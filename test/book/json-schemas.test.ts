import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { jsonSchemas } from '../../src/book/json-schemas.js';
import { settingsSchema } from '../../src/book/settings.js';
import { rulesSchema } from '../../src/rules/rules-schema.js';
import { ROOT } from '../support/books.js';

const read = (...names) => readFileSync(path.join(ROOT, ...names), 'utf8').replaceAll('\r\n', '\n');
const accepts = (kind, yaml) =>
  z.fromJSONSchema(JSON.parse(read('schemas', `${kind}.json`))).safeParse(parse(yaml)).success;
const VALIDATORS = { book: settingsSchema, rules: rulesSchema };

test('the schemas are current: if not, run "npm run schemas"', () => {
  expect(Object.keys(jsonSchemas())).toEqual(expect.arrayContaining(['book.json', 'rules.json']));
  for (const [name, text] of Object.entries(jsonSchemas())) expect(read('schemas', name)).toBe(text);
  expect(JSON.parse(read('package.json')).files).toContain('schemas');
});

test.each(['content/elementary', 'content/live-stock', 'content/twice-forsaken-earth', 'templates/starter'])(
  '%s fits',
  (book) => {
    for (const kind of ['book', 'rules']) expect(accepts(kind, read(book, `${kind}.yaml`))).toBe(true);
  },
);

test.each(['book', 'rules'])("the starter's %s.yaml names its schema", (kind) => {
  expect(read('templates/starter', `${kind}.yaml`)).toContain(
    `node_modules/rulepress/schemas/${kind}.json\n`,
  );
});

test.each([
  ['book', 'title: 1984', true],
  ['book', 'author: Someone\ncolors: { accent: navy }', true],
  ['book', 'hyphenate: no', true],
  ['book', 'paper: { width: 170mm, height: 240mm }', true],
  ['book', 'handouts: { map: map.hbs, moves: { data: moves.csv } }', true],
  ['book', 'titel: Mine', false],
  ['book', 'theme: ./gothic', true],
  ['book', 'chapter-start: left', false],
  ['book', 'columns: 3', false],
  ['book', 'handouts: { moves: { kind: cards } }', false],
  ['rules', 'values: { a: [1, { b: [true, text] }] }', true],
  ['rules', 'rolls: { move: { dice: 2d6, outcomes: { crit: { face: 6, kept: yes }, miss: 6- } } }', true],
  ['rules', 'rolls: { move: { outcomes: { miss: 6- } } }', false],
  ['rules', 'value: { a: 1 }', false],
])('an editor and Rulepress agree on %s.yaml with %j', (kind, yaml, valid) => {
  expect([accepts(kind, yaml), VALIDATORS[kind].safeParse(parse(yaml)).success]).toEqual([valid, valid]);
});
