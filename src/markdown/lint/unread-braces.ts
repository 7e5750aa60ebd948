import type { Rule } from './rule.js';

const PLACE = String.raw`\b(?:top|bottom|left|right|bleed|spread|full-?page|width|height|float|position)\b`;
const SHAPES = [
  // A picture leaves two breaks in the prose.
  [
    new RegExp(String.raw`(?<=\0\0\s{0,9})\{(?=[^{}\0]{0,200}${PLACE})[^{}\0]*\}`, 'gi'),
    'write them as in ![A heron](heron.png){.right width=40%}',
  ],
  [/\{\s*art\s*[=:][^{}\0]{0,300}\}/gi, "end a chapter's title with them, as in # The Fen {art=art/fen.jpg}"],
] as const;

/** Braces that were meant to place something, and that Markdown took for words. */
export const unreadBraces: Rule = {
  code: 'unplaced',
  find: ({ prose }) =>
    SHAPES.flatMap(([shape, hint]) =>
      [...prose.text.matchAll(shape)].map(({ 0: typed, index }) => ({
        place: prose.placeAt(index, typed.length),
        message: `${typed} is not understood, and is printed as typed`,
        hint,
      })),
    ),
};
