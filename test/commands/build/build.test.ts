import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { edit, makeBook, scratch, writeFiles } from '../../support/books.js';
import { inProcess, succeeds } from '../../support/cli.js';
import { demo } from '../../support/demo.js';
import { fakeMachine } from '../../support/machine.js';

const TEXT = 'It adds :value{of=trait.bonus level=5}, and misses :value{of=move.miss stat=1}.';

const contentsOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder).map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]),
  );

describe('on a machine with no browser', () => {
  const machine = fakeMachine();
  const aptRan = machine.at('apt-ran');
  machine.add('bin/apt-get', `echo > "${aptRan}"`);

  test('HTML and facts.json are written to dist/books, and listed', async () => {
    const cwd = scratch();
    const result = await inProcess(['build', demo(TEXT), '--format', 'html'], { cwd, env: machine.env });
    expect(result).toMatchObject({ code: 0, stderr: '' });
    expect(result.stdout).toContain(path.join('dist/books/demo/demo.html'));
    const written = contentsOf(path.join(cwd, 'dist/books/demo'));
    expect(written['demo.html']).toContain('27.8%');
    expect(JSON.parse(written['facts.json'])).toMatchObject({
      book: 'demo',
      facts: {
        'trait.bonus level=5': { exact: '3', text: '3' },
        'move.miss stat=1': { exact: '5/18', text: '27.8%' },
      },
    });
  });

  test.skipIf(process.platform === 'darwin')(
    'a PDF build says what to run, and installs nothing',
    async () => {
      const out = scratch();
      const { code, stderr } = await inProcess(['build', demo(), '--out', out], { env: machine.env });
      expect(code).toBe(2);
      expect(stderr).toContain('hint: run "rulepress setup"');
      expect(readdirSync(out)).toEqual([]);
      expect(existsSync(aptRan)).toBe(false);
    },
  );
});

describe('after a good build', () => {
  const out = scratch();
  const buildHtml = (book) =>
    inProcess(['build', 'demo', '--format', 'html', '--out', out], { cwd: path.dirname(book) });
  let good: Record<string, string>;
  beforeAll(async () => {
    await succeeds(buildHtml(demo(TEXT)));
    good = contentsOf(path.join(out, 'demo'));
    expect(good['demo.html']).toContain('27.8%');
  });

  test.each([
    ['broken YAML', 'rules.yaml', 'gmMoves: [', 'gmMoves: @[', 3, 'bad-yaml'],
    ['an unknown name', 'text.md', 'move.miss', 'move.mis', 3, 'unknown-name'],
    ['an input out of range', 'text.md', 'stat=1', 'stat=9', 3, 'input-out-of-range'],
    ['an exception in rules.ts', 'rules.ts', 'Math.ceil', 'Math.ciel', 16, 'rules-exception'],
  ])('%s gives file, line and hint, and leaves the output whole', async (_, file, from, to, line, name) => {
    const book = demo(`${TEXT} New words.`);
    edit(book, file, from, to);
    const { code, stderr } = await buildHtml(book);
    expect(code).toBe(1);
    expect(stderr).toMatch(
      new RegExp(`^demo/${file}:${line}:\\d+ error ${name}: .+\\n(  .+\\n)*  hint: \\w`),
    );
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(contentsOf(path.join(out, 'demo'))).toEqual(good);
  });
});

test('a warning or a broken neighbour does not stop a book', async () => {
  const cwd = writeFiles(scratch(), {
    'content/broken/a.md': '# A\n\n:value{of=nothing}',
    'content/warned/a.md': '# A\n\n[there](nowhere.md)',
  });
  const { code, stderr } = await inProcess(['build', '--format', 'html'], { cwd });
  expect(code).toBe(1);
  expect(stderr).toMatch(/error unknown-name.*warning dead-link/s);
  expect(existsSync(path.join(cwd, 'dist/books/broken'))).toBe(false);
  expect(existsSync(path.join(cwd, 'dist/books/warned/warned.html'))).toBe(true);
});

test('one Markdown file is a book of its name', async () => {
  const cwd = makeBook({ 'zine.md': '# Zine\n\nAlone.', 'other.md': '# Other\n\nLeft out.' });
  await succeeds(inProcess(['build', 'zine.md', '--format', 'html'], { cwd }));
  const page = readFileSync(path.join(cwd, 'dist/books/zine/zine.html'), 'utf8');
  expect(page).toContain('Alone.');
  expect(page).not.toContain('Left out.');
});
