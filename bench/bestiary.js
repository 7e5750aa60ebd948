// A book whose text is one spreadsheet, printed as a table with page numbers and as an entry for each row.
import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

const KINDS = ['beast', 'undead', 'spirit', 'folk'];
const PROSE = 'It waits under the reeds, and comes out **only** when the bell is rung twice.';

export function generateBestiary(folder, entries) {
  const rows = Array.from(
    { length: entries },
    (_, at) =>
      `Beast ${at + 1},${KINDS[at % 4]},${1 + (at % 20)},${1 + (at % 9)}d${4 + 2 * (at % 4)},"${`${PROSE} `.repeat(1 + (at % 3))}"`,
  );
  const files = {
    'book.yaml': 'title: Bestiary\npaper: a4\ncontents: 1\n',
    'rules.yaml': 'data:\n  monsters: { from: monsters.csv, derive: { hp: "floor(average(@hit_dice))" } }\n',
    'monsters.csv': `Name,Kind,Level,Hit Dice,Text\n${rows.join('\n')}\n`,
    '1.md': '# By level\n\n::table{of=monsters group=level show="name kind hp page"}\n',
    '2.md': '# Monsters\n\n::each{of=monsters sort=name index}\n',
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(path.join(folder, name), text);
  return folder;
}
