// Prints the book in scripts/gallery/ in each theme, for the pictures in docs/themes.md. It needs Poppler's pdftoppm.
import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import sharp from 'sharp';
import { THEMES } from '../dist/lib/book/settings.js';

const ROOT = path.resolve(import.meta.dirname, '..');
const [WIDTH, HEIGHT, GAP] = [420, 596, 10];
const [COVER, OPENER] = [1, 4];

function print(book, out, ...flags) {
  const cli = path.join(ROOT, 'dist/cli/main.js');
  execFileSync(process.execPath, [cli, 'build', book, '--format', 'pdf', '--out', out, ...flags]);
  return path.join(out, 'sample/sample.pdf');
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
  const size = { width: pages.length * (WIDTH + GAP) + GAP, height: HEIGHT + 2 * GAP };
  await sharp({ create: { ...size, channels: 3, background: '#b8b8b8' } })
    .composite(pages.map((input, index) => ({ input, top: GAP, left: GAP + index * (WIDTH + GAP) })))
    .webp({ quality: 70, smartSubsample: true })
    .toFile(path.join(ROOT, `docs/themes/${theme}.webp`));
}

const scratch = mkdtempSync(path.join(tmpdir(), 'rulepress-gallery-'));
mkdirSync(path.join(ROOT, 'docs/themes'), { recursive: true });
try {
  for (const theme of THEMES) await draw(theme, path.join(scratch, theme));
} finally {
  rmSync(scratch, { recursive: true });
}
