import { offerDialog } from '../dialog.js';
import { find, findAll, part } from '../page.js';
import { bringOnScreen } from '../scrollers.js';
import { findSections, type Hit } from './find-sections.js';
import { type Term, termsOf } from './index-terms.js';
import { readQuery } from './query.js';
import { plainText, type Section, sectionsOf } from './sections.js';

const MAX_HITS = 50;
const EXCERPT = { before: 50, length: 170 };

function marked(text: string, words: RegExp): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (const { 0: word, index } of plainText(text).matchAll(words)) {
    pieces.push(text.slice(done, index), part('match', text.slice(index, index + word.length)));
    done = index + word.length;
  }
  return [...pieces, text.slice(done)];
}

function excerptOf({ section: { text }, at = 0 }: Hit): string {
  const near = at - EXCERPT.before;
  const start = near > 0 ? near + text.slice(near, at).indexOf(' ') + 1 : 0;
  const end = start + EXCERPT.length;
  return `${start > 0 ? '…' : ''}${text.slice(start, end)}${end < text.length ? '…' : ''}`;
}

/** The link leads to the heading. In a long section, the words may be far below it. */
function reveal({ section, at }: Hit): void {
  const block = at === undefined ? undefined : section.blocks.findLast(({ start }) => start <= at)?.element;
  for (const earlier of findAll('.rp-found')) earlier.classList.remove('rp-found');
  block?.classList.add('rp-found');
  if (block) bringOnScreen(block, block.getBoundingClientRect().bottom > innerHeight ? 'center' : 'nearest');
}

/** Some keyboards need Shift or AltGr for a slash, and AltGr may be reported as Ctrl with Alt. */
const asksToSearch = ({ key, ctrlKey, altKey, metaKey, target }: KeyboardEvent): boolean =>
  key === '/' &&
  ctrlKey === altKey &&
  !metaKey &&
  !(target as Element).closest('input, textarea, select, [contenteditable]') &&
  !document.querySelector('dialog[open]');

export function startSearch(dialog: HTMLDialogElement): void {
  const [box, status, list] = [
    find<HTMLInputElement>('input', dialog),
    find('[role=status]', dialog),
    find('ol', dialog),
  ];
  const opener = find('#rp-open-search');
  let sections: Section[] | undefined;
  let terms: Term[] | undefined;

  function itemFor(hit: Hit, words: RegExp): HTMLElement {
    const item = part('hit');
    const link = find<HTMLAnchorElement>('a', item);
    link.href = `#${hit.section.heading.id}`;
    find('small', item).textContent = hit.section.trail.join(' › ');
    find('b', item).append(...marked(hit.section.title, words));
    const term = hit.term ? `${hit.term.text}: ` : '';
    find('span', item).append(...marked(term + excerptOf(hit), words));
    link.addEventListener('click', () => requestAnimationFrame(() => reveal(hit)));
    return item;
  }

  box.addEventListener('input', () => {
    sections ??= sectionsOf(find('main'));
    terms ??= termsOf(find('main'), sections);
    const query = readQuery(box.value);
    const hits = query ? findSections(sections, terms, query) : [];
    list.replaceChildren(
      ...hits.slice(0, MAX_HITS).flatMap((hit) => (query ? itemFor(hit, query.anyWord) : [])),
    );
    const { found, nothing = '' } = status.dataset;
    status.textContent = hits.length > 0 ? `${found}: ${hits.length}` : box.value.trim() && nothing;
  });
  dialog.addEventListener('keydown', (event) => {
    const stops = [box, ...findAll('a', list)];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.isComposing) return;
    if (step) stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    else if (event.key === 'Enter' && event.target === box) stops[1]?.click();
    // In a search box, the first Escape would only clear the text.
    else if (event.key === 'Escape') dialog.close();
    else return;
    event.preventDefault();
  });
  offerDialog(dialog, opener, () => box.select());
  opener.setAttribute('aria-keyshortcuts', '/');
  document.addEventListener('keydown', (event) => {
    if (!asksToSearch(event)) return;
    event.preventDefault();
    opener.click();
  });
}
