// Which items of a list a row of an author's own table is about.
import { Problem } from '../../diagnostics/problem.js';
import { inRange, type Range } from '../../dice/range.js';
import type { Data } from '../../schema/data.js';
import { dig, itemName } from '../../schema/data.js';
import { comparable } from './headings.js';

type Item = { key: string; data: Data };

/** The keys of the items whose own key, name or `field` a row's heading gives. A range may take in several. */
export function keysFor(items: Item[], typed: string, field: string, rangeOf: () => Range): string[] {
  const namesOf = ({ key, data }: Item): unknown[] => [dig(data, [field]) ?? key, key, itemName(data)];
  for (const index of [0, 1, 2]) {
    const named = items.filter((item) => comparable(`${namesOf(item)[index] ?? ''}`) === comparable(typed));
    if (named.length === 1 && comparable(typed) !== '') return named.map(({ key }) => key);
  }
  // A name is passed on as typed, since the resolver gives the best message if it is unknown.
  if (!/^\W*\d/.test(typed.replace(/^\p{L}+ /u, ''))) return [typed || '""'];
  const range = rangeOf();
  const inside = items.filter((item) => inRange(Number(namesOf(item)[0]), range));
  const passesEnd = Number.isFinite(range.max) && items.every((item) => Number(namesOf(item)[0]) < range.max);
  if (inside.length > 0 && !passesEnd) return inside.map(({ key }) => key);
  throw new Problem(
    'unknown-name',
    `the list has no item for ${inside.length > 0 ? 'the end of ' : ''}"${typed}"`,
    {
      hint: 'change the row, or add the item to the rules',
    },
  );
}
