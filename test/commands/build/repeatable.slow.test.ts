import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { makeBook, ROOT, scratch, writeFiles } from '../../support/books.js';
import { CLI, inProcess, succeeds } from '../../support/cli.js';
import { FIXED_DATE, shippedBuild } from '../../support/shipped.js';
import { differing, snapshot } from '../../support/snapshot.js';

test('the same input gives the same bytes: first, again, and in a browser that has printed another book', async () => {
  const book = path.join(ROOT, 'content/elementary');
  const { out: shared } = await shippedBuild('elementary');
  const first = snapshot(path.join(shared, 'elementary'));
  expect(Object.keys(first)).toContain('elementary.pdf');
  const built = async (out, ...books) => {
    await succeeds(inProcess(['build', ...books, '--out', out], { env: FIXED_DATE }));
    return snapshot(path.join(out, 'elementary'));
  };

  // This build has the first one's cache, but none of its files.
  const again = scratch();
  cpSync(path.join(shared, '.cache'), path.join(again, '.cache'), { recursive: true });
  expect(differing(first, await built(again, book))).toEqual([]);

  const other = makeBook({ 'a.md': '# A\n\n| a |\n|-|\n| b |' });
  expect(differing(first, await built(scratch(), other, book))).toEqual([]);
});

describe.runIf(process.platform === 'linux')('a build that is cut short', () => {
  const read = (file) => {
    try {
      return readFileSync(`/proc/${file}`, 'utf8');
    } catch {
      return '';
    }
  };
  const processes = () =>
    readdirSync('/proc')
      .filter((name) => /^\d+$/.test(name))
      .map((pid) => [pid, ...read(`${pid}/stat`).replace(/.*\) /, '').split(' ')])
      .filter(([, state]) => state && state !== 'Z')
      .map(([pid, , parent]) => ({ pid: +pid, parent: +parent }));
  const below = (pid, all = processes()) =>
    all.filter(({ parent }) => parent === pid).flatMap((child) => [child.pid, ...below(child.pid, all)]);
  // The twelfth field after the name is hundredths of a second of work. The browser's own pages also take some as it starts.
  const isAtWork = (pid) =>
    /--type=renderer(?!.*--(top-chrome-webui|extension-process))/s.test(read(`${pid}/cmdline`)) &&
    Number(read(`${pid}/stat`).replace(/.*\) /, '').split(' ')[11]) > 30;
  const kill = (pid) => {
    try {
      process.kill(pid, 'SIGKILL');
    } catch (error) {
      // It may have ended with its parent.
      if (error.code !== 'ESRCH') throw error;
    }
  };

  test.each([
    ['is interrupted', 130, (build) => build.kill('SIGINT')],
    ['is killed', null, (build) => build.kill('SIGKILL')],
    ['loses its browser', 2, (_, browser) => browser.map(kill)],
  ])('%s, and leaves the last output whole and no browser running', async (_, code, stop) => {
    const [book, out] = [makeBook({ 'a.md': '# A' }), scratch()];
    await succeeds(inProcess(['build', book, '--out', out]));
    const before = snapshot(out);
    writeFiles(book, { 'a.md': `# A\n\n${'Some words to print.\n\n'.repeat(8000)}` });

    const build = spawn(process.execPath, [CLI, 'build', book, '--out', out]);
    const ended = once(build, 'close');
    let said = '';
    build.stderr.on('data', (data) => (said += data));
    const browser = await vi.waitUntil(
      () => {
        const started = below(build.pid);
        return started.some(isAtWork) && started;
      },
      { timeout: 60_000 },
    );
    stop(build, browser);

    expect((await ended)[0]).toBe(code);
    expect(said).toMatch(code === 2 ? /^rulepress: the browser stopped.*\n {2}hint: .*\n$/ : /^$/);
    expect(differing(before, snapshot(out))).toEqual([]);
    await vi.waitFor(() => expect(processes().filter(({ pid }) => browser.includes(pid))).toEqual([]), {
      timeout: 60_000,
    });
  });
});
