// Books that are too large to print whole for a floor: one of many pictures, one of many floats,
// one of many entries, and one of many pages.
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { generateBestiary } from './bestiary.js';
import { generateBook } from './generated-book.js';
import { generateFloatsBook, generateIllustratedBook } from './illustrated-book.js';
import { CLI, median, pageCount, printTable, ratio } from './measure.js';
import { timed } from './process-tree.js';

/** No picture can be converted unless sharp's library has been loaded. */
const WATCH_SHARP = `data:text/javascript,process.on('exit', () => console.log(process.report.getReport().sharedObjects))`;

async function inScratch(work) {
  const scratch = mkdtempSync(path.join(tmpdir(), 'rulepress-bench-'));
  try {
    return await work(path.join(scratch, 'book'), path.join(scratch, 'out'));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function buildTwice(folder, out) {
  const build = () => timed(['--import', WATCH_SHARP, CLI, 'build', folder, '--out', out], true);
  const first = await build();
  const chapter = path.join(folder, '3.md');
  writeFileSync(chapter, readFileSync(chapter, 'utf8').replace(' the ', ' one '));
  const rebuild = await build();
  return { first, rebuild, pages: await pageCount(path.join(out, 'book/book.pdf')) };
}

export const benchPictures = () =>
  inScratch(async (folder, out) => {
    const { first, rebuild, pages } = await buildTwice(await generateIllustratedBook(folder), out);
    const megabytes = (ending) => (statSync(path.join(out, `book/book.${ending}`)).size / 1e6).toFixed(1);
    const row = (name, { seconds, peak, resident, output }) => [
      name,
      seconds.toFixed(1),
      Math.round(peak),
      Math.round(resident),
      /sharp/.test(output) ? 'yes' : 'no',
    ];
    console.log(
      `\nIllustrated book: ${pages} pages, ${megabytes('pdf')} MB of PDF, ${megabytes('html')} MB of HTML.`,
    );
    printTable([
      ['', 'Seconds', 'Peak MB', 'Summed resident MB', 'Converts pictures'],
      row('First build', first),
      row('Rebuild', rebuild),
    ]);
  });

export const benchCmyk = () =>
  inScratch(async (folder, out) => {
    const settings = path.join(await generateIllustratedBook(folder), 'book.yaml');
    const rows = [];
    for (const printer of ['lulu', 'drivethru']) {
      writeFileSync(settings, `press: { printer: ${printer} }\n`);
      const to = path.join(out, printer);
      const { seconds, peak } = await timed([CLI, 'build', folder, '--format', 'press', '--out', to], true);
      rows.push({ printer, seconds, peak, size: statSync(path.join(to, 'book/book-press.pdf')).size });
    }
    console.log('\nPress files of the illustrated book, in RGB and in CMYK.');
    printTable([
      ['', 'Seconds', '÷ RGB', 'Peak MB', 'Interior MB'],
      ...rows.map(({ printer, seconds, peak, size }) => [
        printer,
        seconds.toFixed(1),
        ratio(seconds, rows[0].seconds),
        Math.round(peak),
        (size / 1e6).toFixed(1),
      ]),
    ]);
  });

export async function benchFloats() {
  const build = (floats) =>
    inScratch(async (folder, out) => {
      const { seconds } = await timed([CLI, 'build', generateFloatsBook(folder, floats), '--out', out]);
      return { seconds, pages: await pageCount(path.join(out, 'book/book.pdf')) };
    });
  const [inline, floating] = [[], []];
  for (let run = 0; run < Number(process.env.RUNS ?? 3); run++) {
    inline.push(await build(false));
    floating.push(await build(true));
  }
  const timeOf = (runs) => median(runs.map(({ seconds }) => seconds));
  const row = (name, runs) => [
    name,
    runs[0].pages,
    timeOf(runs).toFixed(1),
    ratio(timeOf(runs), timeOf(inline)),
  ];
  console.log('\nA first build with 30 pictures.');
  printTable([['', 'Pages', 'Seconds', '÷ inline'], row('Inline', inline), row('Floating', floating)]);
}

export async function benchGrowth() {
  const measure = (pages) => inScratch((folder, out) => buildTwice(generateBook(folder, pages), out));
  const [short, long] = [await measure(300), await measure(3000)];
  const growth = (kind, figure) => ratio(long[kind][figure], short[kind][figure]);
  console.log(
    `\nGrowth: ${long.pages} pages are ${ratio(long.pages, short.pages)} as many as ${short.pages}.`,
  );
  printTable([
    ['', 'Time', 'Memory'],
    ...['first', 'rebuild'].map((kind) => [kind, growth(kind, 'seconds'), growth(kind, 'peak')]),
  ]);
}

export async function benchEntries() {
  const measure = (entries) =>
    inScratch(async (folder, out) => {
      generateBestiary(folder, entries);
      const check = await timed([CLI, 'check', folder]);
      const build = await timed([CLI, 'build', folder, '--out', out], true);
      return { entries, check, build, pages: await pageCount(path.join(out, 'book/book.pdf')) };
    });
  const [few, many] = [await measure(200), await measure(2000)];
  console.log('\nEntries from one spreadsheet.');
  printTable([
    ['Entries', 'Pages', 'Check, s', 'Build, s', 'Peak MB'],
    ...[few, many].map(({ entries, pages, check, build }) => [
      entries,
      pages,
      check.seconds.toFixed(1),
      build.seconds.toFixed(1),
      Math.round(build.peak),
    ]),
    [
      'Growth',
      ratio(many.pages, few.pages),
      ratio(many.check.seconds, few.check.seconds),
      ratio(many.build.seconds, few.build.seconds),
      ratio(many.build.peak, few.build.peak),
    ],
  ]);
}
