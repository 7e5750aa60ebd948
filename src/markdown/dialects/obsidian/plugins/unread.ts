import { type Dialect, isMarker } from '../../dialect.js';
import { replaceAndPrune } from '../../text/remove.js';

const PICTURE = 'save it as a picture, and show that';
const RESULT = 'type the list or table that it shows, or keep such data in a spreadsheet and use ::table';

/** A fence that holds only instructions is left out. One that holds the author's words is printed. */
const FENCES: [names: RegExp, isLeftOut: boolean, hint: string][] = [
  [/^(dataview(js)?|datacore\w*|query|tasks|base|yaml:dbfolder|folder-overview)$/, true, RESULT],
  [/^(leaflet|zoommap|excalidraw|compressed-json)$/, true, PICTURE],
  [
    /^(button|meta-bind[\w-]*|js-engine|table-of-contents|toc)$/,
    true,
    'remove it, or put it between %% and %%',
  ],
  [/^(mermaid|plantuml|chart|tikz|math|timeline[\w-]*|chronos)$/, false, PICTURE],
  [
    /^(encounter(-table)?|columns?|col(-md)?|tabs|itemcard|spellcard|pf2e-stats)$/,
    false,
    'write it as a list, a table or a :::sidebar',
  ],
];

/** Fences that only a plugin can draw. */
export const pluginFences: Dialect = {
  cue: /```|~~~/,
  apply: (tree, { notUnderstood }) =>
    replaceAndPrune(tree, (node) => {
      const name = (node.type === 'code' && node.lang?.toLowerCase()) || '';
      const [, isLeftOut, hint] = (name && FENCES.find(([names]) => names.test(name))) || [];
      if (!hint) return undefined;
      const result = isLeftOut ? 'left out' : 'printed as typed';
      notUnderstood(node, name, `this ${name} block needs another program, so it is ${result}`, hint);
      return isLeftOut ? [] : undefined;
    }),
};

/** Templater's `<% tags %>`, which it fills in when a note is made from the template. */
export const templaterTags: Dialect = {
  cue: /<%/,
  apply: (tree, { notUnderstood }) =>
    replaceAndPrune(tree, (node) => {
      if (!isMarker(node, 'templater')) return undefined;
      const hint =
        'if this note is a template, leave it out of the book; if not, type the words in its place';
      const isWhole = node.value.endsWith('%>');
      notUnderstood(
        node,
        `templater-${isWhole}`,
        `this Templater tag is ${isWhole ? 'left out' : 'printed as typed'}`,
        hint,
      );
      return isWhole ? [] : undefined;
    }),
};
