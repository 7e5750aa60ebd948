import type { Nodes, RootContent } from 'mdast';
import { plain } from '../../nodes.js';
import type { Marker } from '../../parse/markers.js';
import { at, type Dialect, type DialectContext } from '../dialect.js';
import { calloutOf } from '../obsidian/callouts.js';
import { replacePairs } from '../text/pairs.js';
import { propertyReader } from '../text/properties.js';
import { replaceAndPrune } from '../text/remove.js';

const isTag = (node: Nodes): node is Marker => node.type === 'marker' && /^site(Line|Tag)$/.test(node.kind);

/** The first word of a Liquid tag or a shortcode. One that ends a block opens with a slash. */
const nameOf = (marker: Marker): string =>
  (isTag(marker) && /^\{(?:%|\{[<%])-?\s*(\/?[\w-]+)/.exec(marker.value)?.[1]?.replace(/^end(?=.)/, '/')) ||
  '';

const optionOf = ({ value }: Marker, names: string): string | undefined =>
  new RegExp(`\\b(?:${names})="([^"]*)"`).exec(value)?.[1];

const BOX = /^(hint|notice|alert|callout|admonition|details|expand|tab|note|tip|warning)$/;

function boxFor(opener: Marker, inside: RootContent[]): RootContent[] {
  const name = nameOf(opener);
  if (name === 'comment') return [];
  const kind = optionOf(opener, 'style|type|color') ?? /\w +"?(\w+)"? *[%>]/.exec(opener.value)?.[1] ?? name;
  const title = optionOf(opener, 'title');
  return [at(opener, calloutOf(kind.replace(/\W/g, ''), title ? [plain(title)] : undefined, inside))];
}

function mdBook(node: Marker, { notUnderstood }: DialectContext): RootContent | [] {
  const file = /^\{\{ *#include +([^\s:}]+\.(?:md|markdown)) *\}\}\s*$/i.exec(node.value)?.[1];
  if (file && node.kind === 'siteLine')
    return at(node, { type: 'leafDirective', name: 'include', attributes: { file }, children: [] });
  const hint =
    'only {{#include file.md}} works, for a whole Markdown file and on a line of its own; paste any other text here';
  notUnderstood(node, 'mdbook', `mdBook's ${node.value.trim().slice(0, 60)} is left out`, hint);
  return [];
}

/** Liquid's tags, as Jekyll and GitBook use them, Hugo's shortcodes, and mdBook's `{{#include}}`. */
export const siteTags: Dialect = {
  cue: /\{[{%]/,
  apply(tree, context) {
    const property = propertyReader(tree, context);
    replacePairs(tree, {
      opens(marker) {
        const name = nameOf(marker);
        return name === 'comment' || (BOX.test(name) && marker.kind === 'siteLine') ? `/${name}` : undefined;
      },
      closes: nameOf,
      make: boxFor,
    });
    let isRaw = false;
    replaceAndPrune(tree, (node) => {
      if (!isTag(node)) return undefined;
      const name = nameOf(node);
      if (/^\/?raw$/.test(name)) isRaw = name === 'raw';
      else if (isRaw) return undefined;
      if (/^\/?(raw|tabs)$/.test(name)) return [];
      if (/^\{\{ *#/.test(node.value)) return mdBook(node, context);
      const shown = node.value.trim().slice(0, 60);
      if (/^\{(%|\{[<%])/.test(node.value)) {
        const hint =
          'type what the site shows here; for another file use ::include, and for a box :::sidebar';
        const message = `only the site can run ${shown}, so the tag is left out, and any words that it encloses are printed`;
        context.notUnderstood(node, `tag ${name.replace('/', '')}`, message, hint);
        return [];
      }
      const words = property(/^\{\{-? *page\.([\w-]+) *-?\}\}$/.exec(node.value)?.[1] ?? '');
      const hint = 'type the words, or keep them in rules.yaml and write :value{of=name}';
      if (!words)
        context.notUnderstood(
          node,
          'site-value',
          `only the site knows ${shown}, so it is printed as typed`,
          hint,
        );
      return words;
    });
  },
};
