import { offsetOf } from '../../../diagnostics/lines.js';
import { addProperties, type Dialect, eachParent } from '../dialect.js';

const SIZE = /^(\d+)(x\d+)?$/;
/** The words by which Obsidian's themes place and crop a picture. */
const OPTION =
  /^(left|right|cent(er|re)|ctr|float-(left|right)|inline?|cover|banner|portrait|circle|round|border|clear|invert|no-?float|[hw](micro|tiny|small|s-med|m-sm|med|m-tl|tall|full))$/i;

/** Obsidian's `![Map|right|300](map.png)`. A height is dropped, so that a narrow column cannot distort the picture. */
export const pictureSizes: Dialect = {
  cue: /!\[/,
  apply: (tree, { lines }) =>
    eachParent(tree, ({ children }) => {
      for (const node of children) {
        if (node.type !== 'image' && node.type !== 'imageReference') continue;
        const isEmbed = lines.text.startsWith('![[', offsetOf(node));
        const parts = (node.alt ?? '').split('|');
        const words = parts.filter((part, index) => {
          const [size, options] = [SIZE.exec(part.trim()), part.trim().split(/\s+/)];
          if (index === 0 && (size || !(isEmbed || parts.length > 1))) return true;
          if (size) addProperties(node, { width: Number(size[1]) });
          if (!options.every((option) => OPTION.test(option))) return !size;
          const side = /left|right/i.exec(part)?.[0].toLowerCase();
          if (side) addProperties(node, { className: [side] });
          return false;
        });
        if (words.length < parts.length) node.alt = words.join('|');
      }
    }),
};
