// Draws the pictures in docs/pictures/: all of them, or those that are named. It needs Poppler's pdftoppm.
//   node scripts/draw-gallery.js [NAME…]
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT, removeBooks } from './pictures/books.js';
import { stopBrowser } from './pictures/browser.js';
import { EDITOR } from './pictures/editor.js';
import { EXAMPLES } from './pictures/examples.js';
import { GAMES } from './pictures/games.js';
import { toWebp } from './pictures/images.js';

const PICTURES = { ...EXAMPLES, ...GAMES, ...EDITOR };
const FOLDER = path.join(ROOT, 'docs/pictures');

const asked = process.argv.slice(2);
const unknown = asked.filter((name) => !Object.hasOwn(PICTURES, name));
if (unknown.length > 0) {
  console.error(
    `There is no picture ${unknown.join(' or ')}. Choose from: ${Object.keys(PICTURES).join(' ')}`,
  );
  process.exit(2);
}

mkdirSync(FOLDER, { recursive: true });
try {
  for (const name of asked.length > 0 ? asked : Object.keys(PICTURES)) {
    const webp = await toWebp(await PICTURES[name](name));
    writeFileSync(path.join(FOLDER, `${name}.webp`), webp);
    console.log(`${name}.webp, ${Math.round(webp.length / 1000)} kB`);
  }
} finally {
  await stopBrowser();
  removeBooks();
}
