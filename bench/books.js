import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import { loadBook } from '../dist/lib/book/load.js';
import { prepare } from '../dist/lib/formats/prepare.js';
import { pagesOfBook } from '../dist/lib/formats/print/print-book.js';
import { printParts } from '../dist/lib/formats/print/print-parts.js';
import { startJob } from '../dist/lib/formats/print-job.js';
import { fitToPage } from '../dist/lib/pdf/browser/fit.js';
import { Printer } from '../dist/lib/pdf/browser/printer.js';
import { placeInBook } from '../dist/lib/pdf/browser/show-part.js';
import { wholePage } from '../dist/lib/render/page-shell.js';
import { generateBook } from './generated-book.js';
import { CLI, median, pageCount, printTable, ratio } from './measure.js';
import { timed } from './process-tree.js';
import { wholeBook } from './whole-book.js';

const RUNS = Number(process.env.RUNS ?? 3);
const script = (name) => fileURLToPath(new URL(name, import.meta.url));

/** Saves the book's HTML as one document, with tables fitted and page numbers filled in. */
async function saveFinishedHtml(folder, file) {
  const prepared = prepare(await loadBook(folder));
  const assets = prepared.context.assets.files;
  const printer = new Printer();
  const book = pagesOfBook(prepared);
  const { parts } = await printParts(startJob(prepared, printer), book, 'book');
  const pages = Object.fromEntries(
    parts.flatMap(({ first, anchors }) => anchors.map(([id, page]) => [id, first + page - 1])),
  );
  const html = await printer.withPage({ html: wholePage(wholeBook(book)), assets }, async (page) => {
    await page.evaluate(fitToPage);
    await page.evaluate(placeInBook, { blanks: 0, blanksAfter: 0, pages, counters: {} });
    return page.content();
  });
  await printer.close();
  writeFileSync(file, serialize({ html, assets }));
  return path.join(folder, prepared.documents.at(prepared.documents.length / 2).path);
}

async function measureBook(folder, scratch, withPagedJs) {
  const name = path.basename(folder);
  const [finished, out, printed] = ['finished', 'out', 'printed.pdf'].map((file) => path.join(scratch, file));
  const chapter = await saveFinishedHtml(folder, finished);
  const original = readFileSync(chapter, 'utf8');
  const runAll = async (weigh) => {
    const build = () => timed([CLI, 'build', folder, '--out', out], weigh);
    rmSync(out, { recursive: true, force: true });
    writeFileSync(chapter, original);
    const floor = await timed([script('print-once.js'), finished, printed], weigh);
    const first = await build();
    writeFileSync(chapter, original.replace(' the ', ' one '));
    return { floor, first, rebuild: await build() };
  };
  const weighed = await runAll(true);
  const runs = [];
  while (runs.length < RUNS) runs.push(await runAll(false));
  const middle = (kind) => median(runs.map((run) => run[kind].seconds));
  const paged = [];
  for (const task of withPagedJs ? ['numbers', 'layout'] : []) {
    const { seconds } = await timed([script('print-once.js'), finished, printed, 'pagedjs', task]);
    paged.push({ seconds, pages: await pageCount(printed) });
  }
  return {
    name,
    pages: await pageCount(path.join(out, name, `${name}.pdf`)),
    floor: middle('floor'),
    first: middle('first'),
    rebuild: middle('rebuild'),
    memory: [
      ['first', 'peak'],
      ['rebuild', 'peak'],
      ['first', 'resident'],
    ].map(([kind, measure]) => ratio(weighed[kind][measure], weighed.floor[measure])),
    paged,
  };
}

export async function benchBooks(folders) {
  const scratch = mkdtempSync(path.join(tmpdir(), 'rulepress-bench-'));
  const generated = folders.length === 0;
  const copyOf = (folder) => {
    const copy = path.join(scratch, 'books', path.basename(path.resolve(folder)));
    cpSync(folder, copy, { recursive: true });
    return copy;
  };
  try {
    const books = generated
      ? [30, 300].map((pages) => generateBook(path.join(scratch, `generated-${pages}`), pages))
      : folders.map(copyOf);
    const results = [];
    for (const book of books)
      results.push(await measureBook(book, scratch, generated && !process.env.SKIP_PAGEDJS));
    report(results, generated);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

function report(results, generated) {
  console.log(
    `\nBooks: wall time of whole processes, median of ${RUNS}. The floor is one launch and one tagged print.`,
  );
  printTable([
    [
      'Book',
      'Pages',
      'Floor s',
      'First s',
      'First/floor',
      'Rebuild/floor',
      'Rebuild/first',
      'Memory/floor',
      'in a rebuild',
      'summed resident',
      ...(results[0].paged.length > 0 ? ['Paged.js/first', 'without page numbers'] : []),
    ],
    ...results.map(({ name, pages, floor, first, rebuild, memory, paged }) => [
      name,
      pages,
      floor.toFixed(1),
      first.toFixed(1),
      ratio(first, floor),
      ratio(rebuild, floor),
      ratio(rebuild, first),
      ...memory,
      ...paged.map((run) => `${ratio(run.seconds, first)} (${run.pages} pages)`),
    ]),
  ]);
  if (!generated) return;
  const [small, large] = results;
  console.log(
    `${ratio(large.pages, small.pages)} the pages take ${ratio(large.first, small.first)} the time.`,
  );
}
