import { offsetOf } from '../../../diagnostics/lines.js';
import { at, type Dialect, isMarker, replaceNodes } from '../dialect.js';
import { excerptAt } from '../text/offsets.js';
import { wordsFor } from '../text/properties.js';
import { readerFor } from '../text/read.js';

const ROOT = /\{\{-? *site\.(?:base)?url *-?\}\}/g;
const PATH =
  /\{%-? *link +([^\s%]+) *-?%\}|\{\{-? *["']([^"'\n]*)["'] *\| *(?:relative_url|absolute_url|prepend: *site\.baseurl) *-?\}\}/g;
const HUGO_PATH = /\{\{[<%] *(?:rel)?ref +"([^"\n]*)" *[>%]\}\}/g;

/** Jekyll gives a path from the top of the site, which is the book's folder. */
const plainAddresses = (text: string): string =>
  text
    .replace(PATH, (_, file?: string, path?: string) => `/${(file ?? path ?? '').replace(/^\//, '')}`)
    .replace(HUGO_PATH, '$1')
    .replace(new RegExp(`(?:${ROOT.source})+/*`, 'g'), '/');

/** Addresses that a site's generator works out, such as `{% link rules.md %}`. */
export const siteAddresses: Dialect = {
  cue: /\{[{%]/,
  apply(tree, context) {
    const read = readerFor(tree, context);
    replaceNodes(tree, (node) => {
      if (node.type === 'html') node.value = plainAddresses(node.value);
      if ('url' in node) node.url = plainAddresses(node.url);
      if (!isMarker(node, 'siteLink')) return undefined;
      const [, picture, label = '', target = '', title] =
        /^(!?)\[(.*)\]\((.*?)(?: "([^"{}]*)")?\)$/.exec(node.value) ?? [];
      const url = plainAddresses(target).trim();
      const from = offsetOf(node) + 1;
      const children = picture
        ? []
        : wordsFor(excerptAt(label, context.lines, from, from + label.length), read);
      if (/\{[{%]/.test(url)) {
        const message = 'only the site can work out this address, so just its words are printed';
        context.notUnderstood(
          node,
          'site-address',
          message,
          "give the file's path, or a full https:// address",
        );
        return picture ? at(node, { type: 'text', value: label }) : children;
      }
      return at(
        node,
        picture ? { type: 'image', url, title, alt: label } : { type: 'link', url, title, children },
      );
    });
  },
};
