// Installs the package as its users do. Dependencies come from npm's cache where it has them.
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, scratch, writeFiles } from './support/books.js';
import { run, succeeds } from './support/cli.js';
import { RULES } from './support/demo.js';
import { readPdf } from './support/pdf.js';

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

async function tarball() {
  const copy = copyOfProject();
  return path.join(copy, (await must(copy, 'npm', 'pack', '--silent')).trim());
}

async function gitUrl() {
  const copy = copyOfProject();
  const settings = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  await must(copy, 'git', 'init');
  await must(copy, 'git', 'add', '.');
  await must(copy, 'git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '-m', 'Copy');
  return `git+${pathToFileURL(copy)}`;
}

test.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])(
  'installed from %s, it builds a book that has a rules.ts',
  async (_, source) => {
    const project = writeFiles(folderForPackages(), { 'package.json': '{ "private": true }' });
    writeFiles(path.join(project, 'content/demo'), {
      ...RULES,
      'text.md': '# Demo\n\nYou miss :value{of=move.miss stat=1} of the time.',
    });
    await must(project, 'npm', 'install', await source());
    await must(project, path.join(project, 'node_modules/.bin/rulepress'), 'build');

    const output = (name) => path.join(project, 'dist/books/demo', name);
    expect(readFileSync(output('demo.html'), 'utf8')).toContain('27.8%');
    expect((await readPdf(output('demo.pdf'))).text).toContain('You miss 27.8% of the time.');
    expect(existsSync(path.join(project, 'node_modules/rulepress/dist/lib/index.d.ts'))).toBe(true);
  },
  SLOW,
);
