import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { readPdf } from '../../support/pdf.js';
import { has } from '../../support/programs.js';
import { pageColours, printed, writer } from './pages.js';

const CORNERS = [
  [0, 0],
  [1, 0],
  [0, 1],
  [1, 1],
];
const cornersOf = async (file, page) => {
  const at = await pageColours(file, page);
  return CORNERS.map((corner) => at(...corner)).join(' ');
};

describe.runIf(has('pdftoppm')).each([
  ['a5', 5],
  ['letter', 14],
  ['170 x 240 mm', 7],
])('art on %s paper', async (paper, aPage) => {
  const w = writer();
  const more = (pages) => w.paragraphs(Math.ceil(pages * aPage));
  const text = `# Fen {art=band.svg}\n\nSee :page[it]{to=king}.\n\n${more(1.5)}

![A](band.svg "Church"){.top .bleed}\n\n${more(2)}\n\n![B](tall.svg "King"){.full-page #king}\n\n${more(2)}

![C](band.svg "Shore"){.bottom .bleed}\n\n${more(1)}\n\n![D](map.svg "Parish"){.spread}\n\n${more(3)}`;
  const book = await printed(text, `paper: ${paper}\npress: { spine: 0 }\nignore: trim-size`, {
    flags: ['--format=pdf,press,booklet'],
  });
  const file = book.file('demo.pdf');

  test('every word is printed once, in order, with no warning', async () => {
    expect(book.stderr).toBe('');
    expect(w.in(book.text)).toEqual(w.all());
    const { pages } = await readPdf(book.file('demo-booklet.pdf'));
    expect(pages.flatMap(({ items }) => items.flatMap(({ str }) => w.in(str))).sort()).toEqual(
      w.all().sort(),
    );
  });

  test('each reaches the edges that it should, and no others', async () => {
    const spread = book.pageOf('Parish');
    const pages = [1, book.pageOf('Church'), book.pageOf('King'), book.pageOf('Shore'), spread, spread + 1];
    expect(await Promise.all(pages.map((page) => cornersOf(file, page)))).toEqual([
      'red red white white',
      'red red white white',
      'blue blue blue blue',
      'white white red red',
      'green green green green',
      'pink pink pink pink',
    ]);
    expect(spread % 2).toBe(0);
  });

  test('in a press file it reaches into the bleed, and a spread runs on past the fold', async () => {
    const press = book.file('demo-press.pdf');
    const { pages } = await readPdf(press);
    const pageOf = (word) => 1 + pages.findIndex((page) => page.text.includes(word));
    const shown = [pageOf('Church'), pageOf('King'), pageOf('Shore'), pageOf('Parish'), pageOf('Parish') + 1];
    expect(await Promise.all(shown.map((page) => cornersOf(press, page)))).toEqual([
      'red red white white',
      'blue blue blue blue',
      'white white red red',
      'green pink green pink',
      'green pink green pink',
    ]);
  });

  test('full-page art has no running head or number, and :page finds it', () => {
    expect(book.pages[book.pageOf('King') - 1].text).toBe('King');
    expect(book.text).toContain(`(page ${book.pageOf('King')})`);
  });
});

test('text follows the outline of a picture with transparent parts', async () => {
  const w = writer();
  const { pages } = await printed(`# A\n\n![Wedge](wedge.svg){.left width=50%} ${w(200)}`);
  const starts = pages[0].items.filter(({ str }) => /^w\d/.test(str)).map(({ x }) => x);
  const margin = starts.at(-1);
  expect(starts[1] - margin).toBeLessThan(50);
  expect(starts[9] - margin).toBeGreaterThan(120);
  expect(starts.slice(1, 10)).toEqual(starts.slice(1, 10).sort((a, b) => a - b));
});

test.runIf(has('pdftoppm'))('a picture beside the text bleeds off its side', async () => {
  const { file, stderr } = await printed(`# A\n\n![Tall](tall.svg){.right .bleed} ${writer()(200)}`);
  const at = await pageColours(file('demo.pdf'), 1);
  expect([at(1, 0.4), at(0, 0.4), at(1, 0), stderr]).toEqual(['blue', 'white', 'white', '']);
});

test('wherever it falls on a page, a picture beside the text has its own paragraph beside it', async () => {
  const lines = (count) => Array.from({ length: count }, () => 'Line.').join('\\\n');
  const chapters = [18, 21, 23, 25, 27, 29].map(
    (count) =>
      `# C\n\n${lines(count)}\n\n![A](tall.svg "Picture${count}"){.left width=30%} Beside${count} ${'it '.repeat(30)}`,
  );
  const book = await printed(chapters.join('\n\n'));
  const pagesOf = (word) => [18, 21, 23, 25, 27, 29].map((count) => book.pageOf(word + count));
  expect(pagesOf('Picture')).toEqual(pagesOf('Beside'));
});

test('a heading and the line under it go to the next page with their table', async () => {
  const lines = Array.from({ length: 25 }, () => 'Line.').join('\\\n');
  const book = await printed(
    `# C\n\n${lines}\n\n## Foes\n\nRoll here.\n\n| Foe |\n|-|\n${'| Eel |\n'.repeat(9)}\nSee :page{to=foes}.`,
  );
  expect(['Foes', 'Roll', 'Eel'].map(book.pageOf)).toEqual([2, 2, 2]);
  expect(book.itemOf('page').size).toBe(book.itemOf('Roll').size);
});

test("a chapter's art does not come between its title and its first paragraph", async () => {
  const files = { 'own.css': 'h1 + p, h2 + p { font-size: 20pt }' };
  const text = '# A {art=band.svg}\n\nLead.\n\n## B\n\n![A](band.svg){.bottom}\n\nNext.';
  const { itemOf } = await printed(text, 'css: own.css', { files });
  expect([itemOf('Lead').size, itemOf('Next').size].map(Math.round)).toEqual([20, 20]);
});

test('a closing picture that does not fit is not left alone on a page', async () => {
  const w = writer();
  const { pages } = await printed(`# A\n\n${w.paragraphs(4)}\n\n![A](map.svg){.bottom .bleed}`);
  expect(pages.map((page) => w.in(page.text).length > 0)).toEqual([true, true]);
});

test('columns are even above a wide block that goes to the next page', async () => {
  const w = writer();
  const wide = '<div class="wide" style="height:20cm;break-inside:avoid">Wide</div>';
  const book = await printed(`# A\n\n${w.paragraphs(2)}\n\n![A](band.svg){.bottom}\n\n${wide}`, 'paper: a4');
  expect([book.pageOf('Wide'), book.itemOf('w140').x > 290]).toEqual([2, true]);
});

test('text fills the page that a tall picture does not fit on', async () => {
  const w = writer();
  const { pages, text } = await printed(`# A\n\n${w(40)}\n\n![Tall](tall.svg)\n\n${w.paragraphs(8)}`);
  expect(w.in(pages[0].text).length).toBeGreaterThan(250);
  expect(w.in(text)).toEqual(w.all());
});

const row = (cell) => `|${` ${cell} |`.repeat(10)}`;
const WIDE_TABLE = [row('Heading'), row('-'), row('halberdier'), row('halberdier')].join('\n');

test('a table that becomes wide by itself goes to the foot, and the columns run on above it', async () => {
  const w = writer();
  const book = await printed(
    `# A\n\n${w.paragraphs(2)}\n\n**Arms**\n\n${WIDE_TABLE}\n\n${w.paragraphs(20)}`,
    'paper: a4',
  );
  const lowest = Math.min(...book.pages[0].items.filter(({ str }) => /^w\d/.test(str)).map(({ y }) => y));
  expect([book.pageOf('Arms'), book.pageOf('halberdier')]).toEqual([1, 1]);
  expect(book.itemOf('Arms').y).toBeLessThan(lowest);
  expect(book.itemOf('w141').x).toBeCloseTo(book.itemOf('w1').x);
});

test('a table across a spread has half its columns on each page, with its rows in line', async () => {
  const w = writer();
  const table = `**Arms**\n\n| Name | B | C | D | E |\n|-|-|-|-|-|\n| Axe | ${'long '.repeat(40)}| c | d | e |\n| Bow | b | Left | Right | e |`;
  const book = await printed(`# A\n\n${table}\n{: .spread}\n\n${w.paragraphs(9)}`);
  expect([book.pageOf('Left'), book.pageOf('Right'), book.stderr]).toEqual([2, 3, '']);
  expect(book.pages[2].text).toMatch(/Name D E Axe d e Bow Right e/);
  expect(book.itemOf('Right').y).toBeCloseTo(book.itemOf('Left').y, -0.3);
});

test.runIf(has('pdfinfo'))('the tags have a float where it was typed', async () => {
  const w = writer();
  const { file, pageOf } = await printed(
    `# A\n\n${w(5)}\n\n:::sidebar[Aside]{.top}\nLate.\n:::\n\n${w.paragraphs(9)}`,
  );
  const tags = execFileSync('pdfinfo', ['-struct-text', file('demo.pdf')], { encoding: 'utf8' });
  expect(pageOf('Aside')).toBe(2);
  expect(tags).toMatch(/w5"[^w]*"Aside"[^w]*"Late."[^w]*"w6/);
});

test('what is split between pages keeps its numbers, header and counters', async () => {
  const w = writer();
  const items = Array.from({ length: 30 }, () => `1. ${w(20)}`).join('\n');
  const rows = Array.from(
    { length: 450 },
    (_, at) => `<tr>${at % 9 ? '' : `<td rowspan=9>Group${at / 9}`}<td>${w(7)}`,
  );
  const { pages, text, stderr } = await printed(
    `# A\n\n## One\n\n### Early\n\n${items}\n\n<table><thead><tr><th>Kind<th>Words<tbody>${rows.join('')}</table>\n\n### Late\n\nEnd.[^1]\n\n[^1]: Note.`,
    'css: own.css',
    {
      files: {
        'own.css':
          'h2{counter-reset:sub} h3{counter-increment:sub} h3::before{content:"Step " counter(sub) " "}',
      },
    },
  );
  expect(stderr).toBe('');
  expect(w.in(text)).toEqual(w.all());
  expect(text.match(/(?<= )\d+(?=\. w)/g).map(Number)).toEqual(Array.from({ length: 30 }, (_, at) => at + 1));
  for (const page of pages.filter((one) => one.text.includes('Group')))
    expect(page.text).toMatch(/Kind Words Group/);
  expect(text).toMatch(/Step 1 Early.*Step 2 Late/);
});

describe('notes', () => {
  const text = (w, n) =>
    `# A\n\n${w(30)}.[^a]\n\n${w.paragraphs(6)}.[^b]\n\n${w.paragraphs(9)}\n\n# B\n\nLast.[^c]\n\n[^a]: First.\n[^b]: ${n(900)}\n[^c]: Third.`;

  test('each is at the foot of its page, and a long one runs on', async () => {
    const [w, n] = [writer(), writer('n')];
    const book = await printed(text(w, n));
    expect([book.pageOf('First'), book.pageOf('n1'), book.pageOf('Third')]).toEqual(
      ['w30', 'w450', 'Last'].map(book.pageOf),
    );
    expect(book.pageOf('n900')).toBeGreaterThan(book.pageOf('n1'));
    expect(book.itemOf('Third').y).toBeLessThan(60);
    expect([w.in(book.text), n.in(book.text), book.stderr]).toEqual([w.all(), n.all(), '']);
  });

  test('or at the end of their file', async () => {
    const book = await printed(text(writer(), writer('n')), 'notes: end');
    expect(book.text).toMatch(/Last.*Notes 1. First/);
  });
});

test('a long narrow table folds into halves, unless it is told not to', async () => {
  const table = (name) =>
    `| No | Name |\n|-|-|\n${Array.from({ length: 20 }, (_, at) => `| ${at} | ${name}${at} |`).join('\n')}`;
  const { itemOf, pages } = await printed(
    `# A\n\n${table('Folded')}\n\n# B\n\n${table('Whole')}\n{: .unfolded}`,
  );
  expect(itemOf('Folded10').y).toBeCloseTo(itemOf('Folded0').y, 0);
  expect(pages[0].text.match(/No Name/g)).toHaveLength(2);
  expect(itemOf('Whole10').x).toBe(itemOf('Whole0').x);
});

test('no chapter ends on a page of two lines', async () => {
  const w = writer();
  const chapters = Array.from(
    { length: 14 },
    (_, at) => `# C${at}\n\n${Array.from({ length: 27 + at }, () => w(1)).join('\\\n')}`,
  );
  const { pages, text } = await printed(chapters.join('\n\n'));
  const lines = pages.map((page) => w.in(page.text).length);
  expect(Math.min(...lines)).toBeLessThan(6);
  expect(lines.filter((count) => count <= 2).length).toBeLessThanOrEqual(1);
  expect(lines).not.toContain(1);
  expect(w.in(text)).toEqual(w.all());
});

test('nor does one in two columns', async () => {
  const w = writer();
  const lines = (count) => Array.from({ length: count }, () => w(1)).join('\\\n');
  const chapters = Array.from({ length: 12 }, (_, at) => `# C${at}\n\n${lines(58 + at)}`);
  const { pages } = await printed(chapters.join('\n\n'), 'columns: 2');
  const counts = pages.map((page) => w.in(page.text).length);
  expect(Math.min(...counts)).toBeLessThan(10);
  expect(Math.min(...counts)).toBeGreaterThan(2);
});

test('nor does its text before a full page of art, or the index', async () => {
  const w = writer();
  const lines = (count) => Array.from({ length: count }, () => w(1)).join('\\\n');
  const chapters = Array.from(
    { length: 10 },
    (_, at) => `# C${at}\n\n${lines(27 + at)}\n\n![A](tall.svg){.full-page}`,
  );
  const { pages } = await printed(chapters.join('\n\n'));
  expect(pages.map((page) => w.in(page.text).length)).not.toContain(1);
  expect(pages.filter((page) => w.in(page.text).length === 2).length).toBeLessThanOrEqual(1);

  const indexPages = async (count) => {
    const terms = Array.from({ length: count }, (_, at) => `:index[t${at}]`);
    return (await printed(`# A\n\n${terms.join(' ')}`)).pages
      .slice(1)
      .map(({ text }) => text.match(/t\d+/g).length);
  };
  const [full] = await indexPages(150);
  expect(await indexPages(full + 1)).toEqual([full + 1]);
});

test.each([
  ['classic', 1],
  ['grimoire', 2],
])(
  'words on the first line of a page are cited on that page, in %s with %i columns',
  async (theme, columns) => {
    const [w, s] = [writer(), writer('s')];
    const terms = Array.from({ length: 400 }, () => `:index[*${w(1)}* of old]`).join(' ');
    const spans = Array.from({ length: 90 }, () => s(1));
    const { text, pageOf } = await printed(
      [
        `# A\n\n${terms}`,
        ...spans.map((id) => `<span id="${id}">${id} here</span>`),
        ...spans.map((id) => `:page[to${id}]{to=${id}}`),
      ].join('\n\n'),
      `theme: ${theme}\ncolumns: ${columns}\nhyphenate: false`,
    );
    const cited = [...text.matchAll(/(w\d+)\s+of\s+old\s*,\s*(\d+)|to(s\d+)\s+\(page\s+(\d+)/g)].map(
      ([, ...found]) => found.filter(Boolean),
    );
    expect(cited).toHaveLength(490);
    expect(cited.filter(([word, page]) => pageOf(word) !== Number(page))).toEqual([]);
  },
);

test('a float that has waited does not break a box under it', async () => {
  const [w, b] = [writer(), writer('b')];
  const lines = (write, count) => Array.from({ length: count }, () => write(1)).join('\\\n');
  const { pageOf, stderr } = await printed(
    `# A\n\n${lines(w, 24)}\n\n![A](wedge.svg "Wedge"){.bottom}\n\n:::sidebar\n${lines(b, 20)}\n:::\n\n${w(400)}`,
  );
  expect(stderr).toBe('');
  expect([pageOf('b1'), pageOf('b20'), pageOf('Wedge')]).toEqual([2, 2, 3]);
});

test('a long table leaves no row alone at a break', async () => {
  const [w, r] = [writer(), writer('r')];
  const table = () =>
    `| Thing | Use |\n|---|---|\n${Array.from({ length: 40 }, () => `| ${r(1)} | ${'long words '.repeat(4)}|`).join('\n')}`;
  const lines = (count) => Array.from({ length: count }, () => w(1)).join('\\\n');
  const chapters = Array.from(
    { length: 22 },
    (_, at) => `# C${at}\n\n${lines(8 + at)}\n\n${table()}\n\n${w(90)}`,
  );
  const { pages, text } = await printed(chapters.join('\n\n'));
  const rows = pages.map((page) => r.in(page.text).length);
  expect(rows).toContain(2);
  expect(rows).not.toContain(1);
  expect(r.in(text)).toEqual(r.all());
});

test.each([
  [`:::sidebar{.top}\n${writer().paragraphs(12)}\n:::`, /a.md:3:1 warning unplaced: this is too tall/],
  ['![A](band.svg){.full-page}', /a.md:3:1 warning cropped/],
  ['![A](band.svg){.top .bottom}', /a.md:3:1 warning unplaced: this cannot be both .top and .bottom/],
  ['![A](band.svg){.fullpage}', /a.md:3:1 warning unplaced[\s\S]*did you mean .full-page/],
  ['## B {art=band.svg}', /a.md:3:1 warning unplaced: only a chapter's title/],
  ['# B {art=none.svg}', /a.md:3:1 warning missing-image/],
  ['# B\n\n![A](map.svg){.spread}', /a.md:5:1 warning unplaced: a blank page/],
  [
    '<p style="position:relative">Under <img alt="" src="band.svg" style="position:absolute;inset:0"></p>',
    /lost-text.*"Under"/,
  ],
])('what cannot be placed is reported, case %#', async (text, message) => {
  expect((await printed(`# A\n\n${text}`)).stderr).toMatch(message);
});

test("a class that the book's CSS styles is left to it, unless the rule is for something else", async () => {
  const pageCount = async (css) =>
    (
      await printed('# A\n\n![A](tall.svg){.full-page width=1in}', 'css: own.css', {
        files: { 'own.css': css },
      })
    ).pages.length;
  expect(await pageCount('.full-page { border: 1px solid }')).toBe(1);
  expect(await pageCount('.sheet .full-page, td.full-page { border: 1px solid }')).toBe(2);
});
