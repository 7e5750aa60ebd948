import type { Root } from 'mdast';
import { at, type Dialect, replaceNodes } from '../../dialect.js';
import { contentOf, excerptFrom } from '../../text/offsets.js';
import { wordsFor } from '../../text/properties.js';
import { readerFor } from '../../text/read.js';
import { calloutOf } from '../callouts.js';

const SETTING = /(title|collapse|icon|color):[ \t]*(.*)(?:\n|$)/dgy;

/** The Admonition plugin's `ad-note` fence, which may open with settings and hold other such fences. */
export const admonitions: Dialect = {
  cue: /(```|~~~) *ad-/,
  apply(tree, context) {
    const read = readerFor(tree, context);
    const convert = (root: Root): Root => {
      replaceNodes(root, (node) => {
        const kind = node.type === 'code' && /^ad-([\w-]+)$/.exec(node.lang ?? '')?.[1];
        if (node.type !== 'code' || !kind) return undefined;
        const content = contentOf(node, context.lines);
        const settings = [...content.text.matchAll(SETTING)];
        const title = settings.find(([, name]) => name === 'title')?.indices?.[2];
        const body = read(excerptFrom(content, settings.map(([typed]) => typed).join('').length));
        const words = title && (title[0] < title[1] ? wordsFor(excerptFrom(content, ...title), read) : []);
        return at(node, calloutOf(kind, words, convert({ type: 'root', children: body }).children));
      });
      return root;
    };
    convert(tree);
  },
};
