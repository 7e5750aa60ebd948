// Google Docs puts each picture in the text, as megabytes that the parser would read a letter at a time.
import type { Nodes } from 'mdast';
import { EMBEDDED_PICTURE } from '../../book/files.js';

const STAND_IN = /\ufdd5(\d+)\ufdd5/g;

/** The text without the pictures' data, and a way to put that back in the tree. Each ends its line, so nothing moves. */
export function withoutPictureData(text: string): { text: string; restore(tree: Nodes): void } {
  const data: string[] = [];
  const filled = (short: string): string => short.replace(STAND_IN, (typed, index) => data[index] ?? typed);
  const restore = (node: Nodes): void => {
    if (data.length === 0) return;
    if (node.type === 'definition') node.url = filled(node.url);
    if ('value' in node) node.value = filled(node.value);
    if ('children' in node) node.children.forEach(restore);
  };
  return {
    text: text.replace(
      EMBEDDED_PICTURE,
      (_, lead: string, bytes: string) => `${lead}\ufdd5${data.push(bytes) - 1}\ufdd5`,
    ),
    restore,
  };
}
