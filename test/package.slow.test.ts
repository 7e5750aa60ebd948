// Installs the package as its users do. Dependencies come from npm's cache where it has them.
import { cpSync, existsSync, readFileSync, realpathSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratch, writeFiles } from './support/books.js';
import { run, succeeds } from './support/cli.js';
import { RULES } from './support/demo.js';
import { readPdf } from './support/pdf.js';
import { startEditor } from './support/preview.js';

const SLOW = 600_000;

const env = {
  // npm and git hooks set variables that point at this repository.
  ...Object.fromEntries(
    Object.keys(process.env)
      .filter((name) => /^(GIT_(DIR|INDEX_FILE|WORK_TREE)|npm_config_(local_)?prefix)$/.test(name))
      .map((name) => [name, undefined]),
  ),
  // Unlike flags, these also reach the installs that npm starts to build the package.
  npm_config_prefer_offline: 'true',
  npm_config_audit: 'false',
  npm_config_fund: 'false',
  npm_config_update_notifier: 'false',
};

const must = async (cwd, program, ...args) => (await succeeds(run(program, args, { cwd, env }))).stdout;

/** Installed packages take seconds to remove, and at the end of the run nothing else would go on meanwhile. */
function folderForPackages() {
  const folder = scratch();
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

/** The working tree as a clone would have it: nothing built, nothing installed. */
function copyOfProject() {
  const copy = folderForPackages();
  for (const name of [
    'package.json',
    'package-lock.json',
    'tsconfig.json',
    '.gitignore',
    'scripts',
    'src',
    'templates',
    'docs',
    'schemas',
    'profiles',
  ])
    cpSync(path.join(ROOT, name), path.join(copy, name), { recursive: true });
  return copy;
}

/** As "Your first book" says. npm packs the folder, and installs that tarball. Gives the command. */
async function globally(project) {
  const prefix = path.join(project, 'global');
  const [, command] = /^npm (install --global .*)$/m.exec(
    readFileSync(path.join(ROOT, 'docs/first-book.md'), 'utf8'),
  );
  await must(copyOfProject(), 'npm', ...command.split(' '), '--prefix', prefix);
  return path.join(prefix, 'bin/rulepress');
}

async function fromGit(project) {
  const copy = copyOfProject();
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await must(copy, 'git', 'init');
  await must(copy, 'git', 'add', '.');
  await must(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy');
  await must(project, 'npm', 'install', `git+${pathToFileURL(copy)}`);
  return path.join(project, 'node_modules/.bin/rulepress');
}

test.each([
  ['its folder, for every book', globally],
  ['a git URL, for one project', fromGit],
])(
  'installed from %s, it builds a book that has a rules.ts, and has all that the editor needs',
  async (_, install) => {
    const project = writeFiles(folderForPackages(), { 'package.json': '{ "private": true }' });
    writeFiles(path.join(project, 'content/demo'), {
      ...RULES,
      'text.md': '# Demo\n\nYou miss :value{of=move.miss stat=1} of the time.',
    });
    const command = await install(project);
    await must(project, command, 'build');

    const output = (name) => path.join(project, 'dist/books/demo', name);
    expect(readFileSync(output('demo.html'), 'utf8')).toContain('27.8%');
    expect((await readPdf(output('demo.pdf'))).text).toContain('You miss 27.8% of the time.');
    const cli = realpathSync(command);
    expect(existsSync(path.join(cli, '../../lib/index.d.ts'))).toBe(true);

    const { address, stop } = await startEditor(path.join(project, 'new'), { cli });
    onTestFinished(stop);
    for (const file of [
      '',
      'page.js',
      'page.css',
      'events.js',
      'pdf-worker.js',
      'schemas/book.json',
      'themes/zine.webp',
    ])
      expect([file, (await fetch(new URL(`/${file}`, address), { method: 'HEAD' })).status]).toEqual([
        file,
        200,
      ]);
  },
  SLOW,
);
