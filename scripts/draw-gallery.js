// Prints the book in scripts/gallery/ in each theme, for the pictures in docs/themes.md, and the zine for the
// README, docs/placement.md and docs/data.md, and scripts/brew/ for docs/homebrewery.md. It needs Poppler's pdftoppm.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { THEMES } from '../dist/lib/book/settings.js';

const ROOT = path.resolve(import.meta.dirname, '..');
const [WIDTH, HEIGHT, GAP] = [420, 596, 10];
const ZINE_SPREADS = { 'docs/spreads.webp': [6, 24, 26], 'docs/placement.webp': [4, 12] };
const [COVER, OPENER, BESTIARY] = [1, 4, 20];

function print(book, out, ...flags) {
  const cli = path.join(ROOT, 'dist/cli/main.js');
  execFileSync(process.execPath, [cli, 'build', book, '--format', 'pdf', '--out', out, ...flags]);
  const [name] = readdirSync(out).filter((one) => !one.startsWith('.'));
  return path.join(out, name, `${name}.pdf`);
}

// Drawn large and then reduced, since Poppler thickens fine lines.
const pageOf = (pdf, page) =>
  sharp(execFileSync('pdftoppm', ['-png', '-r', '216', '-f', page, '-l', page, pdf], { maxBuffer: 1e8 }))
    .resize(WIDTH, HEIGHT)
    .toBuffer();

async function draw(theme, folder) {
  const book = path.join(folder, 'sample');
  cpSync(path.join(ROOT, 'scripts/gallery'), book, { recursive: true });
  appendFileSync(path.join(book, 'book.yaml'), `theme: ${theme}\n`);
  const colour = print(book, path.join(folder, 'colour'));
  const plain = print(book, path.join(folder, 'plain'), '--ink-saver');
  const pages = await Promise.all([
    ...[COVER, OPENER, OPENER + 1].map((page) => pageOf(colour, page)),
    pageOf(plain, OPENER),
  ]);
  await saveRow(pages, 1, `docs/themes/${theme}.webp`);
}

/** Sets pages side by side, with a gap after each `together` of them. */
async function saveRow(pages, together, file) {
  const leftOf = (index) => GAP + index * WIDTH + Math.floor(index / together) * GAP;
  const size = { width: leftOf(pages.length), height: HEIGHT + 2 * GAP };
  await sharp({ create: { ...size, channels: 3, background: '#b8b8b8' } })
    .composite(pages.map((input, index) => ({ input, top: GAP, left: leftOf(index) })))
    .webp({ quality: 70, smartSubsample: true })
    .toFile(path.join(ROOT, file));
}

async function drawZine(folder) {
  const pdf = print(path.join(ROOT, 'content/live-stock'), folder, '--edition', 'gaffer');
  for (const [file, lefts] of Object.entries(ZINE_SPREADS)) {
    const pages = lefts.flatMap((left) => [pageOf(pdf, left), pageOf(pdf, left + 1)]);
    await saveRow(await Promise.all(pages), 2, file);
  }
  const deck = path.join(path.dirname(pdf), 'handouts/foes.pdf');
  const pages = [pageOf(pdf, BESTIARY), pageOf(pdf, BESTIARY + 1), pageOf(deck, 1)];
  await saveRow(await Promise.all(pages), 1, 'docs/entries.webp');
}

async function drawBrew(folder) {
  const pdf = print(path.join(ROOT, 'scripts/brew'), folder);
  await saveRow(await Promise.all([1, 2].map((page) => pageOf(pdf, page))), 1, 'docs/homebrewery.webp');
}

const scratch = mkdtempSync(path.join(tmpdir(), 'rulepress-gallery-'));
mkdirSync(path.join(ROOT, 'docs/themes'), { recursive: true });
try {
  for (const theme of THEMES) await draw(theme, path.join(scratch, theme));
  await drawZine(path.join(scratch, 'zine-book'));
  await drawBrew(path.join(scratch, 'brew'));
} finally {
  rmSync(scratch, { recursive: true });
}
