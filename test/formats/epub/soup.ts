import fc from 'fast-check';
import { htmlTagNames } from 'html-tag-names';

/** These hide what follows them, in a browser too. */
const SWALLOWING =
  /^(script|style|template|plaintext|svg|math|select|frameset|title|textarea|xmp|iframe|no\w+)$/;
const COMMON =
  'a b p div li ul ol dl dt dd h2 table caption tr td th thead tfoot figure figcaption ruby rt pre'.split(
    ' ',
  );
const ATTRIBUTES = [
  '',
  '',
  'id="a b"',
  'id=1',
  'align=x',
  'href="#1"',
  'href="http://["',
  'rowspan=9',
  'value=2',
  'role=note',
  'style="a:{"',
];

const tag = fc.oneof(
  fc.constantFrom(...COMMON),
  fc.constantFrom(...htmlTagNames.filter((name) => !SWALLOWING.test(name))),
);
const piece = fc.oneof(
  {
    weight: 3,
    arbitrary: fc.tuple(tag, fc.constantFrom(...ATTRIBUTES)).map((parts) => `<${parts.join(' ')}>`),
  },
  { weight: 1, arbitrary: tag.map((name) => `</${name}>`) },
  { weight: 2, arbitrary: fc.constant(' @ ') },
);

/** Chapters of tags at random, among numbered words: w0, w1 and so on. */
export function soup(chapters, seed) {
  let words = 0;
  const texts = fc
    .sample(fc.array(piece, { minLength: 25, maxLength: 25 }), { seed, numRuns: chapters })
    .map((pieces, index) => [
      `soup${index}.md`,
      `# Soup\n\n<div>${pieces.join('').replaceAll('@', () => `w${words++}`)}<br>\n`,
    ]);
  return { files: Object.fromEntries(texts), words };
}
