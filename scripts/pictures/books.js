// Builds books for the pictures, in a temporary folder.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export const ROOT = path.resolve(import.meta.dirname, '../..');

let scratch;
const built = new Map();

function newFolder() {
  scratch ??= mkdtempSync(path.join(tmpdir(), 'rulepress-gallery-'));
  return mkdtempSync(path.join(scratch, 'book-'));
}

export function removeBooks() {
  if (scratch) rmSync(scratch, { recursive: true });
}

export function rulepress(...args) {
  execFileSync(process.execPath, [path.join(ROOT, 'dist/cli/main.js'), ...args]);
}

/** Makes a book's folder from the text of each of its files. */
export function writeBook(files) {
  const book = path.join(newFolder(), 'sample');
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(book, name)), { recursive: true });
    writeFileSync(path.join(book, name), text);
  }
  return book;
}

/** Copies a book of this repository, so that it can be changed. */
export function copyBook(folder) {
  const book = path.join(newFolder(), path.basename(folder));
  cpSync(path.join(ROOT, folder), book, { recursive: true });
  return book;
}

/** Builds one edition of a book, once, and gives the paths of what it wrote. */
export function build(book, flags = ['--format', 'pdf'], command = 'build') {
  const args = [command, path.resolve(ROOT, book), ...flags];
  const key = args.join(' ');
  if (!built.has(key)) {
    const out = newFolder();
    rulepress(...args, '--out', out);
    const name = readdirSync(out).find((one) => !one.startsWith('.'));
    const file = (relative) => path.join(out, name, relative);
    built.set(key, {
      out,
      file,
      pdf: (ending = '') => file(`${name}${ending}.pdf`),
      handout: (handout) => file(`handouts/${handout}.pdf`),
      html: file(`${name}.html`),
    });
  }
  return built.get(key);
}
