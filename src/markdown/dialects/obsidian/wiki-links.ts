import type { RootContent } from 'mdast';
import { element, plain } from '../../nodes.js';
import { at, type Dialect, isMarker, replaceNodes } from '../dialect.js';

const PICTURE = /\.(png|jpe?g|gif|webp|avif|svg|bmp|tiff?)$/i;
/** Roll20 writes a roll in the same brackets. */
const ROLL = /^\[\[(\/r |\d*d\d+\s*([-+*/!k<>]|\]))/i;

function linkFor(typed: string): RootContent {
  const [target = '', ...parts] = typed
    .replace(/^!?\[\[|\]\]$/g, '')
    .split(/\\?\|/)
    .map((part) => part.trim());
  if (typed.startsWith('!') && PICTURE.test(target)) {
    const described = parts.some((part) => !/^\d+(x\d+)?$/.test(part));
    const alt = [...(described ? [] : [target.replace(/^.*\/|\.\w+$/g, '')]), ...parts].join('|');
    return { type: 'image', url: encodeURI(target), alt };
  }
  const names = target
    .replace(/\.md(?=#|$)/i, '')
    .replace(/^[^#]*\//, '')
    .split('#')
    .filter(Boolean);
  const label =
    parts.join('|') || names.filter((name) => name[0] !== '^').join(': ') || target.replace(/^#\^/, '');
  return element('a', {}, [plain(label)], { kind: 'link', to: target, isEmbed: typed.startsWith('!') });
}

/** Obsidian's `[[File#Heading|label]]`, `![[map.png]]` and `![[Note]]`. */
export const wikiLinks: Dialect = {
  cue: /\[\[/,
  apply: (tree) =>
    replaceNodes(tree, (node) =>
      isMarker(node, 'wikiLink') && !ROLL.test(node.value) && /[^\s![\]]/.test(node.value)
        ? at(node, linkFor(node.value))
        : undefined,
    ),
};
