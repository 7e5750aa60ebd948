// Keeps the manual's codes, links and paths in step with the source.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import GithubSlugger from 'github-slugger';
import { expect, test } from 'vitest';
import { WARNING_CODES } from '../../src/diagnostics/silence.js';

const ROOT = path.resolve(import.meta.dirname, '../..');
const read = (file) => readFileSync(path.join(ROOT, file), 'utf8');
const filesIn = (folder, ending) =>
  readdirSync(path.join(ROOT, folder), { recursive: true })
    .filter((file) => file.endsWith(ending))
    .map((file) => `${folder}/${file}`);
const captured = (text, pattern) => [...text.matchAll(pattern)].map(([, first]) => first);
const sorted = (items) => [...new Set(items)].sort();

const source = filesIn('src', '.ts').map(read).join('\n');
const codesAfter = (before) =>
  captured(source, new RegExp(String.raw`\b${before}\s*'([a-z][a-z\d-]*)',`, 'g'));
const errors = [
  ...codesAfter(String.raw`(?:Problem|DiceError|super)\(`),
  ...codesAfter(String.raw`error\([^;]*?,`),
  ...codesAfter(String.raw`problem\(\s*(?:\[[^\]]*\]|[\w.]+),`),
];
// A proofreading rule or a check gives its warning as an object. So does zod its "custom" issues.
const warnings = [...codesAfter(String.raw`warn\([^;]*?,`), ...codesAfter('code:')].filter(
  (code) => code !== 'custom' && !errors.includes(code),
);

function codesUnder(heading) {
  const section = read('docs/messages.md')
    .split(/^## /m)
    .find((text) => text.startsWith(`${heading}\n`));
  return captured(section, /^\| `([^`]+)` \|/gm).sort();
}

test('the manual lists each error of the source once, and no other', () => {
  expect(codesUnder('Errors')).toEqual(sorted(errors));
});

test('the manual lists each warning of the source once, and no other', () => {
  // These are errors in some places, and warnings in others.
  expect(codesUnder('Warnings')).toEqual(sorted([...warnings, 'missing-image', 'bad-directive']));
  expect(codesUnder('Warnings')).toEqual(sorted(WARNING_CODES));
});

const pages = ['README.md', ...filesIn('docs', '.md')];
const outsideBlocks = (page) => read(page).replace(/^ *```.*?^ *```$/gms, '');

function anchorsOf(page) {
  const slugger = new GithubSlugger();
  return captured(outsideBlocks(page), /^#+ (.*)/gm).map((heading) => slugger.slug(heading));
}

test.each(pages)('the links and source paths in %s exist', (page) => {
  const text = outsideBlocks(page);
  const dead = captured(text.replace(/`[^`\n]*`/g, 'code'), /\]\((?!https?:)([^)]+)\)/g).filter((link) => {
    const [file, anchor] = link.split('#');
    const target = file ? path.join(path.dirname(page), file) : page;
    return !existsSync(path.join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  });
  // In other pages, templates/ is a folder of the reader's book.
  const folders = page === 'docs/architecture.md' ? 'src|test|templates|schemas|\\.ci' : 'src|test';
  const paths = captured(text, new RegExp(`\`((?:${folders})/[\\w./-]*)\``, 'g'));
  expect([...dead, ...paths.filter((file) => !existsSync(path.join(ROOT, file)))]).toEqual([]);
});

test('each picture is shown and described, and is small', () => {
  const shown = pages.flatMap((page) => captured(read(page), /^!\[[^\]]+\]\((?:docs\/)?(\S+\.webp)\)$/gm));
  for (const picture of filesIn('docs/pictures', '.webp')) {
    expect(shown.map((file) => path.basename(file))).toContain(path.basename(picture));
    expect(statSync(path.join(ROOT, picture)).size, picture).toBeLessThanOrEqual(120_000);
  }
});

test('the README lists every page, and the architecture page every folder', () => {
  expect(sorted(captured(read('README.md'), /^\| \[.*?\]\((.*?)\)/gm))).toEqual(sorted(pages.slice(1)));
  const listed = captured(read('docs/architecture.md'), /^\| (`\w+\/`.*?) \|/gm)
    .join()
    .match(/\w+/g);
  const folders = readdirSync(path.join(ROOT, 'src')).filter((name) => !name.includes('.'));
  expect(sorted(listed)).toEqual(sorted(folders));
});
