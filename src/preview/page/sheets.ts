// Runs in the reader's browser: draws the pages that are in sight, and keeps the reader's place as they change.
import type * as PdfJs from 'unpdf/pdfjs';
import type { View } from '../view.js';

const PDFJS = '/pdfjs.js';
const pdfjs: Promise<typeof PdfJs> = import(PDFJS);

const documents = new Map<string, Promise<PdfJs.PDFDocumentProxy>>();
const inSight = new Set<HTMLElement>();
/** How far down each view was read. */
const scrolled = new Map<string, number>();

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      const sheet = target as HTMLElement;
      if (isIntersecting) void draw(inSight.add(sheet) && sheet);
      else if (inSight.delete(sheet)) forget(sheet);
    }
  },
  { rootMargin: '50%' },
);

/** Drops a page's rendered picture, since those of a long book would not all fit in memory. */
function forget(sheet: HTMLElement): void {
  sheet.replaceChildren();
  delete sheet.dataset.drawn;
}

/** The old picture stays until the new one is whole. */
async function draw(sheet: HTMLElement): Promise<void> {
  const { shows = '', drawn } = sheet.dataset;
  if (drawn === shows) return;
  sheet.dataset.drawn = shows;
  const [pdf = '', number] = shows.split('/');
  if (!documents.has(pdf))
    documents.set(
      pdf,
      pdfjs.then(({ getDocument }) => getDocument({ url: `/pdf/${pdf}` }).promise),
    );
  try {
    const page = await (await (documents.get(pdf) as Promise<PdfJs.PDFDocumentProxy>)).getPage(
      Number(number),
    );
    const scale =
      (sheet.clientWidth * Math.max(devicePixelRatio, 1.5)) / page.getViewport({ scale: 1 }).width;
    const viewport = page.getViewport({ scale });
    const canvas = Object.assign(document.createElement('canvas'), {
      width: viewport.width,
      height: viewport.height,
    });
    await page.render({ canvas, viewport }).promise;
    const { items } = await page.getTextContent();
    canvas.textContent = items
      .map((item) => ('str' in item ? item.str + (item.hasEOL ? ' ' : '') : ''))
      .join('');
    if (sheet.dataset.drawn === shows) sheet.replaceChildren(canvas);
  } catch {
    // A newer PDF has replaced this one, and will be drawn instead.
  }
}

export function showSheets(holder: HTMLElement, view: View): void {
  const switched = holder.dataset.view !== view.name;
  if (switched) scrolled.set(holder.dataset.view ?? '', scrollY);
  const old = [...holder.children] as HTMLElement[];
  const anchor = old.find((sheet) => sheet.getBoundingClientRect().bottom > 0);
  const anchorTop = anchor?.getBoundingClientRect().top ?? 0;
  const byKey = new Map(old.map((sheet) => [sheet.dataset.key, sheet]));

  const sheets = view.runs.flatMap(({ key, pdf, first, count }) =>
    Array.from({ length: count }, (_, offset) => {
      const own = `${view.name}/${key}/${offset}`;
      const sheet = byKey.get(own) ?? document.createElement('div');
      Object.assign(sheet.dataset, { key: own, shows: `${pdf}/${first + offset}` });
      return sheet;
    }),
  );
  holder.dataset.view = view.name;
  holder.classList.toggle('bound', view.bound);
  holder.style.setProperty('--shape', `${view.width} / ${view.height}`);
  if (sheets.length !== old.length || sheets.some((sheet, index) => sheet !== old[index])) {
    holder.replaceChildren(...sheets);
    for (const sheet of old.filter(({ isConnected }) => !isConnected))
      inSight.delete(sheet) && watcher.unobserve(sheet);
    for (const sheet of sheets) watcher.observe(sheet);
    if (switched) scrollTo(0, scrolled.get(view.name) ?? 0);
    else if (anchor?.isConnected) scrollBy(0, anchor.getBoundingClientRect().top - anchorTop);
  }
  for (const sheet of inSight) void draw(sheet);

  for (const [pdf, opened] of documents) {
    if (view.runs.some((run) => run.pdf === pdf)) continue;
    documents.delete(pdf);
    opened.then((gone) => gone.destroy()).catch(() => {});
  }
}
