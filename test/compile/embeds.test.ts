import fc from 'fast-check';
import { expect, test } from 'vitest';
import { notes, read } from './outline.js';

const SKY = '| d4 | Sky |\n|-|-|\n| 1-2 | Clear |\n| 3-4 | Hail |\n\n^sky\n';

test('a note is printed where it is embedded, under its name, and is no chapter', async () => {
  const book = await read({
    'Rules.md': '# Rules\n\n## Gear\n\nBefore.\n![[Rope]]\nAfter, see [[Rope]] and [[Rope#Knots]].',
    'kit/Rope.md': '---\ntags: [gear]\n---\nFifty feet.[^1]\n\n#### Knots\n\nBowline.\n\n[^1]: Hemp.',
  });
  expect(book.faults).toEqual([]);
  expect(book.headings).toEqual(['# Rules', '## Gear', '### Rope', '#### Knots']);
  expect(book.text).toMatch(/^Rules Gear Before\. Rope Fifty feet\.1 Knots Bowline\. After, see .*Hemp/);
  expect(book.targets.slice(0, 2)).toEqual(['3 Rope', '4 Knots']);
});

test.each([
  ['# ![[Rope]]', 'Fifty feet.\n\n## Knots', ['# Rope', '## Knots']],
  ['# ![[Rope]]', '# Rope\n\nFifty feet.\n\n## Knots', ['# Rope', '## Knots']],
  ['# A\n## ![[Rope#Knots]]', '## Knots\n\nFifty feet.\n\n### Bowline', ['# A', '## Knots', '### Bowline']],
  ['# A\n## Rope\n![[rope]]', '# Rope\n\nFifty feet.', ['# A', '## Rope']],
  ['# A\n> ![[Old vault/Things/Rope|cord]]', 'Fifty feet.', ['# A', '## Rope']],
])('%j gives no heading twice and no empty chapter', async (host, note, headings) => {
  const book = await read({ 'a.md': host, 'Rope.md': note });
  expect([book.faults, book.headings, book.text.match(/Fifty/g)]).toEqual([[], headings, ['Fifty']]);
});

test('a note of tables gives way when all of them are embedded', async () => {
  const book = await read({
    'Weather.md':
      '# Weather\n\n![[tables#^sky]]\n\nThe wind is ![[tables#^wind]] today. See [[tables#^sky]].',
    'tables.md': `# Tables\n\n## Sky\n\n${SKY}\nbitter ^wind`,
  });
  expect([book.faults, book.headings, book.targets]).toEqual([[], ['# Weather'], ['1 Weather']]);
  expect(book.text).toMatch(/^Weather d4 Sky 1-2 Clear 3-4 Hail The wind is bitter today\./);
});

test('a passage that moves leaves its page behind, and the rest of its note', async () => {
  const book = await read({
    'a.md': '# Screen\n\n![[b#Harm#Falls]]\n\n![[b#^two]]',
    'b.md':
      '# Fights\n\n## Falls\n\nNot this.\n\n## Harm\n\n### Falls\n\nOne die.\n\n### Fire\n\n1. Stop\n2. Drop ^two',
  });
  expect(book.faults).toEqual([]);
  expect(book.text).toMatch(
    /^Screen Falls One die\. Drop Fights Falls Not this\. Harm See Falls \(page ?\)\. Fire Stop Drop$/,
  );
  expect(book.targets).toEqual(['2 Falls']);
});

test('a listed chapter stays whole and in its place', async () => {
  const book = await read({
    'book.yaml': 'chapters: [b.md, a.md]',
    'a.md': '# A\n\n![[b]]\n\n![[b#^sky]]\n\n![[c]]',
    'b.md': `# B\n\nOnce.\n\n${SKY}`,
    'c.md': 'Unlisted.',
  });
  expect([book.faults, book.headings, book.targets]).toEqual([[], ['# B', '# A', '## C'], ['1 B']]);
  expect(book.text.match(/Once|Hail|Unlisted/g)).toEqual(['Once', 'Hail', 'Hail', 'Unlisted']);
});

test.each([
  { 'a.md': '![[a]]' },
  { 'a.md': '![[b]]', 'b.md': 'x\n\n![[a]]' },
  { 'a.md': '# A\n## X\n![[b#Y]]', 'b.md': '# B\n## Y\n![[a#X]]' },
  { 'book.yaml': 'chapters: [a.md, b.md]', 'a.md': '![[b]]', 'b.md': '![[a]]' },
])('embeds that lead round in a circle are an error: %j', async (files) => {
  const { diagnostics } = await read(files);
  expect(diagnostics[0]).toMatchObject({ severity: 'error', code: 'include-cycle' });
});

test('two notes may embed parts of each other', async () => {
  const book = await read({ 'a.md': '# A\nOne ^one\n\n![[b#^two]]', 'b.md': '# B\nTwo ^two\n\n![[a#^one]]' });
  expect([book.faults, book.text.match(/One|Two/g)]).toEqual([[], ['Two', 'One']]);
});

test('a fault is reported in the note that has it', async () => {
  const book = await read({
    'a.md': '# A\n\n![[b#Nowhere]]\n\n![[gone]]\n\n![[c]]',
    'b.md': 'Kept.',
    'c.md': '---\nx: 1\n---\n\nSee [[lost]].',
  });
  expect(book.faults).toEqual(['a.md:3 dead-link', 'a.md:5 dead-link', 'c.md:5 dead-link']);
  expect(book.text).toContain('Kept.');
});

test('an embed in a comment or in code takes nothing out of the book', async () => {
  const book = await read({ 'a.md': '# A\n\n%% ![[b]] %%\n\n`![[b]]` **![[b]]**', 'b.md': 'Kept.' });
  expect(book.headings).toEqual(['# A', '# B']);
});

test('a note that only another edition embeds is in no part of this one', async () => {
  const files = {
    'book.yaml': 'editions: { gm: {}, player: {} }',
    'a.md': '# A\n\n:::only{edition=gm}\n![[truth]]\n\n![[b#^rule]]\n:::',
    'b.md': '# B\n\nRoll low. ^rule\n\nOr not.',
    'truth.md': 'The vicar did it.',
  };
  const [gm, player] = await Promise.all(['gm', 'player'].map((edition) => read(files, { edition })));
  expect([player.faults, player.text]).toEqual([['a.md:6 may-reveal'], 'A B Roll low. Or not.']);
  expect(gm.text).toContain('The vicar did it.');
});

test('embeds that double at each step are refused', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 19 }, (_, n) => [`n${n}.md`, n < 18 ? `![[n${n + 1}]]\n\n![[n${n + 1}]]` : 'End.']),
  );
  expect((await read(files)).diagnostics[0].code).toBe('limit');
});

test('however notes embed each other, each paragraph is printed just once', async () => {
  // Each note is embedded at most once, by an earlier one: whole, by a section, by a block, or not at all.
  const plans = fc.array(fc.tuple(fc.nat(), fc.constantFrom(undefined, '', '#Part', '#^b')), {
    minLength: 2,
    maxLength: 6,
  });
  await fc.assert(
    fc.asyncProperty(plans, async (plan) => {
      const texts = plan.map((_, n) => [`Top${n}x`, `Block${n}x ^b`, `## Part\n\nPart${n}x`]);
      for (const [n, [by, anchor]] of plan.entries())
        if (n > 0 && anchor !== undefined) texts[by % n].splice(by % 2 ? 1 : 9, 0, `![[note${n}${anchor}]]`);
      const book = await read(Object.fromEntries(texts.map((text, n) => [`note${n}.md`, text.join('\n\n')])));
      expect(book.faults).toEqual([]);
      expect(book.text.match(/\w+\dx/g).sort()).toEqual(
        texts
          .join()
          .match(/\w+\dx/g)
          .sort(),
      );
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a passage can move between two sections of one chapter', async () => {
  const book = await read({
    ...notes('R', 10),
    'R/A.md': '![[B#Falls]]',
    'R/B.md': 'Harm.\n\n## Falls\n\nOne die.',
  });
  expect([book.faults, book.targets]).toEqual([[], ['3 Falls']]);
});

test('a secret passage can be embedded, and a secret note leaves no name behind', async () => {
  const files = {
    'book.yaml': 'editions: { gm: {}, player: {} }',
    'a.md': '# A\n\n:::only{edition=gm}\n![[b#Truth]]\n:::',
    'b.md': '# B\n\nKind.\n\n:::only{edition=gm}\n## Truth\n\nGuilty.\n:::',
    'Vicar did it.md': '---\ntags: [npc]\n---\n:::only{edition=gm}\nYes.\n:::\n\n#npc',
  };
  const [gm, player] = await Promise.all(['gm', 'player'].map((edition) => read(files, { edition })));
  expect([gm.faults, gm.text.match(/A Truth Guilty|Guilty/g)]).toEqual([[], ['A Truth Guilty']]);
  expect([player.faults, player.text]).toEqual([[], 'A B Kind.']);
});
