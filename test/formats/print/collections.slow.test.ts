import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { bestiary } from '../../support/bestiary.js';
import { scratch } from '../../support/books.js';
import { build, inProcess, succeeds } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';

test('a table gives the page of each entry, a short entry stays whole, and a long one splits', async () => {
  const prose = (index) => `${'The reeds lean in. '.repeat(index === 9 ? 300 : 8 + index)}End${index}x.`;
  const rows = Array.from({ length: 16 }, (_, index) => `Beast${index}x,${index},d6,${prose(index)}`);
  const book = bestiary('::table{of=monsters show="name page"}\n\n::pagebreak\n\n::each{of=monsters}', {
    'book.yaml': 'paper: a5\ncover: false\ncontents: 0',
    'data/monsters.csv': `Name,Level,Hit Dice,Text\n${rows.join('\n')}`,
  });
  const { file, stderr } = await build(book, '--format', 'pdf');
  const { pages } = await readPdf(file('demo.pdf'));
  const pageWith = (words) => pages.findIndex(({ text }, at) => at > 0 && words.test(text)) + 1;
  expect(stderr).toBe('');
  for (const index of rows.keys()) {
    const start = pageWith(new RegExp(`Beast${index}x Kind|Beast${index}x Level`, 'i'));
    expect(`${pages[0].text} `).toContain(`Beast${index}x ${start} `);
    expect(pageWith(new RegExp(`End${index}x`)) > start).toBe(index === 9);
  }
});

test('cards take any columns, a sheet appears in the book, and a character fills only her playbook', async () => {
  const sheet = (words) => `<h1>${words}</h1>{{> field name="name"}}`;
  const book = bestiary('Before.\n\n## Her sheet\n\n::handout{of=scout character=ada}\n\nAfter.', {
    'book.yaml': `paper: a5\nhandouts:
  deck: { kind: cards, data: deck.csv }
  beasts: { kind: cards, data: monsters, where: kind = beast, sort: name, show: hp }
  scout: { kind: sheet, template: scout.hbs }
  witch: { kind: sheet, template: witch.hbs }`,
    'deck.csv': 'Name,Qty,Cost,Text\nAmbush,3,17,Strike first.',
    'scout.hbs': sheet('Pathfinding'),
    'witch.hbs': sheet('Hexing'),
    'handouts/characters/ada.yaml': 'name: Ada Marsh\nplaybook: Scout',
  });
  const { file, stderr } = await build(book, '--format', 'pdf');
  const textOf = async (name) => (await readPdf(file(name))).text;
  expect(stderr).toBe('');
  expect((await textOf('handouts/deck.pdf')).match(/Ambush Cost 17 Strike first/gi)).toHaveLength(3);
  expect(await textOf('handouts/beasts.pdf')).toMatch(/^Bog rat HP 5 It comes .* Eel king HP 33 Older/i);
  expect(readdirSync(file('handouts')).filter((name) => name.includes('ada'))).toEqual(['scout-ada.pdf']);
  const { pages } = await readPdf(file('demo.pdf'));
  expect(pages.find(({ text }) => /Pathfinding/i.test(text)).text).toMatch(/Her sheet.*Ada Marsh/i);
});

/** The text of every file, and of every file inside a zip, an EPUB or a PDF. */
async function textsIn(name, bytes) {
  if (/\.(zip|epub)$/.test(name)) {
    const inner = Object.entries(unzipSync(bytes)).filter(([one]) => !one.endsWith('.pdf'));
    return (await Promise.all(inner.map(([one, part]) => textsIn(one, part)))).flat();
  }
  return [name.endsWith('.pdf') ? (await readPdf(name)).text : Buffer.from(bytes).toString('utf8')];
}

test('what an edition leaves out is in none of its files', async () => {
  const text = `::each{of=monsters index}

You win :value{of=fight.win foe="Bog rat"} of the time:only[, unless the sexton helps]{edition=gm}.

:::only{edition=gm}
## The belfry

The :index[bishop] did it.[^1]
:::

[^1]: With a candlestick.`;
  const book = bestiary(text, {
    'book.yaml': `paper: a5\nauthors: A\neditions:\n  gm: {}\n  player: { without: [monsters.secret] }
handouts: { deck: { kind: cards, data: monsters } }`,
    'rules.yaml': `data: { monsters: data/monsters.csv }
rolls:\n  fight: { inputs: { foe: "@monsters" }, dice: d20 - @foe.level, outcomes: { lose: 5-, win: 6+ } }`,
  });
  const out = scratch();
  await succeeds(inProcess(['release', book, '--out', out]));
  const found = async (edition) => {
    const folder = path.join(out, `demo-${edition}`);
    const files = readdirSync(folder, { recursive: true })
      .map((name) => path.join(folder, name))
      .filter((name) => statSync(name).isFile());
    const all = (await Promise.all(files.map((name) => textsIn(name, readFileSync(name))))).flat().join();
    return [/sexton/, /belfry/i, /bishop/, /candlestick/, /Hoards buttons/, /Bog rat/].map((secret) =>
      secret.test(all),
    );
  };
  expect(await found('gm')).toEqual([true, true, true, true, true, true]);
  expect(await found('player')).toEqual([false, false, false, false, false, true]);
});

test('a table that fits only by breaking its numbers is reported', async () => {
  const columns = Array.from({ length: 30 }, (_, at) => `Column${at}`);
  const book = bestiary('::table{of=monsters}', {
    'book.yaml': 'paper: a5',
    'data/monsters.csv': `Name,Hit Dice,${columns}\nRat,d6,${columns.map(() => 248)}`,
  });
  expect((await build(book, '--format', 'pdf')).stderr).toMatch(/text.md:3.*numbers are broken/);
});
