import { type Dialect, isMarker, replaceNodes } from './dialect.js';

/** TeX between dollar signs, from Obsidian, GitHub and pandoc. */
export const maths: Dialect = {
  cue: /\$/,
  apply: (tree, { notUnderstood }) =>
    replaceNodes(tree, (node) => {
      const hint = 'use plain signs, as in 2 × level or x², or a picture; for a dollar sign, write \\$';
      if (isMarker(node, 'maths')) notUnderstood(node, 'maths', 'this maths is printed as typed', hint);
      return undefined;
    }),
};
