import path from 'node:path';
import type { Files } from '../files.js';
import { decodeAddress } from '../files.js';
import { NotFetched } from './not-fetched.js';

const same = (name: string): string => `/${name}`.normalize().toLowerCase().replace('//', '/');
const lastPart = (name: string): string => path.posix.basename(same(name));

/**
 * Looks beside the file that names it; else from the book's top; else anywhere by its name, as Obsidian does.
 * An address on the web is only ever looked for by its name.
 */
export function assetFinder(folder: Files): (target: string, from: string) => string {
  const byName = new Map<string, string[]>();
  const namesakes = (name: string): string[] => {
    if (byName.size === 0)
      for (const file of folder.files())
        byName.set(lastPart(file), [...(byName.get(lastPart(file)) ?? []), file]);
    return byName.get(lastPart(name)) ?? [];
  };
  return (target, from) => {
    const typed = decodeAddress(target.replace(/[?#].*$/, '')).replaceAll('\\', '/');
    if (/^([a-z][\w+.-]+:|\/\/)/i.test(target)) {
      const copies = /^(https?:)?\/\//i.test(target) ? namesakes(typed) : [];
      // Of several with that name, the one in the same folders as on the web is meant.
      const copy = copies.findLast((file) => same(typed).endsWith(same(file))) ?? copies[0];
      if (copy) return copy;
      throw new NotFetched(target);
    }
    const beside = path.posix.join(typed.startsWith('/') ? '.' : path.posix.dirname(from), typed);
    if (folder.has(beside)) return folder.spelt(beside);
    const files = namesakes(typed);
    return (
      files.find((file) => same(file) === same(beside) || same(file) === same(typed)) ??
      files.find((file) => same(file).endsWith(same(typed))) ??
      beside
    );
  };
}
