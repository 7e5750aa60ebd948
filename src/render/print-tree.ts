import type { Element, ElementContent, Properties } from 'hast';
import { classesOf, eachElement, hasClass, isElement, wordsOf } from '../html/elements.js';
import { hyphenatorFor } from '../locale/hyphenation.js';
import { isKind } from '../markdown/meaning.js';
import { ICON_PICTURE } from './symbols/pictures.js';

const BLOCKS = /^(p|h[1-6]|li|table|pre|div|img|figure|svg|blockquote|details|dl|section)$/;
// In a table, a word that may break would let its column shrink to a syllable.
const KEPT_WHOLE = /^(h[1-6]|table|pre|code|kbd|samp|svg|style|summary|figcaption|dt)$/;

/** Authors often title a table or list with a bold line. */
const isBoldTitle = ({ tagName, children }: Element): boolean =>
  tagName === 'p' && children.length === 1 && isElement(children[0], 'strong', 'b');

const isInLine = (node: Element): boolean => isKind(node, 'symbol') || hasClass(node, ICON_PICTURE);

/** Chromium splits three lines into two and one, whatever `widows` says. Moving a tall block would leave a hole. */
function isFewLines(node: Element): boolean {
  if (!isElement(node, 'p', 'li') || wordsOf(node).length >= 220) return false;
  let lines = 1;
  eachElement(node, (inner) => {
    const { tagName } = inner;
    if (/^(br|li|tr)$/.test(tagName)) lines++;
    else if (/^(img|svg)$/.test(tagName) && !isInLine(inner)) lines = Number.POSITIVE_INFINITY;
  });
  return lines <= 6;
}

/** Whether a paragraph is all that stands between a heading and a table, or ends in a colon just above one. */
function leadsToTable(nodes: readonly ElementContent[], index: number): boolean {
  const near = (from: number, to: number): Element[] =>
    nodes.slice(Math.max(0, from), to).filter((node) => isElement(node));
  const [next] = near(index + 1, index + 3);
  if (!next || next.properties.dataPlace || !(next.tagName === 'table' || isBoldTitle(next))) return false;
  return (
    /^h[2-6]$/.test(near(index - 2, index).at(-1)?.tagName ?? '') ||
    wordsOf(nodes[index] as Element).endsWith(':')
  );
}

/**
 * A copy of the text whose blocks carry their source line, less `lineOffset`, so that a fault on the page can be traced.
 * Given a language, its long words may break.
 */
export function forPrint(
  nodes: readonly ElementContent[],
  language?: string,
  lineOffset = 0,
): ElementContent[] {
  const printed = nodes
    .filter((node) => node.type === 'text' || node.type === 'element')
    .filter((node) => node.type === 'text' || !isKind(node, 'page-stand-in'));
  return printed.map((node, index) => {
    if (node.type === 'text')
      return language ? { ...node, value: hyphenatorFor(language)(node.value) } : node;
    const line = BLOCKS.test(node.tagName) && !isInLine(node) ? node.position?.start.line : undefined;
    const properties: Properties = line
      ? { ...node.properties, dataLine: line - lineOffset }
      : { ...node.properties };
    if (isBoldTitle(node)) properties.className = [...classesOf(node), 'bold-title'];
    else if (isFewLines(node))
      properties.className = [
        ...classesOf(node),
        'few-lines',
        ...(leadsToTable(printed, index) ? ['leads-in'] : []),
      ];
    const whole =
      !language || KEPT_WHOLE.test(node.tagName) || classesOf(node).some((name) => /-title$/.test(name));
    const children = forPrint(
      node.children,
      whole ? undefined : String(node.properties.lang ?? language),
      lineOffset,
    );
    return { ...node, properties, children };
  });
}
