import { readFileSync } from 'node:fs';
import { packagePath } from '../../book/built-in.js';
import { Problem } from '../../diagnostics/problem.js';
import { nearest } from '../../diagnostics/suggest.js';

export interface Icon {
  name: string;
  /** Its outline, in a square of `ICON_SIZE`. */
  path: string;
}

interface IconifyFile {
  icons: Record<string, { body: string }>;
  aliases: Record<string, { parent: string }>;
}

export const ICON_SIZE = 512;
const MAX_OFFERED = 5;

let loaded: Map<string, Icon> | undefined;

/** The file is 6 MB, so it is read only when a book first asks for an icon. */
function iconSet(): Map<string, Icon> {
  if (loaded) return loaded;
  const file = packagePath('@iconify-json/game-icons/icons.json');
  const { icons, aliases }: IconifyFile = JSON.parse(readFileSync(file, 'utf8'));
  loaded = new Map();
  for (const [name, { body }] of Object.entries(icons)) {
    // An icon that has been withdrawn keeps its name, but has no outline.
    const path = / d="([^"]+)"/.exec(body)?.[1];
    if (path) loaded.set(name, { name, path });
  }
  for (const [name, { parent }] of Object.entries(aliases)) {
    const icon = loaded.get(parent);
    if (icon) loaded.set(name, icon);
  }
  return loaded;
}

const joined = (name: string): string => name.replaceAll('-', '');

/** Few icons have a name of one word, so "sword" is offered the names that hold it. */
function hintFor(typed: string, names: string[]): string {
  const holding = names
    .filter((name) => typed.split('-').every((word) => name.split('-').includes(word)))
    .sort((a, b) => a.length - b.length);
  const offered = holding.length > 0 ? holding.slice(0, MAX_OFFERED) : [nearest(typed, names) ?? []].flat();
  if (offered.length === 0) return 'use a name from game-icons.net, such as crossed-swords';
  return `did you mean ${offered.map((name) => `"${name}"`).join(' or ')}?`;
}

const findIcon = (typed: string): Icon | undefined =>
  iconSet().get(typed) ?? [...iconSet()].find(([name]) => joined(name) === joined(typed))?.[1];

/** The icons whose names hold all these words, the likeliest first. */
export function iconsLike(typed: string): Icon[] {
  const rank = ({ name }: Icon): number => name.length + (name.startsWith(typed) ? 0 : 100);
  return [...new Set(iconSet().values())]
    .filter(({ name }) => typed.split(/[\s-]+/).every((word) => name.includes(word)))
    .sort((a, b) => rank(a) - rank(b));
}

export const isIcon = (typed: string): boolean => findIcon(typed) !== undefined;

export function iconNamed(typed: string): Icon {
  const [set, icon] = [iconSet(), findIcon(typed)];
  if (icon) return icon;
  throw new Problem('unknown-name', `there is no icon "${typed}"`, { hint: hintFor(typed, [...set.keys()]) });
}
