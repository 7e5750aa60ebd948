import { readFileSync } from 'node:fs';
import { check, makeBook } from './books.js';
import { build } from './build.js';

export const MONSTERS = `Name,Kind,Level,Hit Dice,Text,Secret
Drowned man,undead,3,3d8,"He asks the way, and **will not** be told.",Fears bells
Bog rat,beast,1,2d4,It comes by the dozen.,Hoards buttons
Eel king,beast,10,6d10,Older than <b>the</b> church.,Is the vicar
Will-o'-wisp,"undead, flying",2,d6,A light.,Wants company
`;

/** A book with one collection and one chapter, whose text starts on line 3. */
export const bestiary = (text, files = {}) =>
  makeBook({
    'rules.yaml':
      'data:\n  monsters:\n    from: data/monsters.csv\n    derive: { hp: "floor(average(@hit_dice))" }\n',
    'data/monsters.csv': MONSTERS,
    'text.md': `# Marsh\n\n${text}\n`,
    ...files,
  });

/** Each message as one line. */
export const messages = async (book, options) =>
  (await check(book, options)).diagnostics.map(
    ({ file, line, code, message, hint }) => `${file}:${line} ${code} ${message} (${hint})`,
  );

/** The main text of the web edition of a book that has no faults. */
export async function pageOf(book, ...flags) {
  const { file, name, stderr } = await build(book, '--format', 'html', ...flags);
  if (stderr) throw new Error(stderr);
  const [main] = /<main[\s\S]*<\/main>/.exec(readFileSync(file(`${name}.html`), 'utf8'));
  // The first heading is the cover's.
  return main.slice(main.lastIndexOf('<h1'));
}

export const wordsOn = async (book, ...flags) =>
  (await pageOf(book, ...flags))
    .replace(/<\/?(span|strong|em|a)\b[^>]*>/g, '')
    .replace(/<[^>]+>/g, ' ')
    .replace(/\s+/g, ' ');
