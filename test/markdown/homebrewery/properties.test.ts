import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wordsOf } from '../../../src/html/elements.js';
import { parseFile } from '../../../src/markdown/parse/parse-file.js';
import { toHtmlTree } from '../../../src/markdown/to-html.js';

/** Each @ becomes a word that is used nowhere else. */
const PIECES = [
  ...['@ @', '@.', '# @', '## @', '##### @', '- @', '1. @', '> @', '> ## @', '___', '', '', ':', ':::'],
  ...[
    '{{note',
    '{{descriptive',
    '{{monster,wide',
    '{{wide',
    '{{classTable,wide',
    '{{artist',
    '{{quote',
    '}}',
    '}}',
  ],
  ...['\\page', '\\column', '> \\column', '```\n```', '{{pageNumber 1}}', '<br>', '{color:red}', ':-: @'],
  ...[
    '{{frontCover}}',
    '{{partCover}}',
    '{{backCover}}',
    '{{insideCover}}',
    '{{banner @}}',
    '@ {{pen *@*}} @',
  ],
  ...['**@** :: @', ':: @', '- @ :: @', '@ ^@^', '$[x](@)', "<div class='wide'>", '</div>', '<span>@</span>'],
  ...['| @ | @ ||\n| @ ^| @ | @ |\n|-|-|-|\n| @ | @ | @ |\n| @ ^| @ ||', '@ | @\n-|-\n@ | @'],
  '![](a.png){position:absolute,top:0}',
];

const parse = (text) => parseFile({ path: 'a.md', file: 'a.md', text, dialect: 'homebrewery' });
const nodesIn = (node) => [node, ...(node.children ?? []).flatMap(nodesIn)];

test('no word is lost, no markup prints, and each word knows its place', () => {
  const brews = fc.array(fc.constantFrom(...PIECES), { maxLength: 25, size: 'max' });
  fc.assert(
    fc.property(brews, (pieces) => {
      let count = 0;
      const text = pieces.join('\n').replaceAll('@', () => `w${++count}x`);
      const { tree } = parse(text);
      const printed = wordsOf(toHtmlTree(tree));
      expect(new Set(printed.match(/w\d+x/g)).size).toBe(count);
      expect(printed).not.toMatch(/[{}|^\\$<\ufdd4]|::/);
      expect(nodesIn(tree).filter(({ type }) => type.startsWith('brew'))).toEqual([]);
      for (const { type, value, position } of nodesIn(tree))
        if (type === 'text' && position)
          for (const word of value.match(/w\d+x/g) ?? [])
            expect(text.slice(position.start.offset, position.end.offset)).toContain(word);
    }),
    { seed: 7, numRuns: Number(process.env.RUNS ?? 150) },
  );
});
