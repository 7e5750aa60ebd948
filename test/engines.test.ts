import { readFileSync } from 'node:fs';
import path from 'node:path';
import semver from 'semver';
import { expect, test } from 'vitest';
import { ROOT } from './support/books.js';
import { CLI, run } from './support/cli.js';

const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const allowed = JSON.parse(read('package.json')).engines.node;
const alternatives = allowed.split('||');

test('every production dependency runs on every Node that "engines" allows', () => {
  const needs = Object.entries(JSON.parse(read('package-lock.json')).packages)
    // sharp's optional binary for 32-bit Windows is for Node 20 alone, and npm skips it elsewhere.
    .filter(([, { dev, engines, cpu }]) => !dev && engines?.node && String(cpu) !== 'ia32')
    .map(([name, { engines }]) => [name, engines.node]);
  expect(needs.length).toBeGreaterThan(10);
  expect(needs.filter(([, range]) => !semver.subset(allowed, range))).toEqual([]);
});

test.each(['README.md', 'docs/commands.md'])('%s names the oldest versions of Node', (page) => {
  for (const { major, minor } of alternatives.map((range) => semver.minVersion(range)))
    expect(read(page)).toContain(` ${major}.${minor}`);
});

test.each(['v20.18.3', 'v22.11.0'])('Node %s gets a plain message', async (version) => {
  const pretend = `data:text/javascript,Object.defineProperty(process, 'version', { value: '${version}' })`;
  expect(await run(process.execPath, ['--import', pretend, CLI, 'odds', 'd6'])).toEqual({
    code: 2,
    stdout: '',
    stderr: `rulepress: Node.js ${version} is too old\n  hint: install the current version from https://nodejs.org\n`,
  });
});
