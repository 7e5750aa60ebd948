// npm run bench [-- dice | books | editor | pictures | cmyk | floats | entries | growth | FOLDER…]
import { benchBooks } from './books.js';
import { benchDice } from './dice.js';
import { benchEditor } from './editor.js';
import { benchCmyk, benchEntries, benchFloats, benchGrowth, benchPictures } from './large-books.js';

const BENCHES = {
  dice: benchDice,
  books: () => benchBooks([]),
  editor: benchEditor,
  pictures: benchPictures,
  cmyk: benchCmyk,
  floats: benchFloats,
  entries: benchEntries,
  growth: benchGrowth,
};

const asked = process.argv.slice(2);
const folders = asked.filter((word) => !Object.hasOwn(BENCHES, word));

for (const [name, bench] of Object.entries(BENCHES))
  if (asked.length === 0 || asked.includes(name)) await bench();
if (folders.length > 0) await benchBooks(folders);
