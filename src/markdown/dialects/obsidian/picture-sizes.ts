import { addProperties, type Dialect, eachParent } from '../dialect.js';

/** Obsidian's `![Map|300](map.png)`. A height is dropped, so that a narrow column cannot distort the picture. */
export const pictureSizes: Dialect = {
  cue: /!\[/,
  apply: (tree) =>
    eachParent(tree, ({ children }) => {
      for (const node of children) {
        if (node.type !== 'image' && node.type !== 'imageReference') continue;
        const size = /\|\s*(\d+)(x\d+)?$/.exec(node.alt ?? '');
        if (!size) continue;
        node.alt = node.alt?.slice(0, size.index);
        addProperties(node, { width: Number(size[1]) });
      }
    }),
};
