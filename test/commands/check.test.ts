import { expect, test } from 'vitest';
import { makeBook, scratch, writeFiles } from '../support/books.js';
import { CLI, inProcess, rulepress, run, succeeds } from '../support/cli.js';
import { demo } from '../support/demo.js';

test('a sound book passes, with no diagnostics', async () => {
  const { code, stdout, stderr } = await inProcess(['check', demo(':is[3]{of=rank.bonus}'), '--json']);
  expect([code, JSON.parse(stdout), stderr]).toEqual([0, { diagnostics: [] }, '']);
});

test('--json holds every diagnostic of every file', async () => {
  const cwd = demo('It adds :is[4]{of=rank.bonus}.\n\n:value{of=no}', { 'z.md': '# Z\n[x](gone.md)' });
  const { code, stdout } = await inProcess(['check', '--json'], { cwd });
  const message = expect.stringMatching(/\w/);
  expect(code).toBe(1);
  expect(JSON.parse(stdout).diagnostics).toMatchObject([
    { file: 'text.md', line: 3, column: 9, severity: 'error', code: 'stale-value', message },
    { file: 'text.md', line: 5, column: 1, severity: 'error', code: 'unknown-name', message },
    { file: 'z.md', line: 2, column: 1, severity: 'warning', code: 'dead-link', message },
  ]);
});

test('what rules.ts logs stays out of the JSON', async () => {
  const book = makeBook({ 'a.md': '# A', 'rules.ts': "console.log('tracing');\nexport default () => ({});" });
  const { stdout, stderr } = await succeeds(rulepress(['check', book, '--json']));
  expect(JSON.parse(stdout)).toEqual({ diagnostics: [] });
  expect(stderr).toContain('tracing');
});

test('a warning fails only with --strict', async () => {
  const book = makeBook({ 'a.md': '# A\n[x](gone.md)' });
  expect((await inProcess(['check', book])).code).toBe(0);
  expect((await inProcess(['check', book, '--strict'])).code).toBe(1);
});

test('with no book named, each folder in content/ is one', async () => {
  const cwd = writeFiles(scratch(), {
    'content/b/a.md': '# B',
    'content/a/a.md': '# A',
    'content/notes.txt': '',
    'README.md': ':value{of=unread}',
  });
  const { code, stdout } = await inProcess(['check'], { cwd });
  expect([code, stdout]).toEqual([0, 'content/a: no problems\ncontent/b: no problems\n']);
});

// util-linux's `script` runs a command on a pseudo-terminal.
test.runIf(process.platform === 'linux')('a terminal sees progress, which is then cleared', async () => {
  const command = `"${process.execPath}" "${CLI}" check`;
  const { stdout } = await succeeds(run('script', ['-qec', command, '/dev/null'], { cwd: demo() }));
  expect(stdout).toContain('checking text.md\r\x1b[2K');
  expect(stdout.trimEnd().split('\x1b[2K').at(-1)).toBe('.: no problems');
});
