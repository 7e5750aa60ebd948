import { describe, expect, test } from 'vitest';
import { htmlOf, readBook, readBrew } from './read.js';

const HERON = '![A heron](https://example.com/img/heron.svg?v=2)';
const COVER = `{{frontCover}}\n# The Fen\n## A wet guide\n___\n{{banner Homebrew}}\n{{footnote\nBring boots.\n}}\n${HERON}{position:absolute,height:100%}\n\\page\n`;
const prose = (sentences) => 'The water is cold and very deep. '.repeat(sentences);
const BREW = 'dialect: homebrewery\n';

describe('pictures', () => {
  test.each([
    [`${HERON}{position:absolute,top:0,left:0,width:816px}`, 'top'],
    [`${HERON} {position:absolute,bottom:0,width:100%}`, 'bottom'],
    [`{{position:absolute,right:20px,width:200px\n${HERON}\n}}`, 'right'],
    [`${HERON}{wrapRight,width:100px}`, 'left'],
    [
      `<img alt="A heron"\n  src='https://example.com/heron.svg' style='position:absolute; top:700px; width:800px' />`,
      'bottom',
    ],
    [`\\page\n${HERON}{position:absolute,height:100%}\n\\page`, 'full-page'],
  ])('%j is placed at %s', async (text, place) => {
    const { html, found } = await readBrew(`Eels.\n\n${text}\n\nPike.`);
    expect(html).toMatch(new RegExp(`data-place="${place}"><img src="ART"`));
    expect(html).not.toContain('absolute');
    expect(found).toEqual([]);
  });

  test('one warning names every picture to save, and nothing prints in their place', async () => {
    const text =
      'Eels.![one](https://example.com/a.png)\n\n![two](https://example.com/b.png){position:absolute}';
    const { html, diagnostics } = await readBrew(text);
    expect(html).toBe('<p>Eels.</p>');
    expect(diagnostics).toMatchObject([
      { code: 'missing-image', line: 3, hint: expect.stringMatching(/a\.png.*b\.png/) },
    ]);
  });

  test('a file stands in for a picture in any book', async () => {
    expect(await readBook(`# Fen\n\n${HERON}`)).toMatchObject({
      html: expect.stringContaining('src="ART"'),
      found: [],
    });
  });
});

describe('covers and parts', () => {
  test("a front cover gives the book's title, subtitle and art, and keeps its other words", async () => {
    const { manuscript, html, found } = await readBook(
      `\`\`\`metadata\ntitle: Draft 3\n\`\`\`\n${COVER}# Eels\nWet.`,
    );
    expect(manuscript.metadata).toMatchObject({ title: 'The Fen', subtitle: 'A wet guide' });
    expect(htmlOf(manuscript.cover)).toMatch(/src="ART".*The Fen.*A wet guide.*Homebrew.*Bring boots/);
    expect([html, found]).toEqual(['<h1 id="eels">Eels</h1><p>Wet.</p>', []]);
  });

  test('book.yaml wins, and still no word is lost', async () => {
    const named = await readBook(`${COVER}# Eels`, 'title: Marsh');
    expect(htmlOf(named.manuscript.cover)).toMatch(/Marsh.*The Fen/);
    expect((await readBook(`${COVER}# Eels`, 'cover: false')).html).toMatch(/The Fen.*Bring boots/);
  });

  test('a back cover ends the text, and gives its art', async () => {
    const { manuscript, html } = await readBrew(
      `Wet.\n\\page\n{{backCover}}\n# Go in\nIf you dare.\n\n${HERON}{position:absolute}`,
    );
    expect(html).toMatch(/box-title">Go in<\/p><p>If you dare.<\/p><\/div>$/);
    expect(manuscript.furniture.back).toMatch(/^assets/);
  });

  test.each([
    '{{partCover}}\n# Part 1\n## Fish\nAll wet.',
    "<div class='partpage'>\n\n# Part 1\n##### Fish\nAll wet.\n</div>",
  ])('a part has a page, with its chapters under it: %j', async (part) => {
    const { manuscript } = await readBook(`${part}\n\\page\n## Eels\nLong.\n\\page\n# Pike\nMean.`, BREW);
    expect(manuscript.chapters.map(({ kind, title }) => `${kind} ${title}`)).toEqual([
      'part Part 1: Fish',
      'chapter Eels',
      'chapter Pike',
    ]);
    expect(htmlOf(manuscript.chapters[0].nodes)).toMatch(/part-page.*All wet/);
    expect(manuscript.outline).toMatchObject([{ children: [{ title: 'Eels' }, { title: 'Pike' }] }]);
  });
});

describe('chapters', () => {
  const chaptersIn = async (text) =>
    (await readBook(text, BREW)).manuscript.chapters.map(({ title, runsOn }) =>
      runsOn ? `+${title}` : title,
    );

  test('a chapter starts a page only after a long one', async () => {
    const text = `# A\n${prose(5)}\n\\page\n# B\n${prose(600)}\n\\page\n# C\n${prose(60)}`;
    expect(await chaptersIn(text)).toEqual(['A', '+B', 'C']);
  });

  test('the highest headings are chapters if they head enough', async () => {
    expect(await chaptersIn(`## A\n${prose(600)}\n\\page\n## B\n${prose(600)}`)).toEqual(['A', 'B']);
    expect(await chaptersIn('## A\nWet.\n## B\nCold.')).toEqual(['Fen']);
  });
});
