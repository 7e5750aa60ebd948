import { describe, expect, test } from 'vitest';
import { wordsOf } from '../../src/html/elements.js';
import { notes, prose, read } from './outline.js';

const tops = ({ headings }) => headings.filter((heading) => !heading.startsWith('##'));
const contentsOf = ({ manuscript }) => wordsOf({ type: 'root', children: manuscript.contents });

describe('folders', () => {
  test('many short notes are sections of a chapter for each folder', async () => {
    const book = await read({
      'Welcome.md': 'See [[Spells]], [[Bog-Rat#Attacks]] and [[Eel#Attacks]].',
      'Foes/Bog-Rat.md': '## Lair\n\nMud.\n\n## Attacks\n\nBite. See [[#Lair]].',
      'Foes/Wet/Eel.md': '# The Eel\n\n#### Lair\n\n#### Attacks\n\nShock. See [](#lair).',
      'Foes/Wet/Pike.md': '## Tactics\n\nLurks.',
      'Spells/Spells.md': 'Magic is rare.',
      ...notes('Spells', 10),
    });
    expect(book.faults).toEqual([]);
    expect(book.headings.slice(0, 13)).toEqual([
      '# Foes',
      '## Bog Rat',
      '### Lair',
      '### Attacks',
      '## Wet',
      '### The Eel',
      '#### Lair',
      '#### Attacks',
      '### Pike',
      '#### Tactics',
      '# Spells',
      '## Item 1',
      '## Item 2',
    ]);
    expect(tops(book)).toEqual(['# Foes', '# Spells', '# Welcome']);
    expect(book.targets).toEqual(['3 Lair', '7 Lair', '11 Spells', '4 Attacks', '8 Attacks']);
  });

  test('a fault is reported in its own note', async () => {
    const book = await read({ ...notes('A', 10), 'A/Item 4.md': 'One.\n\n:value{of=nothing}' });
    expect(book.faults).toEqual(['A/Item 4.md:3 unknown-name']);
  });

  test.each([
    ['a few files', { 'rules/a.md': '# A', 'rules/b.md': '# B' }, ['# A', '# B']],
    [
      'long files',
      notes('rules', 10, () => prose(600)),
      Array.from({ length: 10 }, (_, n) => `# Item ${n + 1}`),
    ],
    [
      'a page that lists its folder',
      { 'r/index.md': '# Rules\n- [A](a.md)', 'r/a.md': '# A' },
      ['part Rules', '# A'],
    ],
    ['folders in one folder', { ...notes('v/srd/A', 9), ...notes('v/srd/B', 9) }, ['# A', '# B']],
    ['notes in no folder', notes('.', 20), ['# Demo']],
    [
      'a very large folder',
      {
        ...notes('Foes/A', 30, () => prose(400)),
        ...notes('Foes/B', 30, () => prose(400)),
        ...notes('Gear', 9),
      },
      ['part Foes', '# A', '# B', '# Gear'],
    ],
    ['nav_order alone', { 'a.md': '# A', 'b.md': '---\nnav_order: 1\n---\n# B' }, ['# B', '# A']],
  ])('%s', async (_, files, expected) => {
    const book = await read(files);
    expect([book.faults, tops(book)]).toEqual([[], expected]);
  });

  test('a book that lists its chapters keeps them, whatever else its folder holds', async () => {
    const files = notes('A', 12, (n) => `---\nnav_order: ${n}\n---\nText.`);
    const listed = Object.keys(files).reverse();
    const book = await read({
      ...files,
      'SUMMARY.md': '- [One](<A/Item 1.md>)',
      'book.yaml': `chapters: [${listed}]`,
    });
    expect([book.faults, book.headings]).toEqual([[], listed.map((name) => `# ${name.slice(2, -3)}`)]);
  });

  test('a template is no chapter', async () => {
    const { diagnostics } = await read({ 'book.yaml': 'chapters: [foe.hbs]', 'foe.hbs': '{{name}}' });
    expect(diagnostics).toMatchObject([{ severity: 'error', hint: expect.stringContaining('::each') }]);
  });
});

describe('SUMMARY.md', () => {
  const SUMMARY = `# Summary

[Foreword](foreword.md)

- [Start](start.md)

# Playing

- [The *Moves*](rules/moves.md)
    - [Hide](rules/hide%20away.md)
        - [In Fog](./rules/fog.md#top)
- [Later]()
- [Gear]()
  * [Rope](rope.md)

---

[Credits](credits.md)
`;
  const files = (folder, summary = SUMMARY) =>
    Object.fromEntries(
      Object.entries({
        'SUMMARY.md': summary,
        'foreword.md': 'Hello.',
        'start.md': '# Starting\n\nSee [fog](rules/fog.md).',
        'rules/moves.md': 'Roll.',
        'rules/hide away.md': '# Hiding\n\n## Cover\n\nDuck.',
        'rules/fog.md': 'Easy.',
        'rope.md': 'Long.',
        'credits.md': 'Thanks.',
      }).map(([name, text]) => [folder + name, text]),
    );
  const HEADINGS = [
    'front Foreword',
    '# Starting',
    'part Playing',
    '# The Moves',
    '## Hiding',
    '### Cover',
    '### In Fog',
    '# Gear',
    '## Rope',
    '# Credits',
  ];

  test.each([
    ['as typed', SUMMARY],
    ['with tabs and Windows line ends', `\ufeff${SUMMARY.replaceAll('    ', '\t').replaceAll('\n', '\r\n')}`],
    [
      "with GitBook's headings and a comment",
      SUMMARY.replace('# Playing', '<!--\n- [Old](old.md)\n-->\n## Playing <a id="p"></a>'),
    ],
  ])('gives the order, the nesting and the parts: %s', async (_, summary) => {
    const book = await read(files('', summary));
    expect([book.faults, book.headings, book.targets]).toEqual([[], HEADINGS, ['7 In Fog']]);
    expect(book.manuscript.outline.map(({ title }) => title)).toEqual([
      'Foreword',
      'Starting',
      'Playing',
      'Credits',
    ]);
  });

  test('book.toml gives what book.yaml does not', async () => {
    const toml =
      '[book]\ntitle = "Moor"\nauthors = ["A. Writer", "B. Writer"]\nlanguage = "de"\nsrc = "text"';
    const book = await read({
      ...files('text/'),
      'book.toml': toml,
      'README.md': 'How to build.',
      'book.yaml': 'title: Fen',
    });
    expect([book.faults, book.headings]).toEqual([[], HEADINGS]);
    expect(book.manuscript.metadata).toMatchObject({
      title: 'Fen',
      authors: ['A. Writer', 'B. Writer'],
      language: 'de',
    });
  });

  test('what it lacks or leaves out is reported', async () => {
    const book = await read({
      ...files('', `${SUMMARY}- [Gone](gone.md)\n- [Shop](https://example.org)\nBy us.`),
      'old.md': 'Old.',
    });
    expect(book.faults).toEqual([
      'SUMMARY.md:19 missing-file',
      'SUMMARY.md:20 other-dialect',
      'SUMMARY.md:21 other-dialect',
      'old.md:1 unlisted-file',
    ]);
  });

  test('a chapter of that name is a chapter', async () => {
    const book = await read({
      'a.md': '# A',
      'summary.md': '# In Brief\n\nRoll low.\n\n- Hide.\n- [A](a.md)',
    });
    expect([book.faults, book.headings]).toEqual([[], ['# A', '# In Brief']]);
  });
});

describe('nav_order and parent', () => {
  const page = (settings, text = 'Words.') => `---\n${settings.replaceAll('; ', '\n')}\n---\n${text}`;

  test('give the order, the nesting and the parts', async () => {
    const book = await read({
      '_config.yml': 'title: Moor',
      'z.md': page('title: Home; nav_order: 1', 'See [rules](/rules/) and [old](/was/here).'),
      'rules.md': page(
        'title: Rules; nav_order: 10; has_children: true',
        '# Rules\n\n{:toc}\n\n- [Fights](a.md)',
      ),
      'gm.md': page('title: GM; nav_order: 2.5', 'For the GM.'),
      'y.md': page('title: Annex; nav_order: b'),
      'a.md': page('title: Fights; parent: Rules'),
      'b.md': page('title: Checks; parent: Rules'),
      'c.md': page('title: Start; parent: Rules; nav_order: 1'),
      'd.md': page('title: Fights; parent: GM'),
      'e.md': page('title: Morale; parent: Fights; grand_parent: GM; redirect_from: /was/here/'),
      'f.md': page('title: Harm; parent: Fights; grand_parent: Rules'),
    });
    expect([book.faults, book.manuscript.metadata.title]).toEqual([[], 'Moor']);
    expect(book.headings).toEqual([
      '# Home',
      '# GM',
      '## Fights',
      '### Morale',
      'part Rules',
      '# Start',
      '# Checks',
      '# Fights',
      '## Harm',
      '# Annex',
    ]);
    expect(book.targets).toEqual(['6 Start', '4 Morale']);
  });

  test('a page of many short pages is their chapter', async () => {
    const book = await read({
      'foes.md': page('title: Foes', ''),
      ...notes('x', 10, () => page('parent: Foes')),
    });
    expect([tops(book), book.headings.length]).toEqual([['# Foes'], 11]);
  });

  test('a hidden page, a missing parent and a circle are reported', async () => {
    const book = await read({
      'a.md': page('title: A; parent: B'),
      'b.md': page('title: B; parent: A'),
      'c.md': page('title: C; parent: Nobody'),
      'd.md': page('title: D; nav_exclude: true'),
      'e.md': page('title: E; parent: D'),
    });
    expect(book.headings).toEqual(['# A', '# B', '# C']);
    expect(book.faults).toEqual([
      'a.md:3 other-dialect',
      'b.md:3 other-dialect',
      'c.md:3 other-dialect',
      'd.md:3 unlisted-file',
    ]);
  });
});

describe('a book of one file', () => {
  const TEXT = '# Eins\n\n# Zwei';

  test.each([
    [
      `---\ntitle: Moorlicht\nlang: de\nauthor: Jo\n---\n${TEXT}`,
      { title: 'Moorlicht', language: 'de', authors: ['Jo'] },
    ],
    [`+++\ntitle = "Moorlicht"\n+++\n${TEXT}`, { title: 'Moorlicht', language: 'en' }],
    [`---\ntitle: 1999\nlang: not one\nbad: [\n---\n${TEXT}`, { title: '1999', language: 'en' }],
    [TEXT, { title: 'Salt Road' }],
    ['# Eins', { title: 'Eins' }],
  ])('%j', async (text, metadata) => {
    for (const within of ['', 'salt-road.md'])
      expect((await read({ 'salt-road.md': text }, {}, within)).manuscript.metadata).toMatchObject(metadata);
  });
});

describe('the contents', () => {
  const vault = { ...notes('Foes', 120), ...notes('Rules', 3) };

  test('of a small book do not list its bestiary, unless it asks', async () => {
    expect(contentsOf(await read(vault))).toBe('Contents Foes Rules Item 1 Item 2 Item 3');
    expect(contentsOf(await read({ ...vault, 'book.yaml': 'contents: 2' }))).toContain('Item 120');
  });

  test('of a book with few sections go a level deeper', async () => {
    const text = `---\ndialect: homebrewery\n---\n{{toc\n}}\n\n# Warden\n\n## Features\n\n### Grasp\n\n${prose(1400)}\n\n### Mark\n\n${prose(1400)}`;
    expect(contentsOf(await read({ 'a.md': text }))).toBe('Contents Warden Features Grasp Mark');
  });
});

test("a site's short chapters share pages, unless the book says otherwise", async () => {
  const sizes = [20, 900, 900, 20, 900];
  const files = {
    'SUMMARY.md': sizes.map((_, n) => `- [C${n}](${n}.md)`).join('\n'),
    ...Object.fromEntries(sizes.map((size, n) => [`${n}.md`, prose(size)])),
  };
  const runOn = async (more) =>
    (await read({ ...files, ...more })).manuscript.chapters.map(({ runsOn }) => Number(runsOn ?? 0));
  expect(await runOn()).toEqual([0, 1, 0, 1, 0]);
  expect(await runOn({ 'book.yaml': 'chapter-start: page' })).toEqual([0, 0, 0, 0, 0]);
});

test('what its own tool keeps from readers is left out, with a warning', async () => {
  const book = await read({
    '_config.yml': 'exclude: [notes/]',
    '.obsidian/templates.json': '{ "folder": "Forms" }',
    'a.md': '---\npublish: false\n---\n# A',
    'b.md': '---\ndraft: true\n---\n# B',
    'Forms/npc.md': '# Name',
    'notes/c.md': '# C',
  });
  expect(book.headings).toEqual(['# A']);
  expect(book.faults).toEqual([
    'b.md:1 unlisted-file',
    'Forms/npc.md:1 unlisted-file',
    'notes/c.md:1 unlisted-file',
  ]);
});

test("a summary's title stands over a file's first words, and a link may name a README as its site does", async () => {
  const book = await read({
    'SUMMARY.md': '- [Moves](moves/README.md)\n- [Gear](gear.md)',
    'moves/README.md': 'Roll.',
    'gear.md': 'In silver. See [moves](moves/index.html).\n\n# Weapons',
  });
  expect([book.faults, book.headings]).toEqual([[], ['# Moves', '# Gear', '## Weapons']]);
});

test("a site's small parts have no pages of their own", async () => {
  const site = (words) => read({ 'SUMMARY.md': '# Summary\n# Play\n- [A](a.md)', 'a.md': prose(words) });
  const labels = await Promise.all(
    [3000, 15_000].map(async (words) => (await site(words)).manuscript.chapters[0].isLabel),
  );
  expect(labels).toEqual([true, false]);
});
