import fc from 'fast-check';
import { toString as textOf } from 'mdast-util-to-string';
import { expect, test } from 'vitest';
import { parseFile } from '../../src/markdown/parse/parse-file.js';

const RUNS = { seed: 11, numRuns: 400 };
const parse = (text) => parseFile({ path: 'a.md', file: 'a.md', text: `# A\n\n${text}\n` });
const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];

/** Each W stands for a word that must be printed. */
const phrase = fc.constantFrom(
  ...[
    'W',
    '*W*',
    '[W]{.underline}',
    '[W:: W]',
    '(k:: W)',
    'W^st^',
    '\\[W',
    '&amp; W',
    'W. #a/b',
    'the #W ran',
  ],
  ...['`dice: d6|text(W)`', '$W_1$', '{% if a %}W', '[W]({% link a.md %})', '<% a %> W', '[', ']', '"W"'],
);
const line = fc.array(phrase, { minLength: 1, maxLength: 3 }).map((parts) => `W ${parts.join(' ')}`);
const shape = fc.constantFrom(
  ...['L\nL', 'W:: L', '- [/] L\n^id', '## **L** {#a&b}', 'L\n:   L\n\n    L', '> [!tip]- L\n> L\n> ---'],
  ...[
    '::: {.a}\nL\n:::',
    '!!! note\n    L\n\n    L',
    '{% hint %}\nL\n{% endhint %}',
    '```ad-tip\ntitle: L\nL\n```',
  ],
  ...['```statblock\nname: W\nt:\n- name: W\n  desc: |\n    L\n    L\n```', '```statblock\nname: L\n```'],
);
const block = fc.tuple(shape, line, fc.boolean()).map(([typed, words, isQuoted]) => {
  const text = typed.replaceAll('L', () => words);
  return isQuoted ? text.replace(/^/gm, '> ') : text;
});
const manuscript = fc.array(block, { minLength: 1, maxLength: 3 }).map((blocks) => {
  let count = 0;
  return blocks.join('\n\n').replaceAll('W', () => `Z${count++}z`);
});

test('no word is lost, and each is on the line where it was typed', () => {
  fc.assert(
    fc.property(manuscript, (typed) => {
      const { tree, text } = parse(typed);
      expect(textOf(tree).match(/Z\d+z/g)).toEqual(typed.match(/Z\d+z/g));
      for (const { type, value, position } of nodesIn(tree)) {
        expect(type).not.toBe('marker');
        if (type !== 'text' || !position) continue;
        const source = text.slice(position.start.offset, position.end.offset);
        for (const word of value.match(/Z\d+z/g) ?? []) expect(source).toContain(word);
      }
    }),
    RUNS,
  );
});

test.each(['#a ', '$a ', '{% a ', '{{ a ', '<% ', 'a:: ', '(a:: ', 'a^b', '{#a ', '-- ', '{{< '])(
  'a long line of "%s" is read in good time',
  (piece) => {
    const start = performance.now();
    expect(parse(`x ${piece.repeat(10_000)}`).tree.type).toBe('root');
    expect(performance.now() - start).toBeLessThan(5_000);
  },
);
