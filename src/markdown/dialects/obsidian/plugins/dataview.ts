import { plain } from '../../../nodes.js';
import { at, type Dialect } from '../../dialect.js';
import { propertyReader } from '../../text/properties.js';
import { replaceAndPrune } from '../../text/remove.js';

/** Not every piece of code that opens with "=": a book may show a spreadsheet's formula. */
const QUERY = /^\$=\s*\S|^=(?!=).*(?:\bthis\.|\[\[.*\]\]\.|\bdate\((?:today|now)\))/s;
const PROPERTY = /^=\s*this\.([\p{L}\d_-]+|file\.name)\s*$/u;

/** Dataview's queries within a line. One that only names a property of its own note prints that. */
export const inlineQueries: Dialect = {
  cue: /`\s?\$?=/,
  apply(tree, context) {
    const property = propertyReader(tree, context);
    replaceAndPrune(tree, (node) => {
      if (node.type !== 'inlineCode' || !QUERY.test(node.value)) return undefined;
      const name = PROPERTY.exec(node.value)?.[1];
      if (name === 'file.name') return at(node, plain(context.path.replace(/^.*\/|\.\w+$/g, '')));
      const words = name && property(name);
      if (words) return words;
      const message = name
        ? `this note has no property "${name}" for Dataview to print, so nothing is printed`
        : 'this Dataview query is left out, since a book cannot run it';
      context.notUnderstood(node, 'inline-query', message, 'type the words that it should show');
      return [];
    });
  },
};
