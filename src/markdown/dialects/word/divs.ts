import { element } from '../../nodes.js';
import { at, type Dialect } from '../dialect.js';
import { calloutOf } from '../obsidian/callouts.js';
import { replacePairs } from '../text/pairs.js';
import { propertiesIn } from './attributes.js';

/** pandoc's `::: {.wide}` … `:::`, and `::: warning`, which VuePress has too. */
export const divs: Dialect = {
  cue: /:::[ {]/,
  apply: (tree) =>
    replacePairs(tree, {
      opens: ({ kind }) => (kind === 'divStart' ? 'div' : undefined),
      closes: ({ kind }) => (kind === 'divEnd' ? 'div' : undefined),
      make(opener, inside) {
        const [, kind, title] = /^:+ +(\w+) *(.*?)[ :]*$/.exec(opener.value) ?? [];
        const made = kind
          ? calloutOf(kind, title ? [{ type: 'text', value: title }] : undefined, inside)
          : element('div', propertiesIn(opener.value), inside);
        return [at(opener, made)];
      },
    }),
};
