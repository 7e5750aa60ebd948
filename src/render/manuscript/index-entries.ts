import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import type { IndexEntry } from '../../markdown/document.js';

export interface IndexTerm {
  id: string;
  term: string;
  /** The id of each place that it is marked, numbered for editions without pages. */
  places: { id: string; number: number }[];
  see: { id: string; term: string }[];
  subs: IndexTerm[];
}

export interface IndexGroup {
  letter: string;
  terms: IndexTerm[];
}

/** The letter that a term is filed under. French files Œ under O and É under E, but Spanish has an Ñ of its own. */
function letterOf(term: string, language: string, compare: Intl.Collator['compare']): string {
  const initial = /^\p{L}/u.exec(term.normalize())?.[0].toLocaleUpperCase(language);
  if (!initial) return '#';
  // U+FFFF sorts after everything, so whatever is filed under a letter comes before this pair.
  const holds = (letter: string): boolean =>
    compare(letter, initial) <= 0 && compare(initial, `${letter}\uffff`) < 0;
  return (
    [initial.normalize('NFD').charAt(0), ...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].filter(holds).sort()[0] ?? initial
  );
}

/** The index, sorted as the book's language sorts. Terms that differ only in letter case are one. */
export function indexOf(entries: readonly IndexEntry[], language: string, report: Report): IndexGroup[] {
  const terms: IndexTerm[] = [];
  const known = new Map<string, IndexTerm>();
  const termIn = (list: IndexTerm[], term: string, parent = ''): IndexTerm => {
    const key = `${parent}${term.toLowerCase()}`;
    if (!known.has(key)) {
      known.set(key, { id: `rp-term-${known.size + 1}`, term, places: [], see: [], subs: [] });
      list.push(known.get(key) as IndexTerm);
    }
    return known.get(key) as IndexTerm;
  };
  const listed = entries.map((entry) => {
    const main = termIn(terms, entry.term);
    return { entry, term: entry.sub ? termIn(main.subs, entry.sub, `${main.id} `) : main };
  });
  for (const { entry, term } of listed) {
    const { see, node, place } = entry;
    const target = see && known.get(see.toLowerCase());
    if (!see) term.places.push({ id: String(node.properties.id), number: term.places.length + 1 });
    else if (!target)
      report.warn(
        place,
        'dead-link',
        `the index has no "${see}" to see`,
        suggest(
          see,
          terms.map((other) => other.term),
        ),
      );
    else if (!term.see.some(({ id }) => id === target.id))
      term.see.push({ id: target.id, term: target.term });
  }

  const { compare } = new Intl.Collator(language, { numeric: true, sensitivity: 'base' });
  const filed = ({ term }: IndexTerm): string => term.replace(/^[^\p{L}\p{N}]+(?=.)/u, '');
  const byTerm = (a: IndexTerm, b: IndexTerm): number => compare(filed(a), filed(b));
  const groups: IndexGroup[] = [];
  for (const term of terms.sort(byTerm)) {
    term.subs.sort(byTerm);
    const letter = letterOf(filed(term), language, compare);
    if (compare(groups.at(-1)?.letter ?? '', letter) !== 0) groups.push({ letter, terms: [] });
    groups.at(-1)?.terms.push(term);
  }
  return groups;
}
