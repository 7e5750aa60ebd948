import { findAll, targetOf } from '../page.js';
import { plainText, type Section } from './sections.js';

/** An entry of the book's index, and one place that it leads to. */
export interface Term {
  text: string;
  plain: string;
  section: Section;
  mark: HTMLElement;
}

const ownLinks = (item: Element): Element[] =>
  findAll('a', item).filter((link) => link.closest('li') === item);

function textOf(item: Element): string {
  const parent = item.parentElement?.closest('li');
  // The comma before a "see" is in the same text as the term.
  const own = item.firstChild?.textContent?.trim().replace(/,$/, '') ?? '';
  return parent ? `${textOf(parent)}, ${own}` : own;
}

/** The marks in the text that an entry leads to, through any "see". */
function marksOf(item: Element, seen = new Set<Element>()): HTMLElement[] {
  if (seen.has(item)) return [];
  seen.add(item);
  return ownLinks(item).flatMap((link) => {
    const target = targetOf(link);
    if (!target?.closest('.index')) return target ?? [];
    return [target, ...findAll('li', target)].flatMap((entry) => marksOf(entry, seen));
  });
}

/** The index has words that the text may never use, such as "ties" for a rule about deadlocks. */
export function termsOf(root: HTMLElement, sections: readonly Section[]): Term[] {
  const byId = new Map(sections.flatMap((section) => section.ids.map((id) => [id, section] as const)));
  return findAll('.index li', root).flatMap((item) => {
    const text = textOf(item);
    return marksOf(item).flatMap((mark) => {
      const section = byId.get(mark.id);
      return section ? { text, plain: plainText(text), section, mark } : [];
    });
  });
}
