import { readFileSync } from 'node:fs';
import path from 'node:path';
import { imageSize } from 'image-size';
import { beforeAll, describe, expect, test } from 'vitest';
import { makeBook, scratch } from '../../support/books.js';
import { build, rulepress, succeeds } from '../../support/cli.js';
import { GIF, ODDITIES, PNG, TITLE } from './oddities.js';
import { readEpub } from './read-epub.js';
import { soup } from './soup.js';

const epubOf = async (files) =>
  readEpub((await build(makeBook(files), '--format', 'epub')).file('demo.epub'));
const tagged = (elements, name) => elements.filter(({ tag }) => tag === name);
const bodyOf = ({ elements, spine }) => spine.map((name) => tagged(elements[name], 'body')[0].text).join(' ');
const said = ({ elements }, name) =>
  elements['package.opf']
    .filter(({ tag, property }) => tag === name || property === name)
    .map(({ text }) => text);

describe('a book full of oddities', () => {
  const book = makeBook(ODDITIES);
  const buildIn = async (TZ) => {
    const out = scratch();
    const env = { SOURCE_DATE_EPOCH: '1700000000', TZ };
    const { stderr } = await succeeds(rulepress(['build', book, '--format', 'epub', '--out', out], { env }));
    return { stderr, file: path.join(out, 'demo/demo.epub') };
  };
  let built: Awaited<ReturnType<typeof buildIn>>;
  let epub: Awaited<ReturnType<typeof readEpub>>;
  let all: Record<string, string>[];
  beforeAll(async () => {
    built = await buildIn('UTC');
    epub = await readEpub(built.file);
    all = epub.spine.flatMap((name) => epub.elements[name].map((element) => ({ ...element, name })));
  });
  const targetOf = ({ href }) => {
    const [name, id] = href.split('#');
    return epub.elements[name]?.find((element) => id === undefined || element.id === id);
  };

  test('opens with its mimetype, stored', () => {
    const bytes = readFileSync(built.file);
    expect(bytes.readUInt16LE(8)).toBe(0);
    expect(bytes.toString('latin1', 30, 58)).toBe('mimetypeapplication/epub+zip');
  });

  test('is the same byte for byte in another time zone', async () => {
    const there = await buildIn('Asia/Tokyo');
    expect(readFileSync(built.file).equals(readFileSync(there.file))).toBe(true);
  });

  test('lists every file that it holds, fonts and a cover among them', () => {
    const items = tagged(epub.elements['package.opf'], 'item');
    expect([
      'mimetype',
      'META-INF/container.xml',
      'EPUB/package.opf',
      ...items.map(({ href }) => `EPUB/${href}`),
    ]).toEqual(Object.keys(epub.files));
    const cover = items.find(({ properties }) => properties === 'cover-image');
    expect(imageSize(epub.files[`EPUB/${cover.href}`])).toMatchObject({ type: 'jpg', width: 1600 });
    const fonts = epub.text('style.css').match(/assets\/\w+\.woff2/g);
    expect(items.map(({ href }) => href)).toEqual(expect.arrayContaining(fonts));
  });

  test('has a file for each chapter, and cuts a long one at headings', () => {
    expect(epub.spine.join(' ').replaceAll('.xhtml', '')).toBe(
      'cover titlepage contents chapter-1 chapter-2 chapter-3 chapter-3-2 chapter-3-3 index',
    );
    expect(epub.text('chapter-3-2.xhtml')).toMatch(/<section[^>]*><h2/);
  });

  test("gives book.yaml's words as text", () => {
    expect(said(epub, 'dc:title')).toEqual([TITLE, 'Bell </dc:title>']);
    expect(said(epub, 'dc:creator')).toEqual(['A & B', '<C>']);
    expect(said(epub, 'dc:language')).toEqual(['en-GB']);
    expect(said(epub, 'dc:rights')).toEqual(['CC BY 4.0 & more']);
    expect(said(epub, 'schema:bookEdition')).toEqual(['Second <edition>']);
    expect(said(epub, 'dcterms:modified')).toEqual(['2023-11-14T22:13:20Z']);
    expect(all.find((element) => element.class === 'title-page-title').text).toBe(TITLE);
  });

  test('loses no word of old HTML', () => {
    const typed = ODDITIES['html.md']
      .replace(/<(script|style|svg)\b.*?<\/\1>/g, ' ')
      .replace(/<[^>]*>/g, ' ');
    const printed = tagged(epub.elements['chapter-2.xhtml'], 'body')[0].text;
    expect(typed.match(/\p{L}+/gu).filter((word) => !printed.includes(word))).toEqual([]);
    expect(printed).toContain('feed word');
    expect(bodyOf(epub)).toContain('<name> {{hp}}');
    expect(bodyOf(epub).match(/the weir/g)).toHaveLength(4800);
  });

  test('every link within the book arrives', () => {
    const links = tagged([...all, ...epub.elements['nav.xhtml']], 'a').filter(
      ({ href }) => href && !href.includes(':'),
    );
    expect(links.length).toBeGreaterThan(50);
    expect(links.filter((link) => !targetOf(link))).toEqual([]);
    expect(targetOf(links.find(({ text }) => text === 'the tail')).text).toBe('Tail');
    expect(targetOf(links.find(({ text }) => text === 'to named')).text).toBe('named');
  });

  test('a note is found in another file', () => {
    const mark = all.findLast((element) => element['epub:type'] === 'noteref');
    expect([mark.name, mark.href.split('#')[0]]).toEqual(['chapter-3.xhtml', 'chapter-3-3.xhtml']);
    expect(targetOf(mark)).toMatchObject({
      'epub:type': 'footnote',
      text: expect.stringContaining('Noted far away'),
    });
  });

  test('names sections where print has page numbers', () => {
    expect(bodyOf(epub)).toContain('the tail and Armor.');
    expect(bodyOf(epub)).toContain('Rope, Gear, Mile 11wet, Armor');
  });

  test('has landmarks', () => {
    const marks = tagged(epub.elements['nav.xhtml'], 'a').flatMap((link) => link['epub:type'] ?? []);
    expect(marks).toEqual(['cover', 'titlepage', 'toc', 'bodymatter', 'index']);
  });

  test('holds only PNG and JPEG pictures, named for what they are', () => {
    const pictures = tagged(all, 'img');
    expect(pictures.map(({ alt }) => alt)).toEqual(
      expect.arrayContaining(['Modern', 'Misnamed', 'Vector', 'Inline', 'A sign lettering']),
    );
    for (const { src } of pictures)
      expect(`.${imageSize(epub.files[`EPUB/${src}`]).type}`).toBe(path.extname(src));
    expect(pictures.find((picture) => picture.class === 'chart-picture').alt).toContain(
      'Stat 0: Miss, 41.7%',
    );
    expect(built.stderr).toMatch(/gear.md:\d+:\d+ warning missing-image: damaged.png is not a picture/);
    expect(bodyOf(epub)).toContain('Damaged picture');
  });

  test('has plain CSS that leaves the colour of text to the reader', () => {
    const css = epub.text('style.css');
    expect(css).not.toMatch(/var\(|color-mix|:is\(|:has\(|@container|calc\(/);
    expect(css).toContain('h2 > em, h3 > em { margin-left: 2em; color: inherit }');
    expect(css).toContain('.kept { font-weight: 700; color: inherit }');
    expect(css).toMatch(/body \{ font-family: "Alegreya"/);
    expect(all.find(({ text }) => text === 'aligned words').style).toBe('text-align: center; color: inherit');
  });
});

test('tags at random lose no word', async () => {
  const { files, words } = soup(150, 7);
  expect(new Set(bodyOf(await epubOf(files)).match(/w\d+/g)).size).toBe(words);
});

describe('what a book claims', () => {
  const withText = (text) =>
    epubOf({
      'book.yaml': 'title: T\nignore: missing-alt',
      'a.md': `# A\n\n${text}`,
      'a.png': PNG,
      'a.gif': GIF,
    });

  test.each([
    ['Words alone', false, true, 'none'],
    ['![](a.png){.decorative}', false, true, 'none'],
    ['![A map](a.png)', true, true, 'none'],
    ['![A map](a.png) ![](a.png)', false, false, 'none'],
    ['![A map](a.png) <svg width="9" height="9"><path d="M0 0h9v9z"/></svg>', false, false, 'none'],
    ['![A fire](a.gif)', true, true, 'unknown'],
  ])('is true of %s', async (text, alternatives, textIsEnough, hazard) => {
    const epub = await withText(text);
    expect(said(epub, 'schema:accessibilityFeature').includes('alternativeText')).toBe(alternatives);
    expect(said(epub, 'schema:accessModeSufficient').includes('textual')).toBe(textIsEnough);
    expect(said(epub, 'schema:accessibilityHazard')).toEqual([hazard]);
    expect(epub.text('package.opf')).not.toContain('conformsTo');
  });

  test('the identifier outlasts a correction, and differs between books', async () => {
    const idOf = async (title, text) =>
      said(await epubOf({ 'book.yaml': `title: ${title}`, 'a.md': text }), 'dc:identifier')[0];
    const first = await idOf('One', '# A');
    expect(await idOf('One', '# B')).toBe(first);
    expect(await idOf('Two', '# A')).not.toBe(first);
  });
});

test('sections and notes have the roles that screen readers know them by', async () => {
  const { elements, spine } = await epubOf({
    'book.yaml': 'title: Roles\ncontents: 1',
    'a.md': '# One\n\nA :index[word].[^1]\n\n[^1]: A note.',
    'b.md': '# Two',
  });
  const roles = spine.flatMap((name) => elements[name].flatMap(({ role }) => role ?? []));
  expect(roles.join(' ').replaceAll('doc-', '')).toBe(
    'cover toc chapter noteref endnotes backlink chapter index',
  );
});
