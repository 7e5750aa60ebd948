import path from 'node:path';
import { Problem } from '../../diagnostics/problem.js';
import type { Files } from '../files.js';
import { decodeAddress } from '../files.js';

const same = (name: string): string => `/${name}`.normalize().toLowerCase().replace('//', '/');
const lastPart = (name: string): string => path.posix.basename(same(name));

/** Looks beside the file that names it; else from the book's top; else anywhere by its name, as Obsidian does. */
export function assetFinder(folder: Files): (target: string, from: string) => string {
  const byName = new Map<string, string[]>();
  const namesakes = (name: string): string[] => {
    if (byName.size === 0)
      for (const file of folder.files())
        byName.set(lastPart(file), [...(byName.get(lastPart(file)) ?? []), file]);
    return byName.get(lastPart(name)) ?? [];
  };
  return (target, from) => {
    if (/^([a-z][\w+.-]+:|\/\/)/i.test(target)) {
      throw new Problem('missing-image', `${target.slice(0, 80)} is not a file of the book`, {
        hint: "save a copy in the book's folder and name that: a build never uses the network",
      });
    }
    const typed = decodeAddress(target.replace(/[?#].*$/, '')).replaceAll('\\', '/');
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
