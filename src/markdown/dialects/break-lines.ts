import { element } from '../nodes.js';
import { at, type Dialect, isMarker, replaceNodes } from './dialect.js';

/** The Homebrewery's `\page` and `\column`, each on a line of its own. */
export const breakLines: Dialect = {
  cue: /\\(page|column|newpage)/,
  apply: (tree) =>
    replaceNodes(tree, (node) =>
      isMarker(node, 'breakLine')
        ? at(
            node,
            element('div', {
              className: [node.value.startsWith('\\column') ? 'column-break' : 'page-break'],
            }),
          )
        : undefined,
    ),
};
