import { setImmediate } from 'node:timers/promises';
import { PDF } from '@libpdf/core';
import type { Page } from 'puppeteer-core';
import { destinationsOf } from '../read/destinations.js';
import { printPage } from './printer.js';

/** The page of each id, and the chapters that need a blank page before them to start on the right. */
export interface Pagination {
  pages: Record<string, number>;
  blanks: string[];
}

export interface Paginated {
  bytes: Uint8Array;
  pagination: Pagination;
  /** False if filling in page numbers kept moving them. */
  settled: boolean;
}

const MAX_PRINTS = 6;

/** Prints, reads where everything landed, fills in the page numbers, and prints again until they hold. */
export async function paginate(
  page: Page,
  known: Pagination | undefined,
  onPrint: (count: number) => void,
): Promise<Paginated> {
  await page.evaluate(leaveScreen);
  const { cited, rectos } = await page.evaluate(pagesAskedFor);
  let guess = known ?? (cited.length + rectos.length === 0 ? { pages: {}, blanks: [] } : undefined);
  for (let count = 1; ; count++) {
    if (guess) await page.evaluate(fillIn, guess);
    // A print that only finds the pages needs no ink and no tags, which take over half the time.
    await page.evaluate((unseen) => document.documentElement.classList.toggle('unseen', unseen), !guess);
    // `onPrint` runs once the browser has its orders, so that any work in it costs no time.
    const [bytes] = await Promise.all([
      printPage(page, guess !== undefined),
      setImmediate().then(() => onPrint(count)),
    ]);
    const landed = [...destinationsOf(await PDF.load(bytes))].map(
      ([id, { page: number }]) => [id, number] as const,
    );
    const next = withBlanks(Object.fromEntries(landed), rectos, guess?.blanks ?? []);
    const holds = (id: string): boolean => guess?.pages[id] === next.pages[id];
    const settled = guess !== undefined && cited.every(holds) && `${guess.blanks}` === `${next.blanks}`;
    if (settled || count === MAX_PRINTS) return { bytes, pagination: next, settled };
    guess = next;
    // The last print's layout would otherwise stay, and double the browser's memory.
    await (await page.createCDPSession()).send('HeapProfiler.collectGarbage');
  }
}

/** One quick print, with page numbers that are taken on trust. */
export async function printOnce(
  page: Page,
  { pages }: Pagination,
): Promise<{ bytes: Uint8Array; count: number }> {
  await page.evaluate(leaveScreen);
  await page.evaluate(fillIn, { pages, blanks: [] });
  const bytes = await printPage(page, false);
  return { bytes, count: (await PDF.load(bytes)).getPageCount() };
}

/** Where everything will be once exactly the blanks that are needed stand in place of those printed. */
function withBlanks(printed: Record<string, number>, rectos: string[], printedBlanks: string[]): Pagination {
  const blanks: string[] = [];
  const shifts: { from: number; by: number }[] = [];
  let by = 0;
  for (const id of rectos) {
    const from = printed[id] ?? 0;
    by -= Number(printedBlanks.includes(id));
    if ((from + by) % 2 === 0) by += Number(blanks.push(id) > 0);
    shifts.push({ from, by });
  }
  const moved = (page: number): number => page + (shifts.findLast(({ from }) => from <= page)?.by ?? 0);
  return {
    blanks,
    pages: Object.fromEntries(Object.entries(printed).map(([id, page]) => [id, moved(page)])),
  };
}

// The functions below run in the browser.

function leaveScreen(): void {
  document.documentElement.classList.add('printing');
}

function pagesAskedFor(): { cited: string[]; rectos: string[] } {
  const values = (name: string): string[] =>
    [...document.querySelectorAll(`[${name}]`)].map((node) => node.getAttribute(name) ?? '');
  return { cited: values('data-page-of'), rectos: values('data-recto') };
}

function fillIn({ pages, blanks }: Pagination): void {
  for (const number of document.querySelectorAll<HTMLElement>('[data-page-of]')) {
    number.textContent = `${pages[number.dataset.pageOf ?? ''] ?? '?'}`;
  }
  // An index names a page once, however often the term is marked on it.
  for (const link of document.querySelectorAll<HTMLElement>('.index-place')) {
    const number = (node: Element | null): string | null | undefined =>
      node?.querySelector('[data-page-of]')?.textContent;
    link.hidden = number(link) === number(link.previousElementSibling);
  }
  for (const blank of document.querySelectorAll('.blank-page:not(.leading)')) blank.remove();
  for (const start of document.querySelectorAll<HTMLElement>('[data-recto]')) {
    if (!blanks.includes(start.dataset.recto ?? '')) continue;
    start.before(Object.assign(document.createElement('div'), { className: 'blank-page' }));
  }
}
