import { plain } from '../nodes.js';
import { at, type Dialect, isMarker, replaceNodes } from './dialect.js';

/** `![Map](old map.png)`, which strict Markdown prints as typed because of the space, or a caption in curly quotes. */
export const spacedLinks: Dialect = {
  cue: /\]\([^\s()]+ /,
  apply: (tree) =>
    replaceNodes(tree, (node) => {
      if (!isMarker(node, 'spacedLink')) return undefined;
      const [, picture, label = '', target = '', title] =
        /^(!?)\[(.*?)\]\((.*?)(?:\s+["“”](.*)["“”])?\)$/.exec(node.value) ?? [];
      const url = target.replaceAll(' ', '%20');
      return at(
        node,
        picture
          ? { type: 'image', url, title, alt: label }
          : { type: 'link', url, title, children: [plain(label)] },
      );
    }),
};
