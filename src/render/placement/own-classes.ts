import type { Element, Nodes } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { classesOf, eachElement } from '../../html/elements.js';
import { parseCss } from '../styles/css.js';

/** What stands round a chapter's text in print or on the web. */
const AROUND_TEXT = /^(print|book|web|chapter|front|columns-\d|start-\w+)$/;

const classesIn = (selector: string): string[] => selector.match(/(?<=\.)[\w-]+/g) ?? [];

/** Tells whether the book's own CSS styles a class of an element. A rule for something else, such as a sheet, does not count. */
export function ownStyles(
  sheets: readonly string[],
  trees: readonly Nodes[],
): (node: Element, name: string) => boolean {
  const [css, used] = [[...sheets], new Set<string>()];
  for (const tree of trees)
    eachElement(tree, (node) => {
      if (node.tagName === 'style') css.push(textOf(node));
      for (const name of classesOf(node)) used.add(name);
    });
  const selectors: string[] = [];
  for (const sheet of css) parseCss(sheet).walkRules((rule) => void selectors.push(...rule.selectors));
  const isPlain = (selector: string): boolean => !selector.includes('(');
  const live = selectors.filter(
    (selector) =>
      !isPlain(selector) || classesIn(selector).every((one) => used.has(one) || AROUND_TEXT.test(one)),
  );
  return (node, name) =>
    live.some((selector) =>
      selector.split(/[\s>+~]+/).some((compound) => {
        const [tag = node.tagName] = /^[a-z]\w*/.exec(compound) ?? [];
        return tag === node.tagName && classesIn(compound).includes(name);
      }),
    );
}
