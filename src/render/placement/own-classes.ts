import type { Element, Nodes } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { classesOf, eachElement } from '../../html/elements.js';
import type { RenderContext } from '../context.js';
import { parseCss } from '../styles/css.js';
import type { Theme } from '../styles/styles.js';

export type IsStyled = (node: Element, name: string) => boolean;

/** What stands round the text in one medium or another. */
const AROUND_TEXT = /^(print|book|web|chapter|front|handout|columns-\d|start-\w+)$/;

const classesIn = (selector: string): string[] => selector.match(/(?<=\.)[\w-]+/g) ?? [];

/** The built-in sheets among them use none of the classes that are asked about. */
export function ownSheets({ own, sheets }: Theme, { template, templateNames }: RenderContext): string[] {
  const names = new Set(templateNames().filter((name) => name.endsWith('.css')));
  return [...(own ? [own] : []), ...sheets, ...[...names].map(template)].map(({ text }) => text);
}

/** Those that could match something in `trees`. A rule for a sheet's parts says nothing about a chapter. */
function selectorsFor(sheets: readonly string[], trees: readonly Nodes[]): string[] {
  const [css, used] = [[...sheets], new Set<string>()];
  for (const tree of trees)
    eachElement(tree, (node) => {
      if (node.tagName === 'style') css.push(textOf(node));
      for (const name of classesOf(node)) used.add(name);
    });
  const selectors: string[] = [];
  for (const sheet of css) parseCss(sheet).walkRules((rule) => void selectors.push(...rule.selectors));
  const isPresent = (name: string): boolean => used.has(name) || AROUND_TEXT.test(name);
  return selectors.filter((selector) => selector.includes('(') || classesIn(selector).every(isPresent));
}

/** Tells whether the book's own CSS styles a class of an element. */
export function ownStyles(sheets: readonly string[], trees: readonly Nodes[]): IsStyled {
  let compounds: string[] | undefined;
  return (node, name) => {
    compounds ??= selectorsFor(sheets, trees).flatMap((selector) => selector.split(/[\s>+~]+/));
    return compounds.some((compound) => {
      const [tag = node.tagName] = /^[a-z]\w*/.exec(compound) ?? [];
      return tag === node.tagName && classesIn(compound).includes(name);
    });
  };
}
