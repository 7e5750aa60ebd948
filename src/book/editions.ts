import type { Place } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import { suggest } from '../diagnostics/suggest.js';
import { dig, type Group, isGroup } from '../schema/data.js';
import { plainKey } from '../schema/parts.js';
import type { Located } from '../schema/validate.js';
import { nameKey } from './files.js';
import { namedByHandouts } from './handout-settings.js';
import { MARKDOWN, tidyPath } from './paths.js';
import type { Settings } from './settings.js';

export interface Edition {
  name: string;
  /** The names of all the book's editions. */
  all: readonly string[];
  /** It is in another language than the book's own. */
  isTranslation?: boolean;
}

export interface EditionSettings {
  edition?: Edition;
  settings: Located<Settings>;
  /** The keys that book.yaml has for it. */
  given: string[];
  without: { name: string; place: Place }[];
  /** Any edition's front matter and handouts, and the chapters in other languages. They are no chapters unless listed. */
  foreign: string[];
  /** If this edition lists no chapters, the other editions that do, with theirs. */
  listed: [name: string, chapters: string[]][];
}

const chaptersOf = ({ front, chapters = [] }: Settings): string[] => [
  ...front,
  ...chapters.flatMap((entry) => (typeof entry === 'string' ? entry : entry.chapters)),
];

const besidesChapters = ({ front, handouts }: Settings): string[] => [
  ...front,
  ...namedByHandouts(handouts).filter((name) => MARKDOWN.test(name)),
];

const keysIn = (typed: unknown): string[] => (isGroup(typed) ? Object.keys(typed).map(plainKey) : []);

/** The settings of the edition called `wanted`, or else of the first. `typed` is book.yaml before it was validated. */
export function editionOf(base: Located<Settings>, typed: unknown, wanted?: string): EditionSettings {
  const { editions = {} } = base.data;
  const all = Object.keys(editions);
  const name = wanted === undefined ? all[0] : all.find((one) => one.toLowerCase() === wanted.toLowerCase());
  const given = keysIn(typed);
  if (name === undefined) {
    if (wanted === undefined) return { settings: base, given, without: [], foreign: [], listed: [] };
    throw new UsageError(
      `this book has no edition "${wanted}"`,
      suggest(wanted, all, 'add it under editions: in book.yaml'),
    );
  }
  const allTyped = Object.entries(typed as Group).find(([key]) => plainKey(key) === 'editions')?.[1];
  const keysOf = (one: string): string[] => keysIn(dig(allTyped, [one]));
  const dataOf = (one: string): Settings => {
    const own = Object.entries(editions[one] ?? {}).filter(([key]) => keysOf(one).includes(key));
    return { ...base.data, ...Object.fromEntries(own) };
  };
  const data = dataOf(name);
  const others = all.filter((one) => dataOf(one).language.split('-')[0] !== data.language.split('-')[0]);
  return {
    edition: { name, all, isTranslation: base.data.language.split('-')[0] !== data.language.split('-')[0] },
    settings: {
      data,
      placeOf: (path) =>
        base.placeOf(keysOf(name).includes(String(path[0])) ? ['editions', name, ...path] : path),
    },
    given: [...given, ...keysOf(name)],
    without: (editions[name]?.without ?? []).map((hidden, index) => ({
      name: hidden,
      place: base.placeOf(['editions', name, 'without', index]),
    })),
    listed: data.chapters
      ? []
      : all.filter((one) => dataOf(one).chapters).map((one) => [one, chaptersOf(dataOf(one))]),
    foreign: [
      ...others.flatMap((one) => chaptersOf(editions[one] as Settings)),
      ...[base.data, ...all.map(dataOf)].flatMap(besidesChapters),
    ],
  };
}

/** Reports settings that would print what was meant for another edition, as taking every file for a chapter does. */
export function checkEdition(
  { edition, settings, listed }: EditionSettings,
  taken: readonly { path: string }[],
  report: Report,
): void {
  for (const [key, value] of Object.entries(edition ? { ...settings.data, editions: '' } : {}))
    if (/:only\[/i.test(JSON.stringify(value) ?? ''))
      report.error(settings.placeOf([key]), 'bad-directive', 'only does not work in book.yaml', {
        hint: `give the edition a ${key} of its own`,
      });
  const [other] =
    listed.find(([, own]) =>
      taken.every(({ path }) => own.some((one) => nameKey(tidyPath(one)) === nameKey(path))),
    ) ?? [];
  const place = settings.placeOf(['editions', edition?.name ?? '']);
  if (other && edition && taken.length > 1)
    report.warn(
      place,
      'may-reveal',
      `${edition.name} lists no chapters, so it has all those of ${other}`,
      'give it chapters of its own',
    );
}
