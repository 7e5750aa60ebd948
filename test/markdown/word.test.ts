import sharp from 'sharp';
import { expect, test } from 'vitest';
import { callout, readChapter } from '../support/chapter.js';

test.each(['x^2+y^2 and 2^3^4, d4~d6~d8', '[a] {b} [c]{d}', 'Then a) row or b) sail'])(
  'prints as typed: %s',
  async (text) => {
    expect(await readChapter(text)).toMatchObject({ html: `<p>${text}</p>`, found: [] });
  },
);

const BOATS = '<h2 id="boats">Boats</h2>';

test.each([
  [
    '## **Oars & Poles** {#1.-oars-&-(poles)}\n\n[Go](#1.-oars-&-\\(poles\\))',
    '<h2 id="1-oars--poles">Oars & Poles</h2><p><a href="#1-oars--poles">Go</a></p>',
  ],
  ['## Boats {-}', BOATS],
  ['## &nbsp;\n\n##\n\n## Boats', BOATS],
  ['##  {#gap}\n\n[Go](#gap)', '<span id="gap"></span><p><a href="#gap">Go</a></p>'],
  ['1\\. Not \\- a \\+2 list\\!', '<p>1. Not - a +2 list!</p>'],
  [
    '[a *b*\n\\[c]{.underline} [d]{.smallcaps} [[e]{.mark}](#scars)',
    '<p><u>a <em>b</em> [c</u> <span class="smallcaps">d</span> <a href="#scars"><mark>e</mark></a></p>',
  ],
  ['[a]{custom-style="Key Word" dir="rtl"}', '<p><span class="style-key-word" dir="rtl">a</span></p>'],
  [
    '[]{#_heading=h.x1}Here [Go](#_heading=h.x1)',
    /^<p><span id="([^"]+)"><\/span>Here <a href="#\1">Go<\/a><\/p>$/,
  ],
  ['1^st^ H~2~O ~~no~~', '<p>1<sup>st</sup> H<sub>2</sub>O <del>no</del></p>'],
  [
    '::: {.wide}\n- a\n\n::: warning\nb\n:::\n:::',
    `<div class="wide"><ul><li>a</li></ul>${callout('warning', 'Warning', '<p>b</p>')}</div>`,
  ],
  ['```{=html}\n<hr>\n```\n\na`<br>`{=html}b', '<hr><p>a<br>b</p>'],
  [
    'Oars\n\n| | |\n|-|-|\n| a | b |\n\n: Oars',
    /^<p class="list-title"><strong>Oars<\/strong><\/p><table class="short"><tbody>/,
  ],
  [
    'Beam\n\n:   How *wide*.\n\n    More.\n\nKeel\n: One\n: Two',
    '<dl><dt>Beam</dt><dd><p>How <em>wide</em>.</p><p>More.</p></dd><dt>Keel</dt><dd><p>One</p></dd><dd><p>Two</p></dd></dl>',
  ],
  ['a.  Row\n    hard\nb.  Sail', '<p>a.  Row hard<br>b.  Sail</p>'],
  ['![Fen](map.svg){width="2.0in" height="1.0in"}', /style="width:2in;aspect-ratio:2"/],
  ['**Contents**\n\n[**Boats\t1**](#boats)\n\n[Scars\t2](#scars)\n\n## Boats', BOATS],
  [
    '## Inhalt {#x .TOC-Heading}\n\n[Boats\n[1](#boats)](#boats)\n\n[Scars [2](#_Toc1)](#_Toc1)\n\n## Boats',
    BOATS,
  ],
  ['[Boats 1](#boats)\n\n> [Scars 2](#scars)\n\n## Boats', BOATS],
  ['## Contents\n\nBoats ..... 1\nScars ..... 2\n\n## Boats', BOATS],
  ['[Deck 1](#deck-1)\n\n[Deck 2](#deck-2)\n\n## Deck 1\n\n## Deck 2', /^<p><a href="#deck-1">Deck 1/],
  ['Oar\t1\nSail\t2', /Oar\t1 Sail\t2/],
])('reads %s', async (text, expected) => {
  const { html, found } = await readChapter(text);
  expect(html).toEqual(typeof expected === 'string' ? expected : expect.stringMatching(expected));
  expect(found).toEqual([]);
});

test.each([
  '  d6    Catch\n  ----- -------\n  1     Eel',
  'Text\n+----+-----+\n| d6 | Eel |\n+====+=====+',
  '  -------------\n  ----- -------\n  1     Eel\n\n  2     Pike\n  -------------',
])('a drawn table is reported, with the command that mends it: %s', async (text) => {
  const { diagnostics } = await readChapter(text);
  expect(diagnostics).toMatchObject([
    { line: 4, code: 'other-dialect', hint: expect.stringContaining('pandoc "a.md"') },
  ]);
});

test('raw code for another format is reported', async () => {
  expect(await readChapter('```{=openxml}\n<w:br/>\n```')).toMatchObject({
    html: '',
    found: ['3:1 other-dialect'],
  });
});

test("embedded pictures do not count towards a file's size, but its text does", async () => {
  const create = { width: 1400, height: 1100, channels: 3, background: 'teal' };
  const data = (await sharp({ create }).png({ compressionLevel: 0 }).toBuffer()).toString('base64');
  expect(data.length).toBeGreaterThan(5 * 2 ** 20);
  expect(
    await readChapter(`![Fen][image1]\n\n[image1]: <data:image/png;base64,${data}>\n\n[[Nowhere]]`),
  ).toMatchObject({
    html: expect.stringMatching(/^<p><img src="MAP" alt="Fen"><\/p>/),
    found: ['7:1 dead-link'],
  });
  const { found } = await readChapter('Text', { files: { 'harm.md': data } });
  expect(found.join()).toContain('limit');
});
