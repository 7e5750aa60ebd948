// Runs the examples in the manual.
import { mkdirSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { settingsSchema } from '../../src/book/settings.js';
import { TABLE_OPTIONS } from '../../src/rules/tables/table.js';
import { check, makeBook, ROOT, scratch, writeFiles } from '../support/books.js';
import { rulepress, run } from '../support/cli.js';
import { RULES, words } from '../support/demo.js';

const read = (page) => readFileSync(path.join(ROOT, page), 'utf8');

const blocksOf = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\`$`, 'gms'))].map(([, code]) => code);

/** The blocks whose first line is a comment that names a file. */
const filesOf = (page) =>
  Object.fromEntries(
    blocksOf(page, '(?:yaml|ts)').flatMap((code) => {
      const name = /^(?:#|\/\/) (\S+\.\w+)\n/.exec(code)?.[1];
      return name ? [[name, code]] : [];
    }),
  );

test.each([
  'README.md',
  'docs/numbers.md',
  'docs/roll-tables.md',
  'docs/rules-code.md',
  'docs/book-settings.md',
  'docs/themes.md',
  'docs/characters.md',
  'docs/messages.md',
])('the examples in %s make a sound book', async (page) => {
  const files = filesOf(page);
  expect(files).not.toEqual({});
  const book = makeBook({ ...files, 'text.md': `# Text\n\n${blocksOf(page, 'md').join('\n')}` });
  expect((await check(book)).diagnostics).toEqual([]);
});

test('the pieces of rules in docs/mechanics.md make a sound book', async () => {
  const rules = {};
  for (const yaml of blocksOf('docs/mechanics.md', 'yaml'))
    for (const [part, entries] of Object.entries(parse(yaml))) rules[part] = { ...rules[part], ...entries };
  const text = `# Text\n\n${blocksOf('docs/mechanics.md', 'md').join('\n')}`;
  expect((await check(makeBook({ 'rules.yaml': stringify(rules), 'text.md': text }))).diagnostics).toEqual(
    [],
  );
});

test.each(['docs/writing.md', 'docs/icons.md'])('the examples in %s need no rules', async (page) => {
  const book = makeBook({ 'text.md': `# Text\n\n${blocksOf(page, 'md').join('\n')}` });
  expect((await check(book)).diagnostics).toEqual([]);
});

test(':value prints what the manual says', async () => {
  const rows = [...read('docs/numbers.md').matchAll(/^\| `(:value\{.*\})` \| (.*) \|$/gm)];
  expect(rows.length).toBeGreaterThan(10);
  const files = { ...filesOf('docs/numbers.md'), 'rules.ts': 'export default () => ({});' };
  const printed = await words(rows.map(([, typed], row) => `${row} is ${typed};`).join('\n'), files);
  for (const [row, [, , promised]] of rows.entries()) expect(printed).toContain(` ${row} is ${promised};`);
});

test('every setting and table option is in the manual', () => {
  for (const key of Object.keys(settingsSchema.out.shape))
    expect(read('docs/book-settings.md')).toContain(`\`${key}\``);
  for (const option of TABLE_OPTIONS) expect(read('docs/charts.md')).toMatch(new RegExp(`\`${option}[=\`]`));
});

const project = (text) => {
  const cwd = scratch();
  writeFiles(path.join(cwd, 'content/demo'), { ...RULES, 'text.md': `# Demo\n\n${text}` });
  return cwd;
};

test('a message looks as the manual shows it', async () => {
  const { stderr } = await rulepress(['check'], { cwd: project('It adds :is[+2]{of=rank.bonus}.') });
  expect(stderr).toBe(blocksOf('docs/messages.md', 'text')[0]);
});

test('the API example prints what its comments say', async () => {
  const [script] = blocksOf('docs/api.md', 'js');
  const cwd = writeFiles(project(''), { 'script.mjs': script });
  mkdirSync(path.join(cwd, 'node_modules'));
  symlinkSync(ROOT, path.join(cwd, 'node_modules/rulepress'), 'junction');
  const { stdout } = await run(process.execPath, ['script.mjs'], { cwd });
  expect(stdout.trim().split('\n')).toEqual(script.match(/(?<=; \/\/ ).*/g));
});
