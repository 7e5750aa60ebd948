import type { Heading, Root } from 'mdast';
import type { Source } from '../book/files.js';
import { propertiesOf, textIn } from '../book/front-matter.js';
import { humanize } from '../locale/casing.js';
import { eachParent } from './dialects/dialect.js';

function titleFromName(path: string): string {
  const [file = '', folder] = path.split('/').reverse();
  const stem = file.replace(/\.\w+$/, '');
  const name = /^(readme|_?index)$/i.test(stem) ? (folder ?? 'introduction') : stem;
  const words = name.replace(/^\d+[-_. ]+(?=\D)/, '').replace(/^[A-Z_]{5,}$/, (loud) => loud.toLowerCase());
  // A name with spaces is already written as its author wants it.
  return words.includes(' ') ? words.replace(/^./, (first) => first.toUpperCase()) : humanize(words);
}

/** A file with no top heading takes its front matter's title, or the heading that it opens with, or its name. */
export function ensureTitle(tree: Root, { text, path }: Source): void {
  if (tree.children.some((node) => node.type === 'heading' && node.depth === 1)) return;
  const headings: Heading[] = [];
  let titled = false;
  eachParent(tree, (parent) => {
    if (parent.type === 'heading') headings.push(parent);
    titled ||= parent.children.some((node) => node.type === 'html' && /<h1[\s>]/i.test(node.value));
  });
  if (titled || headings.some(({ depth }) => depth === 1)) return;
  const title = textIn(propertiesOf(text), 'title');
  const first = tree.children.find(({ type }) => !/^(yaml|toml)$/.test(type));
  const leads =
    first?.type === 'heading' && headings.every((other) => other === first || other.depth > first.depth);
  if (leads && !title) first.depth = 1;
  else
    tree.children.unshift({
      type: 'heading',
      depth: 1,
      children: [{ type: 'text', value: title || titleFromName(path) }],
    });
}
