import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { loadBook } from '../dist/lib/book/load.js';
import { prepare } from '../dist/lib/formats/prepare.js';
import { pagesOfBook } from '../dist/lib/formats/print/print-book.js';
import { printParts } from '../dist/lib/formats/print/print-parts.js';
import { startJob } from '../dist/lib/formats/print-job.js';
import { Printer } from '../dist/lib/pdf/browser/printer.js';
import { launchReadersBrowser } from '../scripts/readers-browser.js';
import { generateBook } from './generated-book.js';
import { CLI, median, printTable, ratio } from './measure.js';

const RUNS = Number(process.env.RUNS ?? 7);
const SENTENCE = ' The ferryman counts his eels before he rows. ';
/** In milliseconds: about 100 words a minute, with pauses in which the text is saved and printed. */
const [KEY_GAP, PAUSES] = [120, [500, 700, 900, 1100, 1300]];

/** Milliseconds to draft and print one chapter, already checked, in a browser that is running. */
async function timePrint(folder, chapter) {
  const prepared = prepare(await loadBook(folder));
  const whole = pagesOfBook(prepared);
  const pages = { ...whole, parts: whole.parts.filter(({ name }) => path.basename(name) === chapter) };
  const [printer, times] = [new Printer(), []];
  while (times.length <= RUNS) {
    const start = performance.now();
    await printParts(startJob(prepared, printer), pages, 'book');
    times.push(performance.now() - start);
  }
  await printer.close();
  return median(times.slice(1));
}

const says = (page, selector, words) =>
  page.waitForFunction(
    (at, text) => [...document.querySelectorAll(at)].some((node) => node.textContent.includes(text)),
    { polling: 'mutation' },
    selector,
    words,
  );

/** Milliseconds from Ctrl-S until the new word is drawn, and until the whole book has followed. */
async function timeEdits(page) {
  const [shown, settled] = [[], []];
  // The old pages cover the new ones until they are drawn.
  await page.evaluate(() => {
    addEventListener('keydown', ({ timeStamp }) => Object.assign(window, { pressed: timeStamp }), true);
    const note = () => Object.assign(window, { uncovered: performance.now() });
    new MutationObserver(note).observe(document.querySelector('.stage'), { childList: true });
  });
  for (let edit = 0; edit <= RUNS; edit++) {
    await says(page, '#status', 'Up to date');
    await setTimeout(500);
    await page.keyboard.sendCharacter(`Edit${edit}x `);
    await page.keyboard.down('Control');
    await page.keyboard.press('s');
    await page.keyboard.up('Control');
    await says(page, '.stage:not(:has(> .cover)) .textLayer', `${edit}x`);
    shown.push(await page.evaluate(() => window.uncovered - window.pressed));
    await says(page, '#status', 'Up to date');
    settled.push(await page.evaluate(() => performance.now() - window.pressed));
  }
  return { shown: median(shown.slice(1)), settled: median(settled.slice(1)) };
}

/** Milliseconds from each key being pressed until the next frame has been drawn, in order of size. */
async function timeKeys(page) {
  await page.evaluate(() => {
    window.delays = [];
    const note = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - timeStamp)));
    addEventListener('keydown', note, true);
  });
  for (const pause of PAUSES) {
    await page.keyboard.type(SENTENCE, { delay: KEY_GAP });
    await setTimeout(pause);
  }
  return (await page.evaluate(() => window.delays)).sort((a, b) => a - b);
}

async function measure(folder, chapter) {
  const print = await timePrint(folder, chapter);
  const server = spawn(process.execPath, [CLI, 'edit', folder, '--port=0', '--no-open']);
  const [address] = /http:\S+/.exec((await once(server.stdout, 'data'))[0]);
  const browser = await launchReadersBrowser();
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(170_000);
    await page.setViewport({ width: 1440, height: 860 });
    await page.goto(address);
    await says(page, '#status', 'Up to date');
    await page.locator(`[data-path="${chapter}"] .name`).click();
    await page.waitForSelector(`.cm-content[aria-label="${chapter}"]`);
    for (let line = 0; line < 4; line++) await page.keyboard.press('ArrowDown');
    const pages = await page.$$eval('.page', (all) => all.length);
    return { pages, print, ...(await timeEdits(page)), keys: await timeKeys(page) };
  } finally {
    server.kill('SIGINT');
    await browser.close();
  }
}

export async function benchEditor() {
  const scratch = mkdtempSync(path.join(tmpdir(), 'rulepress-bench-'));
  try {
    const rows = [];
    for (const size of [30, 300]) {
      const folder = generateBook(path.join(scratch, `generated-${size}`), size);
      const { pages, print, shown, settled, keys } = await measure(folder, `${Math.ceil(size / 20)}.md`);
      const times = [print, shown, median(keys), keys.at(-1)].map(Math.round);
      rows.push([
        pages,
        times[0],
        times[1],
        ratio(shown, print),
        ratio(settled, print),
        times[2],
        times[3],
        ratio(keys.at(-1), print),
      ]);
    }
    console.log(`\nThe editor: milliseconds, median of ${RUNS}.`);
    printTable([
      [
        'Pages',
        'Chapter prints',
        'Edit shows',
        'Shows/print',
        'Settles/print',
        'Usual key',
        'Slowest key',
        'Slowest key/print',
      ],
      ...rows,
    ]);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
