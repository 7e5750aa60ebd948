// npm run bench [-- dice | books | FOLDER…]
import { benchBooks } from './books.js';
import { benchDice } from './dice.js';

const asked = process.argv.slice(2);
const folders = asked.filter((word) => word !== 'dice' && word !== 'books');

if (asked.length === 0 || asked.includes('dice')) benchDice();
if (asked.length === 0 || asked.includes('books')) await benchBooks([]);
if (folders.length > 0) await benchBooks(folders);
