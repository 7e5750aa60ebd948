import { describe, expect, test } from 'vitest';
import { readBook, readBrew } from './read.js';

const SCORES = '| STR | DEX |\n|:-:|:-:|\n| 9 | 14 |';

describe('what a brew becomes', () => {
  test.each([
    ['{{note\n##### Eels\nThey bite.\n}}', /box sidebar.*box-title">Eels<\/p><p>They bite/],
    ['{{descriptive\nMist rises.\n}}', /box read-aloud.*<p>Mist rises/],
    ["<div class='descriptive'>\n<h5>Mist</h5>\nIt *rises*.\n</div>", /read-aloud.*title">Mist.*<em>rises/],
    ['> ##### Eels\n> They bite.', /box sidebar.*box-title">Eels/],
    ['{{quote\nWet.\n\n{{attribution Ann}}\n}}', /<blockquote><p>Wet.*class="attribution">Ann/],
    ['A {{pen,#ink big {{ red}} eel}}.', /^<p>A <span id="ink" class="pen">big red eel<\/span>.<\/p>$/],
    ['*Eel*{font-weight:bold} {hp}', /<span style="font-weight:bold"><em>Eel<\/em><\/span> \{hp\}/],
    ['### Eels\n{text-align:center,#fish}', /^<h3 id="fish" style="text-align:center">Eels<\/h3>$/],
    ['**Eel** :: a fish\nPike :: another', /^<dl.*<strong>Eel<\/strong> <\/dt><dd>a fish.*Pike.*<\/dl>$/],
    ['Eel\n::a fish\n::a pie', /<dt>Eel <\/dt><dd>a fish<\/dd><dd>a pie<\/dd>/],
    ['One.\n:::\nTwo.\n::\nThree.', /^<p>One.<\/p><p>Two.<\/p><p>Three.<\/p>$/],
    [':-: Middle', /^<p style="text-align:center">Middle<\/p>$/],
    ['1^st^ H^^2^^O:>x', /1<sup>st<\/sup> H<sub>2<\/sub>O\u00a0x/],
    [':df_d20_17: :gi_broadsword: :fas_check:', /rp-symbol-die.*rp-symbol-icon.*✓/],
    ['`{{a b}} $[x] ^y^`\n\n```\n\\page\n}}\n```', /<code>\{\{a b\}\} \$\[x\] \^y\^<.*\\page \}\}/],
    ['___\n- **Hit Dice:** d8', /^<ul class="brew-lines">/],
    [
      'Eels.\n{{pageNumber 1}}\n{{footnote Part 1 | Fen}}\n<div class="pageNumber">1</div>',
      /^<p>Eels.<\/p>$/,
    ],
    ['{{toc\n# Contents\n- [{{ Eels}}{{ 2}}](#p2)\n}}\nEels.', /^<p>Eels.<\/p>$/],
    ['See [eels](#p2).\n\\page\n## Eels', /href="#p2".*id="p2"/],
    ['##### Fish\n| A | B |\n|--30%--|-|\n| x | y |\nAfter.', /<caption>Fish<.*<\/table><p>After/],
    [
      '| Level | Slots ||\n| ^| 1st | 2nd |\n|-|-|-|\n| 1 | 2 | 0 |',
      /<thead><tr><th rowspan="2".*Level<\/th><th colspan="2".*Slots.*<tr>.*1st.*2nd.*<\/thead>/,
    ],
    [`{{classTable,frame,wide\n##### Eeler\n${SCORES}\n}}`, /^<table[^>]*data-place="top"/],
  ])('%j', async (text, expected) => {
    const { html, found } = await readBrew(text);
    expect(html).toMatch(expected);
    expect(found).toEqual([]);
  });

  test.each([
    `{{monster,frame\n## Eel\n*Small beast*\n___\n**AC** :: 12\n___\n${SCORES}\n___\n### Actions\n***Bite.*** Ow.\n}}`,
    `___\n> ## Eel\n> *Small beast*\n> ___\n> - **AC** 12\n> ___\n${SCORES.replace(/^/gm, '>')}\n> ___\n> ### Actions\n> ***Bite.*** Ow.`,
  ])('a stat block: %j', async (text) => {
    const { html } = await readBrew(text);
    expect(html).toMatch(
      /^<div class="box entry.*entry-name[^>]*>Eel<.*entry-label">AC ?<\/strong> +12.*stat-label">DEX.*stat-value">14.*entry-section">Actions.*Ow.<\/p><\/div>$/,
    );
    expect(html).not.toMatch(/<hr|<table|<li/);
  });

  test('the renderer decides what a quote and two bars are', async () => {
    const text = '# Fen\n\n> Wet.\n\n| a | b |\n|-|-|\n| x ||';
    const read = async (renderer) =>
      (await readBook(`\`\`\`metadata\nrenderer: ${renderer}\n\`\`\`\n${text}`)).html;
    expect(await read('V3')).toMatch(/^<h1.*<blockquote>.*colspan="2"/);
    expect(await read('legacy')).toMatch(/^<h1.*sidebar.*<td>x<\/td><td><\/td>/);
  });
});

describe('reflow', () => {
  test.each([
    ['The eel slips\n\n{{pageNumber 1}}\n\\page\n\naway.', '<p>The eel slips away.</p>'],
    ['It swims to the\n```\n```\nGreat Fen.', '<p>It swims to the Great Fen.</p>'],
    ['It moves 5 ft.\n\\columnbreak\nand bites.', '<p>It moves 5 ft. and bites.</p>'],
    ['It bites.\n\\pagebreakNum\nThen it hides.', '<p>It bites.</p><p>Then it hides.</p>'],
    ['It wraps<br>round art,<br>And ends.\n\\pagebreakNum', '<p>It wraps round art,<br> And ends.</p>'],
    ['- one\n\\page\n- two', '<ul><li>one</li><li>two</li></ul>'],
    ['- a long\n\\page\neel', '<ul><li>a long eel</li></ul>'],
  ])('%j', async (text, html) => {
    expect(await readBrew(text)).toMatchObject({ html, found: [] });
  });
});

describe('variables', () => {
  test.each([
    ['$[x]\n\n[x]: one\n\n$[x]\n\n[x]: *two*\n\n$[x]', '<p><em>two</em></p><p>one</p><p><em>two</em></p>'],
    ['$[n](4) $[n * 2 + 1] $[floor(n / 3)] $[n / 8]', '<p>4 9 1 0.5</p>'],
    ['[n]: 14\n\n$[toRomans(n)] $[signed(n)] $[toCharLower(n)]', '<p>XIV +14 n</p>'],
    ['[a]: $[b] eel\n[b]: big\n\nA $[a].', '<p>A big eel.</p>'],
    [
      '[map]: https://example.com/\n\n[map] [it][map] [no]',
      expect.stringMatching(/com\/">map<.*com\/">it<\/a> \[no\]/),
    ],
    ['[ac]: :value{of=armor}\n\nAC $[ac].', expect.stringMatching(/^<p>AC <span[^>]*>3<\/span>.<\/p>$/)],
  ])('%j', async (text, html) => {
    expect(await readBrew(text)).toMatchObject({ html, found: [] });
  });

  test('those that grow without bound stop, with a warning', async () => {
    const doubling = Array.from({ length: 50 }, (_, n) => `[v${n + 1}]: $[v${n}] $[v${n}]`).join('\n');
    const { html, diagnostics } = await readBrew(`[v0]: eel\n${doubling}\n\n$[v50]`);
    expect(html.length).toBeLessThan(1_100_000);
    expect(diagnostics[0].message).toContain('limit');
  });
});

describe('messages give the place in the brew', () => {
  test.each([
    ['{{note\nEels.\n\n## Next', ['3:1 other-dialect']],
    ['Eels.\n}}\n\n}}', ['4:1 other-dialect']],
    ['A $[nothing] $[d6]', ['3:3 other-dialect']],
    ['[a]: $[a]\n\n$[a]', ['3:6 other-dialect']],
    ['<style>p { color: red }</style>\n<style></style>', ['3:1 other-dialect']],
    ['A {{color:white pale}} {{color:red eel}}', ['3:3 other-dialect']],
    ['A :ei_no_such_thing:', ['3:3 other-dialect']],
    ['{{index\n- Eels, 3\n}}', ['3:1 other-dialect']],
    ['{{monster\n## Eel\n**HP** :: 12 (2d8 + 9)\n}}', ['5:11 wrong-average']],
    ['[eel]: A very long eel\n\n$[eel] has 12 (2d8 + 9) hp.', ['5:12 wrong-average']],
    ['{{note\n**AC** :: :is[4]{of=armor}\n}}', ['4:11 stale-value']],
    [
      '{{wide\n| d4 | Fish |\n|-|-|\n| 1-2 | Eel |\n| 2-4 | Pike |\n}}',
      [expect.stringMatching(/^7:\d roll-overlap/)],
    ],
    [
      '{{wide\n<!-- rulepress-ignore roll-gap -->\n| d6 | Fish |\n|-|-|\n| 1-2 | Eel |\n| 4-6 | Pike |\n}}',
      [],
    ],
    ['{{note\n<!-- rulepress-ignore wrong-average -->\n**HP** :: 12 (2d8 + 9)\n}}', []],
    ['<!-- rulepress-ignore other-dialect -->\n<style></style>\n\nEels.', []],
    [`${'{{a\n'.repeat(70)}Eel\n${'}}\n'.repeat(70)}`, ['67:1 limit']],
  ])('%j', async (text, expected) => {
    expect((await readBrew(text)).found).toEqual(expected);
  });
});

describe("Rulepress's own syntax", () => {
  test('blocks, leaves and options are not taken for a brew’s', async () => {
    const text =
      ':::sidebar[Eels]\nOne.\n:\nTwo :die[3]{sides=8}.\n:::\n\n::pagebreak\n\n![Heron](heron.svg){.right}';
    const { html, found } = await readBrew(text);
    expect(html).toMatch(/sidebar.*One.*rp-symbol-die.*page-break.*data-place="right"/);
    expect(found).toEqual([]);
  });

  test('an edition leaves out its secrets', async () => {
    const text = '{{note\nA door:only[ and a key]{edition=gm}.\n:::only{edition=gm}\nThe vicar.\n:::\n}}';
    const { html, found } = await readBrew(text, 'editions: { gm: {}, player: {} }');
    expect(html).toMatch(/sidebar[^>]*><p>A door.<\/p><\/div>$/);
    expect(found).toEqual([]);
  });

  test('a gap that closes a secret early is reported', async () => {
    const text = ':::only{edition=gm}\nThe vicar.\n:::\nHe did it.\n:::';
    expect((await readBrew(text, 'editions: { gm: {}, player: {} }')).found).toEqual(['7:1 bad-directive']);
  });

  test('quotes curl across a span and a break', async () => {
    const { html } = await readBrew('"{{ Eels}} are\n\\page\nwet."', 'smart-punctuation: true');
    expect(html).toBe('<p>“Eels are wet.”</p>');
  });
});
