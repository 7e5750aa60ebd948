import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { serialize } from 'node:v8';
import { PDF } from '@libpdf/core';
import { loadBook } from '../dist/lib/book/load.js';
import { prepare } from '../dist/lib/formats/prepare.js';
import { pagesOfBook } from '../dist/lib/formats/print/print-book.js';
import { fitToPage } from '../dist/lib/pdf/browser/fit.js';
import { paginate } from '../dist/lib/pdf/browser/paginate.js';
import { Printer } from '../dist/lib/pdf/browser/printer.js';
import { generateBook } from './generated-book.js';
import { median, printTable, ratio } from './measure.js';
import { timeEdits } from './preview.js';
import { timed } from './process-tree.js';

const RUNS = Number(process.env.RUNS ?? 3);
const script = (name) => fileURLToPath(new URL(name, import.meta.url));
const pageCount = async (file) => (await PDF.load(readFileSync(file))).getPageCount();

/** Saves the book's HTML as it stands for its last print, with tables fitted and page numbers filled in. */
async function saveFinishedHtml(folder, file) {
  const prepared = prepare(await loadBook(folder));
  const assets = prepared.context.assets.files;
  const printer = new Printer();
  const html = await printer.withPage({ html: pagesOfBook(prepared).html, assets }, async (page) => {
    await page.evaluate(fitToPage);
    await paginate(page, undefined, () => {});
    await page.evaluate(() => document.documentElement.classList.remove('printing'));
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
  const cli = script('../dist/lib/cli/main.js');
  const build = () => timed([cli, 'build', folder, '--out', out]);
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    rmSync(out, { recursive: true, force: true });
    writeFileSync(chapter, original);
    const floor = await timed([script('print-once.js'), finished, printed]);
    const first = await build();
    writeFileSync(chapter, original.replace(' the ', ' one '));
    runs.push({ floor, first, rebuild: await build() });
  }
  const middle = (kind, measure = 'seconds') => median(runs.map((run) => run[kind][measure]));
  const paged = [];
  for (const task of withPagedJs ? ['numbers', 'layout'] : []) {
    const { seconds } = await timed([script('print-once.js'), finished, printed, 'pagedjs', task]);
    paged.push({ seconds, pages: await pageCount(printed) });
  }
  return {
    name,
    edit: await timeEdits(cli, folder, chapter),
    pages: await pageCount(path.join(out, name, `${name}.pdf`)),
    floor: middle('floor'),
    first: middle('first'),
    rebuild: middle('rebuild'),
    memory: ratio(middle('first', 'peak'), middle('floor', 'peak')),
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
      'Memory/floor',
      'Edit/first',
      ...(results[0].paged.length > 0 ? ['Paged.js/first', 'without page numbers'] : []),
    ],
    ...results.map(({ name, pages, floor, first, rebuild, memory, edit, paged }) => [
      name,
      pages,
      floor.toFixed(1),
      first.toFixed(1),
      ratio(first, floor),
      ratio(rebuild, floor),
      memory,
      ratio(edit, first),
      ...paged.map((run) => `${ratio(run.seconds, first)} (${run.pages} pages)`),
    ]),
  ]);
  if (!generated) return;
  const [small, large] = results;
  console.log(
    `${ratio(large.pages, small.pages)} the pages take ${ratio(large.first, small.first)} the time.`,
  );
}
