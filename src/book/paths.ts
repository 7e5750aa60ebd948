import { dirname, join, normalize } from 'pathe';
import { capitalize, humanize } from '../locale/casing.js';
import type { Files } from './files.js';

export const MARKDOWN = /\.(md|markdown)$/i;

export const tidyPath = (typed: string): string => normalize(typed.replaceAll('\\', '/'));

export const fileNamed = (folder: Files, typed: string): string =>
  folder.spelt(tidyPath(folder.has(tidyPath(`${typed}.md`)) ? `${typed}.md` : typed));

/** The file that `::include` names in the file `from`: beside that one if it is there, or else from the book's folder. */
export function includedFile(folder: Files, typed: string, from: string): string {
  const beside = fileNamed(folder, join(dirname(from), tidyPath(typed)));
  return folder.has(beside) ? beside : fileNamed(folder, typed.replace(/^\//, ''));
}

/** A title from the name of a file, or of a folder if the path ends in a slash. */
export function nameFrom(path: string): string {
  const [file = '', folder] = path.split('/').reverse();
  const stem = file.replace(/\.\w+$/, '');
  const name = /^(readme|_?index|)$/i.test(stem) ? (folder ?? 'introduction') : stem;
  const words = name
    .replace(/^(\d+[-_. ]+|_+)(?=\D)/, '')
    .replace(/^[A-Z_]{5,}$/, (loud) => loud.toLowerCase());
  // A name with spaces or with several capitalised words is already written as its author wants it.
  if (words.includes(' ')) return capitalize(words);
  return /^[\p{Lu}\d].*[-_]\p{Lu}/u.test(words) ? words.replace(/[-_]+/g, ' ') : humanize(words);
}

const stemOf = (file: string): string =>
  file
    .replace(/\.(md|markdown|html?)$|\/$/i, '')
    .normalize()
    .toLowerCase();

const endingsOf = (stem: string): string[] =>
  stem.split('/').map((_, index, parts) => parts.slice(index).join('/'));

/** Finds a Markdown file by its path, or by the end of that, as links name it. */
export class ByPath<Value> {
  private readonly whole = new Map<string, Value>();
  private readonly endings = new Map<string, Value>();

  add(path: string, value: Value): void {
    const stem = stemOf(path);
    const opens = /(^|\/)(readme|_?index)$/.test(stem) ? [dirname(stem), join(dirname(stem), 'index')] : [];
    for (const name of [stem, ...opens]) if (!this.whole.has(name)) this.whole.set(name, value);
    for (const ending of endingsOf(stem)) if (!this.endings.has(ending)) this.endings.set(ending, value);
  }

  /** `loosely` also passes over folders that the book lacks, as when it is one folder of a larger vault. */
  find(typed: string, from: string, loosely: boolean): Value | undefined {
    const beside = stemOf(join(typed.startsWith('/') ? '.' : dirname(from), typed));
    const endings = endingsOf(stemOf(typed)).slice(0, loosely ? undefined : 1);
    return (
      this.whole.get(beside) ??
      endings.map((ending) => this.whole.get(ending) ?? this.endings.get(ending)).find(Boolean)
    );
  }
}
