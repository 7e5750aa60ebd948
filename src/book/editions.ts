import type { Place } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/problem.js';
import { suggest } from '../diagnostics/suggest.js';
import { dig, type Group, isGroup } from '../schema/data.js';
import { plainKey } from '../schema/parts.js';
import type { Located } from '../schema/validate.js';
import type { Settings } from './settings.js';

export interface Edition {
  name: string;
  /** The names of all the book's editions. */
  all: readonly string[];
}

export interface EditionSettings {
  edition?: Edition;
  settings: Located<Settings>;
  without: { name: string; place: Place }[];
  /** The chapters of editions in other languages, which are not this one's unless it lists them. */
  foreign: string[];
}

const chaptersOf = ({ front, chapters = [] }: Settings): string[] => [
  ...front,
  ...chapters.flatMap((entry) => (typeof entry === 'string' ? entry : entry.chapters)),
];

/** The settings of the edition called `wanted`, or else of the first. `typed` is book.yaml before it was validated. */
export function editionOf(base: Located<Settings>, typed: unknown, wanted?: string): EditionSettings {
  const { editions = {} } = base.data;
  const all = Object.keys(editions);
  const name = wanted === undefined ? all[0] : all.find((one) => one.toLowerCase() === wanted.toLowerCase());
  if (name === undefined) {
    if (wanted === undefined) return { settings: base, without: [], foreign: [] };
    throw new UsageError(
      `this book has no edition "${wanted}"`,
      suggest(wanted, all, 'add it under editions: in book.yaml'),
    );
  }
  const allTyped = Object.entries(typed as Group).find(([key]) => plainKey(key) === 'editions')?.[1];
  const keysOf = (one: string): string[] => {
    const own = dig(allTyped, [one]);
    return isGroup(own) ? Object.keys(own).map(plainKey) : [];
  };
  const dataOf = (one: string): Settings => {
    const own = Object.entries(editions[one] ?? {}).filter(([key]) => keysOf(one).includes(key));
    return { ...base.data, ...Object.fromEntries(own) };
  };
  const data = dataOf(name);
  const others = all.filter((one) => dataOf(one).language.split('-')[0] !== data.language.split('-')[0]);
  return {
    edition: { name, all },
    settings: {
      data,
      placeOf: (path) =>
        base.placeOf(keysOf(name).includes(String(path[0])) ? ['editions', name, ...path] : path),
    },
    without: (editions[name]?.without ?? []).map((hidden, index) => ({
      name: hidden,
      place: base.placeOf(['editions', name, 'without', index]),
    })),
    foreign: others.flatMap((one) => chaptersOf(editions[one] as Settings)),
  };
}
