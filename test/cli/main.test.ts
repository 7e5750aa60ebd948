import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { makeBook } from '../support/books.js';
import { inProcess, rulepress } from '../support/cli.js';

test.each([
  ['bulid', 'build'],
  ['check --stirct', '--strict'],
  ['check nowhere', 'there is no book at nowhere'],
  ['facts', "'book'"],
  ['build --format htlm', '"html"'],
  ['build --format html --paper huge', 'half-letter'],
  ['build --format html --out a.md', 'a file stands where'],
])('"%s" is wrong usage', async (command, advice) => {
  const { code, stdout, stderr } = await inProcess(command.split(' '), { cwd: makeBook({ 'a.md': '# A' }) });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toContain(advice);
});

test('--help lists the commands', async () => {
  const { code, stdout } = await rulepress(['--help']);
  expect(code).toBe(0);
  for (const command of ['build', 'check', 'facts', 'odds', 'setup'])
    expect(stdout).toContain(`  ${command} `);
});

test.each(['build . --format html', 'check .', 'facts .'])('"%s --safe" runs no code', async (command) => {
  const cwd = makeBook({
    'a.md': '# A',
    'rules.ts': "require('node:fs').writeFileSync('ran', '');\nexport default () => ({});",
  });
  const { code, stderr } = await inProcess([...command.split(' '), '--safe'], { cwd });
  expect(code).toBe(1);
  expect(stderr).toContain('rules.ts:1:1 error unsafe-code');
  expect(existsSync(path.join(cwd, 'ran'))).toBe(false);
});
