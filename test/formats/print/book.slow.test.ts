import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { makeBook } from '../../support/books.js';
import { build } from '../../support/cli.js';
import { readPdf } from '../../support/pdf.js';

const filler = (paragraphs) =>
  `${'The road runs on past the mill and the weir. '.repeat(12)}\n\n`.repeat(paragraphs);

const book = makeBook({
  'book.yaml':
    'title: Salt & Café\nsubtitle: A small game\nauthors: [First Author, Second Author]\nlanguage: en-GB',
  '1.md': `# Travel\n\nTRAVEL-MARK See :page[the rule]{to=parley} and [the site](https://example.com/).\n\n${filler(22)}## Weather\n\nWEATHER-MARK *Rain* and **snow**.\n\n${filler(4)}`,
  '2.md': `# Battle\n\nBATTLE-MARK\n\n| Roll | Result |\n|---|---|\n| 1 | Rout |\n\n${filler(22)}## Parley\n\nPARLEY-MARK\n`,
});
const HEADINGS = ['Travel', 'Weather', 'Battle', 'Parley'];

describe.each([
  ['letter', 612, 792],
  ['a4', 595, 842],
])('on %s', (paper, width, height) => {
  let file: string;
  let pdf: Awaited<ReturnType<typeof readPdf>>;
  beforeAll(async () => {
    file = (await build(book, '--format', 'pdf', '--paper', paper)).file('demo.pdf');
    pdf = await readPdf(file);
  });

  /** Where the text under a heading really is, counting from 0. */
  const indexOf = (heading) =>
    pdf.pages.findIndex(({ text }) => text.includes(`${heading.toUpperCase()}-MARK`));
  const wordsIn = (index, isInside) =>
    pdf.pages[index].items
      .filter(({ y }) => isInside(y))
      .map(({ str }) => str)
      .join('')
      .replaceAll(' ', '');
  const foot = (index) => wordsIn(index, (y) => y < 50);
  const head = (index) => wordsIn(index, (y) => y > height - 50).toLowerCase();
  const landing = async (dest) =>
    pdf.document.getPageIndex((typeof dest === 'string' ? await pdf.document.getDestination(dest) : dest)[0]);
  const linksOn = (index) => pdf.pages[index].page.getAnnotations();

  test('every page has the size of the paper', () => {
    expect(pdf.pages.length).toBeGreaterThan(5);
    for (const page of pdf.pages) expect([page.width, page.height].map(Math.round)).toEqual([width, height]);
  });

  test('the cover has the title and authors, and nothing else', () => {
    expect(pdf.pages[0].text.replaceAll(' ', '').toLowerCase()).toBe(
      'salt&caféasmallgamefirstauthorandsecondauthor',
    );
  });

  test('the pages of the text are numbered as a reader program counts them', () => {
    for (let index = indexOf('Travel'); index < pdf.pages.length; index++)
      expect(foot(index)).toBe(`${index + 1}`);
  });

  test('the contents and a page reference give true page numbers', () => {
    expect(new Set(HEADINGS.map(indexOf)).size).toBe(HEADINGS.length);
    for (const heading of HEADINGS)
      expect(pdf.pages[1].text).toMatch(new RegExp(`${heading}\\W*${foot(indexOf(heading))}\\b`, 'i'));
    expect(pdf.text).toContain(`the rule (page ${foot(indexOf('Parley'))})`);
  });

  test('running heads name the book on the left and the chapter on the right', () => {
    const [travel, battle] = [indexOf('Travel'), indexOf('Battle')];
    for (let index = travel + 1; index < pdf.pages.length; index++) {
      const chapter = index < battle ? 'travel' : 'battle';
      if (index !== battle) expect(head(index).split('·')[0]).toBe(index % 2 === 1 ? 'salt&café' : chapter);
    }
  });

  test('bookmarks nest as the headings do, and reach them', async () => {
    const read = (items) =>
      Promise.all(
        items.map(async ({ title, dest, items }) => [title, await landing(dest), ...(await read(items))]),
      );
    expect((await read(await pdf.document.getOutline())).slice(-2)).toEqual([
      ['Travel', indexOf('Travel'), ['Weather', indexOf('Weather')]],
      ['Battle', indexOf('Battle'), ['Parley', indexOf('Parley')]],
    ]);
  });

  test('links reach their targets', async () => {
    const landings = async (index) =>
      new Set(await Promise.all((await linksOn(index)).map(({ url, dest }) => url ?? landing(dest))));
    expect(await landings(1)).toEqual(new Set(HEADINGS.map(indexOf)));
    expect(await landings(indexOf('Travel'))).toEqual(new Set([indexOf('Parley'), 'https://example.com/']));
  });

  test('it is tagged, and has a title, authors and a language', async () => {
    const { info } = await pdf.document.getMetadata();
    expect(info).toMatchObject({ Title: 'Salt & Café', Language: 'en-GB' });
    expect(info.Author).toMatch(/^First Author.+Second Author$/);
    const roles = ({ role, children = [] }) => [role, ...children.flatMap(roles)];
    expect(roles(await pdf.pages[indexOf('Battle')].page.getStructTree())).toEqual(
      expect.arrayContaining(['H1', 'P', 'Table', 'TH', 'TD']),
    );
  });

  test('every font is a bundled one, embedded', () => {
    const objects = readFileSync(file, 'latin1').split('endobj');
    const fonts = objects.filter((object) => /\/Type\s*\/FontDescriptor/.test(object));
    expect(fonts.length).toBeGreaterThan(2);
    for (const font of fonts) {
      expect(font).toMatch(/\/FontName\s*\/[A-Z]{6}\+Alegreya/);
      expect(font).toContain('/FontFile');
    }
  });
});

test('a link is one area, whatever parts its words have', async () => {
  const text = '# One\n\n:page[a *b* c]{to=one}';
  const { file } = await build(
    makeBook({ 'book.yaml': 'cover: false\ncontents: 0', 'a.md': text }),
    '--format=pdf',
  );
  expect(await (await readPdf(file('demo.pdf'))).pages[0].page.getAnnotations()).toHaveLength(1);
});
