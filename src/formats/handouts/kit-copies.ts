// How many of each sheet go in the kit.
import { type Sheet, sheetsIn, sheetsNamedBy } from '../../book/characters.js';
import { PER_PLAYER } from '../../book/handout-settings.js';
import type { Book } from '../../book/load.js';
import { valueAt, wholeOf } from '../../rules/characters/paths.js';
import type { Handout } from './handout.js';

/** Two pages of one character may both ask for its name and its player, but hardly for more of the same. */
const SHARED_FIELDS = 3;

/** The sheets with no `copies` of their own, of which a player takes only one. */
function playbooksOf(book: Book, handouts: readonly Handout[]): Sheet[] {
  const open = sheetsIn(book.settings.data).filter(({ copies }) => copies === undefined);
  const named = [...book.characters.values()].flatMap(({ data }) =>
    sheetsNamedBy({ playbook: valueAt(wholeOf(data), ['playbook']) ?? '' }, book.allSheets),
  );
  const keys = new Map(
    handouts.map(({ name, fields }) => [name, new Set(fields.map(({ path }) => path[0]?.toLowerCase()))]),
  );
  const areAlike = (a: Sheet, b: Sheet): boolean =>
    (named.includes(a.name) && named.includes(b.name)) ||
    a.template.some((file) => b.template.includes(file)) ||
    [...(keys.get(a.name) ?? [])].filter((key) => keys.get(b.name)?.has(key)).length >= SHARED_FIELDS;
  return open.filter((sheet) => open.some((other) => other !== sheet && areAlike(sheet, other)));
}

/** Ready-made characters take the first seats, and the sheets share the rest. */
function seat(sheets: readonly Sheet[], seats: number, handouts: readonly Handout[]): void {
  const own = handouts.filter(({ family }) => sheets.some(({ name }) => name === family));
  const offered = own.filter(({ family }) =>
    sheets.some(({ name, kit }) => name === family && kit === 'filled'),
  );
  const seated = [...new Set(offered.flatMap(({ character }) => character ?? []))].slice(0, seats);
  for (const one of own)
    one.copies =
      one.character === undefined
        ? Math.ceil((seats - seated.length) / sheets.length)
        : Number(offered.includes(one) && seated.includes(one.character));
}

export function countSheets(book: Book, handouts: readonly Handout[]): void {
  const { data } = book.settings;
  const playbooks = playbooksOf(book, handouts);
  seat(playbooks, data.players, handouts);
  for (const sheet of sheetsIn(data)) {
    const { name, copies = PER_PLAYER } = sheet;
    if (!playbooks.some((playbook) => playbook.name === name))
      seat([sheet], copies === PER_PLAYER ? data.players : copies, handouts);
  }
}
