// Books whose every word is different, and their pages as pictures.
import { execFileSync } from 'node:child_process';
import sharp from 'sharp';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/build.js';
import { readPdf } from '../../support/pdf.js';

const svg = (width, height, shapes) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${shapes}</svg>`;
const filled = (width, height, colour) =>
  svg(width, height, `<rect width="${width}" height="${height}" fill="${colour}"/>`);

export const ART = {
  'band.svg': filled(900, 300, '#f00'),
  'tall.svg': filled(600, 850, '#00f'),
  'map.svg': svg(
    1200,
    850,
    '<path d="M0 0H600V850H0z" fill="#0f0"/><path d="M600 0H1200V850H600z" fill="#f0f"/>',
  ),
  'wedge.svg': svg(400, 400, '<path d="M0 0L400 400H0z" fill="#f00"/>'),
};

/** Gives a function that writes so many words, numbered on from the last: `w1 w2`, then `w3`. */
export function writer(letter = 'w') {
  let count = 0;
  const words = (length) => Array.from({ length }, () => `${letter}${++count}`).join(' ');
  words.paragraphs = (length) => Array.from({ length }, () => words(70)).join('\n\n');
  words.all = () => Array.from({ length: count }, (_, index) => `${letter}${index + 1}`);
  words.in = (text) => text.match(new RegExp(`(?<![a-z])${letter}\\d+`, 'g')) ?? [];
  return words;
}

export async function printed(text, settings = '', { files = {}, flags = ['--format=pdf'] } = {}) {
  const yaml = `title: Book\ncover: false\ncontents: 0\n${/paper:/.test(settings) ? '' : 'paper: a5\n'}${settings}`;
  const built = await build(makeBook({ 'book.yaml': yaml, 'a.md': text, ...ART, ...files }), ...flags);
  const pdf = await readPdf(built.file('demo.pdf'));
  const pageOf = (word) => 1 + pdf.pages.findIndex((page) => new RegExp(`\\b${word}\\b`).test(page.text));
  const itemOf = (word) =>
    pdf.pages[pageOf(word) - 1].items.find(({ str }) => new RegExp(`\\b${word}\\b`).test(str));
  return { ...built, ...pdf, pageOf, itemOf };
}

const NAMES = {
  '255,0,0': 'red',
  '0,0,255': 'blue',
  '0,255,0': 'green',
  '255,0,255': 'pink',
  '255,255,255': 'white',
};

/** Gives the name of the colour at a share of the way across and down a page. */
export async function pageColours(file, page) {
  const png = execFileSync('pdftoppm', ['-png', '-r', '72', '-f', `${page}`, '-l', `${page}`, file]);
  const { data, info } = await sharp(png).raw().toBuffer({ resolveWithObject: true });
  return (across, down) => {
    // The last pixel is only partly paper.
    const at =
      info.channels *
      (Math.round(down * (info.height - 2)) * info.width + Math.round(across * (info.width - 2)));
    return NAMES[data.subarray(at, at + 3).join()] ?? 'other';
  };
}
