// The book beside this file, and its facts.json, are as the first release read and wrote them. Never edit them.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { build, rulepress } from '../support/cli.js';

const [BOOK, FACTS] = ['lantern', 'facts.json'].map((name) => path.join(import.meta.dirname, name));
const read = (file) => JSON.parse(readFileSync(file, 'utf8'));

test('a book of format 1 builds with no problems, and gives the same facts and handouts', async () => {
  const { stderr, file } = await build(BOOK, '--format', 'html');
  const [then, now] = [read(FACTS), read(file('facts.json'))];
  const exact = ({ facts }) => Object.entries(facts).map(([name, fact]) => [name, fact.exact]);
  expect(stderr).toBe('');
  expect(exact(now)).toEqual(exact(then));
  expect(Object.keys(now.handouts)).toEqual(Object.keys(then.handouts));
});

test('its facts.json opens, and shows no change of rule or number', async () => {
  const env = { RULEPRESS_BROWSER: path.join(BOOK, 'absent') };
  const { code, stdout } = await rulepress(['diff', BOOK, '--since', FACTS, '--json'], { env });
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({ codeChanged: false, rules: [], numbers: [] });
});
