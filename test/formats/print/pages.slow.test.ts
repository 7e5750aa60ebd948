import { describe, expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';
import { png } from '../../support/png.js';

const PLAIN = 'cover: false\ncontents: 0\n';
const upTo = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
const numbered = (text, prefix) => [...text.matchAll(new RegExp(`${prefix}(\\d+)x`, 'g'))].map(([, n]) => +n);
const block = (height) => `<div style="height:${height}"></div>`;

async function print(settings, text, files = {}) {
  const { file, stderr } = await build(
    makeBook({ 'book.yaml': settings, 'a.md': text, ...files }),
    '--format=pdf',
  );
  return { ...(await readPdf(file('demo.pdf'))), stderr };
}

/** Which page and which half of it some text is on. */
const spotOf = ({ pages }, text) =>
  pages.flatMap(({ items, width }, page) =>
    items.filter(({ str }) => str.includes(text)).map(({ x }) => `${page + 1}${x < width / 2 ? 'L' : 'R'}`),
  );

describe.each([
  ['a5', 1],
  ['letter', 2],
])('on %s in %i columns', (paper, columns) => {
  const settings = `${PLAIN}paper: ${paper}\ncolumns: ${columns}\n`;

  test('a table of 100 rows prints each once, under its header in every column', async () => {
    const rows = upTo(100, (n) => `| row${n}x | a line<br>and another |`).join('\n');
    const pdf = await print(settings, `# T\n\n| Headword | Text |\n|---|---|\n${rows}\n{: .unfolded}`);
    expect(numbered(pdf.text, 'row')).toEqual(upTo(100, Number));
    expect(spotOf(pdf, 'Headword')).toEqual([...new Set(spotOf(pdf, 'row'))]);
    expect(pdf.pages.length).toBeGreaterThan(1);
    expect(pdf.stderr).toBe('');
  });

  test('a sidebar that crosses a page keeps every word inside the page', async () => {
    const words = upTo(600, (n) => `word${n}x`).join(' ');
    const pdf = await print(
      settings,
      `# T\n\n${upTo(40, () => 'Before.\n').join('\n')}\n:::sidebar[Long]\n${words}\n:::\n`,
    );
    expect(numbered(pdf.text, 'word')).toEqual(upTo(600, Number));
    expect(new Set(spotOf(pdf, 'word').map(Number.parseFloat)).size).toBeGreaterThan(1);
    for (const { items, width, height } of pdf.pages) {
      expect(
        items.filter((at) => at.x < 20 || at.x + at.width > width - 20 || at.y < 20 || at.y > height - 20),
      ).toEqual([]);
    }
  });

  test('a heading or caption at the foot of a column moves with what follows', async () => {
    const cases = upTo(8, (n) => {
      const room = `<div class="page-break"></div>\n\n${block(`calc(var(--text-height) - ${n * 9 + 14}pt)`)}`;
      const long = upTo(90, () => '| cell |').join('\n');
      return n % 2
        ? `${room}\n\n## Head${n}x\n\nBody${n}x ${'and more words '.repeat(500)}`
        : `${room}\n\n<table><caption>Head${n}x</caption><tr><td>Body${n}x</td></tr>${long.replace(/\| cell \|/g, '<tr><td>cell</td></tr>')}</table>`;
    });
    const pdf = await print(settings, `# T\n\n${cases.join('\n\n')}`);
    expect(numbered(pdf.text, 'Body')).toEqual(upTo(8, Number));
    for (const n of upTo(8, Number)) expect(spotOf(pdf, `Head${n}x`)).toEqual(spotOf(pdf, `Body${n}x`));
  });

  test('three lines at the foot of a column are not split to leave one alone', async () => {
    const cases = upTo(8, (n) => {
      const room = block(`calc(var(--text-height) - ${n * 5 + 20}pt)`);
      return `<div class="page-break"></div>\n\n${room}\n\n${n % 2 ? '' : '- '}First${n}x<br>middle<br>Last${n}x`;
    });
    const pdf = await print(settings, `# T\n\n${cases.join('\n\n')}`);
    for (const n of upTo(8, Number)) expect(spotOf(pdf, `Last${n}x`)).toEqual([spotOf(pdf, `First${n}x`)[0]]);
  });

  test('content that exactly fills two pages leaves no third', async () => {
    const full = upTo(
      2 * columns,
      (n) => `<div style="height:round(down, var(--text-height), 1px)">part${n}x</div>`,
    );
    const pdf = await print(`${settings}css: a.css`, `# T\n\n${full.join('\n')}\n`, {
      'a.css': 'h1 { position: absolute; top: 3em }',
    });
    expect(pdf.pages).toHaveLength(2);
  });
});

test('two columns over three pages hold all the text, in order, with no line left alone', async () => {
  const paragraphs = upTo(45, (p) => upTo(40, (n) => `w${(p - 1) * 40 + n}x`).join(' '));
  const pdf = await print(PLAIN, `# T\n\n${paragraphs.join('\n\n')}`);
  expect(pdf.pages.length).toBeGreaterThanOrEqual(3);
  expect(numbered(pdf.text, 'w')).toEqual(upTo(1800, Number));
  const lines = new Map();
  for (const [page, { items, width }] of pdf.pages.entries()) {
    for (const { str, x } of items.filter((item) => /^w\d/.test(item.str))) {
      const part = `${Math.ceil(numbered(str, 'w')[0] / 40)} ${page} ${x < width / 2}`;
      lines.set(part, (lines.get(part) ?? 0) + 1);
    }
  }
  expect(lines.size).toBeGreaterThanOrEqual(paragraphs.length);
  expect(Math.min(...lines.values())).toBeGreaterThan(1);
});

test('a table of twelve columns spans the page, and shrinks nothing else', async () => {
  const row = (make) => `| ${upTo(12, make).join(' | ')} |`;
  const table = [row((n) => `Title${n}x`), row(() => '---'), row((n) => `cell${n}x`)].join('\n');
  const [wide, plain] = [
    await print(PLAIN, `# T\n\nProse.\n\n${table}\n`),
    await print(PLAIN, '# T\n\nProse.'),
  ];
  const size = ({ pages }) => pages[0].items.find(({ str }) => str === 'Prose.').size;
  expect(size(wide)).toBe(size(plain));
  expect(numbered(wide.text, 'cell')).toEqual(upTo(12, Number));
  expect([spotOf(wide, 'cell1x'), spotOf(wide, 'cell12x')]).toEqual([['1L'], ['1R']]);
  expect(wide.stderr).toBe('');
});

test('breaks go to the next column and the next page, and margins mirror', async () => {
  const pdf = await print(
    PLAIN,
    '# T\n\nOne.\n\n::columnbreak\n\nTwo.\n\n::pagebreak\n\nThree.\n\n::pagebreak\n\n# U',
  );
  expect(['One.', 'Two.', 'Three.'].flatMap((text) => spotOf(pdf, text))).toEqual(['1L', '1R', '2L']);
  expect(pdf.pages).toHaveLength(3);
  const left = (page, text) => pdf.pages[page].items.find(({ str }) => str === text).x;
  expect(left(0, 'One.') - left(1, 'Three.')).toBeGreaterThan(5);
});

test('chapters start on the right, and references, contents and index give true pages in any script', async () => {
  const titles = ['Первая', 'Δεύτερο', 'Trzeci żółw', '100% & more'];
  const chapters = titles.map(
    (title, n) =>
      `# ${title}\n\nstart${n}x :page[ref]{to="${titles[(n + 1) % 4]}"} :index[term]{sub=s${n}x}\n\n${n === 1 ? '::pagebreak\n\n:index{term=Other see=term}More.' : ''}`,
  );
  const pdf = await print('paper: a5\nchapter-start: right', chapters.join('\n\n'));
  const starts = titles.map((_, n) => Number.parseFloat(spotOf(pdf, `start${n}x`)[0]));
  expect(starts).toEqual([3, 5, 7, 9]);
  expect(pdf.pages[3].text).toBe('');
  for (const [n, title] of titles.entries()) {
    expect(pdf.pages[1].text).toContain(`${title} ${starts[n]}`);
    expect(pdf.pages[starts[n] - 1].text).toContain(`ref (page ${starts[(n + 1) % 4]})`);
    expect(pdf.pages[10].text).toContain(`s${n}x, ${starts[n]}`);
  }
  expect(pdf.pages[10].text).toContain('Other, see term');
});

test.each(['classic', 'modern', 'grimoire'])(
  'punctuation reads back as typed in the %s theme',
  async (theme) => {
    const text = 'The GM’s “roll” – 2 − 1 × 3 … fine';
    const pdf = await print(`${PLAIN}theme: ${theme}`, `# T\n\n${text}\n\n| a |\n|-|\n| ${text} |`);
    expect(pdf.text.split(text)).toHaveLength(3);
  },
);

test('loose text in a table that is never closed is printed', async () => {
  expect((await print(PLAIN, '# T\n\n<table><tr><td>cell</td></tr>last words')).text).toContain('last words');
});

test('contents of several pages give true page numbers', async () => {
  const pdf = await print('paper: a5', `# T\n\n${upTo(90, (n) => `## Part${n}x\n\nbody${n}x\n`).join('\n')}`);
  for (const n of [1, 45, 90])
    expect(pdf.text).toContain(`Part${n}x ${Number.parseFloat(spotOf(pdf, `body${n}x`)[0])} `);
});

test.each([
  ['en', 'internationalization', /inter(na(tion(al(iza)?)?)?)?-$/],
  ['de', 'Schifffahrtsgesellschaft', /Schiff(fahrts(ge(sell)?)?)?-$/],
])('words break by the rules of %s, and can still be searched for', async (language, word, broken) => {
  const text = upTo(30, (n) => `${'i '.repeat(n % 9)}${word}`).join(' ');
  const pdf = await print(`${PLAIN}language: ${language}`, `# T\n\n${text}`);
  const ends = pdf.pages[0].items
    .map(({ str }) => str)
    .join('\n')
    .replaceAll('\n-', '-')
    .match(/\S+-$/gm);
  expect(ends.filter((end) => !broken.test(end))).toEqual([]);
  expect(pdf.text.replaceAll('- ', '').split(word)).toHaveLength(31);
  const whole = (await print(`${PLAIN}hyphenate: no`, `# T\n\n${text}`)).text;
  expect(whole.split(word)).toHaveLength(31);
  expect(whole).not.toContain('-');
});

test.each([
  ['a4', 595.276, 841.89],
  ['a5', 419.528, 595.276],
  ['half-letter', 396, 612],
  ['6x9', 432, 648],
  ['170 x 240 mm', 481.89, 680.315],
])('%s paper has its exact size', async (paper, width, height) => {
  const { pages } = await print(`paper: ${paper}`, '# T\n\nText.');
  expect(pages.map((page) => [page.width, page.height])).toEqual([
    [width, height],
    [width, height],
  ]);
});

test('a tall block of few words starts in the room that is left', async () => {
  const tall = [
    upTo(20, () => 'a').join('<br>'),
    `\n${upTo(20, () => '  - a').join('\n')}`,
    upTo(3, () => '<br><img src="a.png" alt="a" style="width:1.2in">').join(''),
  ];
  const room = `<div class="page-break"></div>\n\n${block('calc(var(--text-height) - 200pt)')}`;
  const cases = tall.map((rest, n) => `${room}\n\nBefore${n}x\n\n${n === 1 ? '- ' : ''}First${n}x ${rest}`);
  const pdf = await print(`${PLAIN}paper: a5\ncolumns: 1\n`, `# T\n\n${cases.join('\n\n')}`, {
    'a.png': png(8),
  });
  expect(numbered(pdf.text, 'First')).toEqual([0, 1, 2]);
  expect(spotOf(pdf, 'First')).toEqual(spotOf(pdf, 'Before'));
});
