import { describe, expect, test } from 'vitest';
import { callout, readChapter } from '../support/chapter.js';

const fence = (name, text, marks = '```') => `${marks}${name}\n${text}\n${marks}`;
const wordsIn = (html) =>
  html
    .replace(/<\/(p|h\d)>/g, '|')
    .replace(/<[^>]+>/g, '')
    .replaceAll(' |', '|');
const task = (words, ticked) =>
  `<li class="task-list-item"><input type="checkbox"${ticked ? ' checked' : ''} disabled>${words}</li>`;

test.each([
  'Rule #1 and room #12',
  'Paint it #fff',
  '#a0522d',
  'The #goblin runs, as C# does.',
  'Ask in #rules-help',
  'It costs $5 and $10, or $5/$10, 5$ or 10$, US$4 and A$ 6. Inns are $, $$ or $$$.',
  'Use std::vector (std::map), at odds of 3::1',
  'Under <% of them',
])('prints as typed: %s', async (text) => {
  expect(await readChapter(text)).toMatchObject({ html: `<p>${text}</p>`, found: [] });
});

test.each([
  ['#fen #beast/small\n\nText', '<p>Text</p>'],
  ['Eels bite. #fen', '<p>Eels bite.</p>'],
  ['Eels bite #beast/small', '<p>Eels bite</p>'],
  ['Eels.\n**Tags**:: #fen, #beast\nMore.', '<p>Eels.<br>More.</p>'],
  ['Eels.\n\n## Tags\n\n- #fen\n- #beast', '<p>Eels.</p>'],
  ['## Eels #beast/small', '<h2 id="eels">Eels</h2>'],
  ['> [!info]-\n> Tags: #fen\n\nText', '<p>Text</p>'],
  ['\\#fen and `#fen`', '<p>#fen and <code>#fen</code></p>'],
  [
    '- [/] Row\n- [-] Bail\n- [ ]',
    `<ul class="contains-task-list">${task(' Row', 1)}${task(' Bail', 1)}${task('')}</ul>`,
  ],
  ['- [-] Worse\n- [A] First', '<ul><li>[-] Worse</li><li>[A] First</li></ul>'],
  ['`dice: 2d6` `dice: 1d4+1|avg|nodice` `dice-mod: 2d8*10`', '<p>2d6 1d4+1 2d8 × 10</p>'],
  ['`dice: 1d20+2|text(Dodge)`', '<p>Dodge (1d20+2)</p>'],
  ['`dice: 2[[Harm^ouch]]|Kind`', '<p>2 × <a href="#ouch">Harm</a></p>'],
  ['`=SUM(A1)` and `= 5`', '<p><code>=SUM(A1)</code> and <code>= 5</code></p>'],
  ['`= this.file.name`', '<p>a</p>'],
  [
    'range:: far\n**Cost**:: 2\n**Kind:: fire**',
    '<p><strong>Range:</strong> far<br><strong>Cost:</strong> 2<br><strong>Kind:</strong> fire</p>',
  ],
  [
    'An eel [bite:: [[Harm]]] of (size:: 3 (big)) feet',
    '<p>An eel <strong>bite:</strong> <a href="#harm">Harm</a> of 3 (big) feet</p>',
  ],
  [
    fence('ad-tip', `title: Go *slow*\ncollapse: open\n\nOne\n\n${fence('ad-note', 'Two')}`, '````'),
    callout('tip', 'Go <em>slow</em>', `<p>One</p>${callout('note', 'Note', '<p>Two</p>')}`),
  ],
  ['> [!tip]- Out\n> > [!note]+ In\n> > Deep', callout('tip', 'Out', callout('note', 'In', '<p>Deep</p>'))],
  ['> [!tip] Eel\n> Small\n> ---\n> Wet', callout('tip', 'Eel', '<p>Small</p><hr><p>Wet</p>')],
  [
    '> [!tip] Eel\n> Level 1\n> **Hit**: 2',
    callout('tip', 'Eel', '<p>Level 1<br><strong>Hit</strong>: 2</p>'),
  ],
  [
    '> [!tip] Eel\n> This sentence was wrapped by an editor, and so it goes\n> on here.\n> So does this.',
    callout(
      'tip',
      'Eel',
      '<p>This sentence was wrapped by an editor, and so it goes on here. So does this.</p>',
    ),
  ],
  ['[**Bite**:: 2] [**Tags**:: #fen #eel]', '<p><strong>Bite:</strong> 2 </p>'],
  ['*Wet{ .blue }*', '<p><em class="blue">Wet</em></p>'],
  ['One.\nTwo.', '<p>One. Two.</p>'],
  [
    '![[map.svg|The fen|right|300]]',
    expect.stringMatching(/^<figure [^>]*width:300px[^>]*data-place="right"><img src="MAP" alt="The fen"/),
  ],
  ['![left](map.svg)', '<p><img src="MAP" alt="left"></p>'],
  [`%%\n\n${fence('dataview', 'LIST')}\n\n${fence('statblock', ': [')}\n\n%%`, ''],
])('reads %s', async (text, html) => {
  expect(await readChapter(text)).toMatchObject({ html, found: [] });
});

test.each([
  [`> ${fence('dataview', 'LIST').replaceAll('\n', '\n> ')}\n\n${fence('dataview', 'LIST')}`, '', '3:3'],
  ['Level `$= dv.current().level`', '<p>Level </p>', '3:7'],
  ['`= this.missing`', '', '3:1'],
  ['Roll `dice: d6!2`', '<p>Roll <code>d6!2</code></p>', '3:6'],
  ['`dice: 3d6>4`', '<p><code>3d6>4</code></p>', '3:1'],
  ['`dice: 1d66`', '<p><code>1d66</code></p>', '3:1'],
  ['Made <% tp.date.now() %>.', '<p>Made .</p>', '3:6'],
  ['So $a_1 * b_2$ and $$x$$', '<p>So $a_1 * b_2$ and $$x$$</p>', '3:4'],
  [fence('mermaid', 'pie'), '<pre><code class="language-mermaid">pie </code></pre>', '3:1'],
])('reports %s', async (text, html, place) => {
  expect(await readChapter(text)).toMatchObject({ html, found: [`${place} other-dialect`] });
});

test('a note keeps its lines, and prints its own properties', async () => {
  const head = 'aliases: [Eel]\nkinds: [wet, "*long*"]';
  const { html } = await readChapter('One.\nIt is `= this.kinds`.', { head });
  expect(html).toBe('<p>One.<br>It is wet, <em>long</em>.</p>');
});

test('a table that is headed by a roll is proofread as a roll table', async () => {
  const { found } = await readChapter(
    '| `dice: 1d6` | Catch |\n|-|-|\n| 1-2 | Eel |\n| 4-5 | Pike |\n| 6 | Boot |',
  );
  expect(found.join()).toContain('roll-gap');
});

test.each([
  ['| a |\n|-|\n| b |', 'table'],
  ['- a\n- b', 'ul'],
  ['> a', 'blockquote'],
  ['> [!tip] a\n> b', 'div'],
])('a ^name below %s names the whole block', async (block, tag) => {
  const plain = await readChapter(block);
  for (const gap of ['\n', '\n\n']) {
    const { html, found } = await readChapter(`${block}${gap}^sky\n\n[[#^sky]]`);
    expect(html).toMatch(new RegExp(`^<${tag} [^>]*id="sky"`));
    expect(html.replace(' id="sky"', '')).toBe(`${plain.html}<p><a href="#sky">sky</a></p>`);
    expect(found).toEqual([]);
  }
});

describe('a statblock', () => {
  const read = (yaml, head) => readChapter(fence('statblock', yaml), { head });

  test("takes the plugin's usual fields", async () => {
    const { html, found } = await read(`layout: Basic 5e Layout
image: [[map.svg]]
name: Bog Eel
size: Small
type: beast
ac: :value{of=armor}
hit_dice: 2d6
stats: [8, 14, 10, 2, 11, 4]
saves:
  - dex: 4
traits:
  - name: Slick
    desc: See [[Harm#Scars|scars]], and *run*.
actions:
  - [Bite, "Deals \`dice: 1d4\`."]`);
    expect(found).toEqual([]);
    expect(wordsIn(html).split('|')).toEqual([
      'Bog Eel',
      'Small · beast',
      'AC 3 Hit dice 2d6',
      'Str 8 Dex 14 Con 10 Int 2 Wis 11 Cha 4',
      'Saves Dex +4',
      'Slick. See scars, and run.',
      'Actions',
      'Bite. Deals 1d4.',
      '',
    ]);
    expect(html).toMatch(
      /^<div class="box entry short"><h2 class="entry-name".*<img src="MAP" alt="Bog Eel"/,
    );
  });

  test("takes any game's fields, and abilities within abilities", async () => {
    const { html } = await read(
      'Name: Reed Witch\nGrudgeRank: 4\nEmpty:\nHexes:\n- name: Mire\n  cost: 2\n  desc: Sink.\n  twists:\n  - name: Deep\n    desc: Drown.',
    );
    expect(wordsIn(html)).toBe('Reed Witch|Grudge Rank 4|Hexes|Mire. Cost 2. Sink.|Deep. Drown.|');
    expect(html).toContain('<div class="sub-abilities">');
  });

  test('is proofread at the places in its YAML', async () => {
    const yaml =
      'name: Eel\ntraits:\n  - name: Bite\n    desc: "A \\"nip\\" for 9 (2d6) damage"\n  - desc: >\n      Long\n      and [[Nowhere]]';
    const { found } = await readChapter(`> ${fence('statblock', yaml).replaceAll('\n', '\n> ')}`);
    expect(found.toSorted()).toEqual(['10:13 dead-link', '7:28 wrong-average']);
  });

  test('that is broken is reported, and keeps every word', async () => {
    const { html, found } = await read('name: Eel\ndesc: Hit: hard');
    expect(found).toEqual(['5:7 other-dialect']);
    expect(html).toContain('name: Eel desc: Hit: hard');
  });

  test.each(['monster', 'creature', 'extends'])('reports a %s that is elsewhere', async (key) => {
    const { html, found } = await read(`${key}: Pike\nhp: 9`);
    expect(wordsIn(html)).toBe('Pike|HP 9|');
    expect(found).toEqual([`4:${key.length + 3} other-dialect`]);
  });

  test('may be the front matter', async () => {
    const head = 'statblock: true\ntags: [fen]\nname: Pike\nhp: 4';
    expect(wordsIn((await readChapter('Text', { head })).html)).toBe('Pike|HP 4|Text|');
    const { html, found } = await read('monster: Pike\nhp: 9', head);
    expect([wordsIn(html), found]).toEqual(['Pike|HP 9|', []]);
  });
});
