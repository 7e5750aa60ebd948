// A browser leaves `::first-letter` out of a PDF's tags and parts it from its word. So in print the large letter is a
// generated copy, and the real one stays in its word, unseen: base.css has the rules.
import type { Element } from 'hast';
import { toString as textOf } from 'hast-util-to-string';
import { h } from 'hastscript';
import { addClass, childElements, eachElement, isElement, wordsOf } from '../html/elements.js';
import type { Chapter } from './manuscript/chapters.js';
import { parseCss } from './styles/css.js';

/** The characters that it takes to run round a letter of two lines, and one of three, in a wide column. */
const [TWO_LINES, THREE_LINES] = [100, 180];
/** A capital with its accents, but not the first of an abbreviation such as "GM" or "D6". */
const CAPITAL = /^\p{Lu}\p{M}*(?=[\p{Ll}\s'’,])/u;
const STYLES_OPENING = /:first-(letter|line)|h1\s*\+\s*p\b/i;

/** Whether a book's own CSS already gives its opening paragraphs a look, which a drop capital might spoil. */
export function stylesOpenings(sheets: readonly string[], chapters: readonly Chapter[]): boolean {
  const all = [...sheets];
  eachElement({ type: 'root', children: chapters.flatMap(({ nodes }) => nodes) }, (node) => {
    if (node.tagName === 'style') all.push(textOf(node));
  });
  let found = false;
  for (const css of all.filter((text) => STYLES_OPENING.test(text)))
    parseCss(css).walkRules(STYLES_OPENING, ({ selector }) => {
      found ||= !/\.(drop-cap|entry-)/.test(selector);
    });
  return found;
}

const holdsPicture = (node: Element): boolean =>
  childElements(node).some((child) => child.tagName === 'img' || holdsPicture(child));

/** A picture, a motto or a float may stand between the title and the text. */
const isPreamble = (node: Element): boolean =>
  /^(figure|img|blockquote|style)$/.test(node.tagName) ||
  node.properties.dataPlace !== undefined ||
  (node.tagName === 'p' && wordsOf(node) === '');

function openingOf({ nodes }: Chapter): Element | undefined {
  const blocks = nodes.filter((node) => isElement(node));
  const title = blocks.findIndex(({ tagName }) => tagName === 'h1');
  const first = title < 0 ? undefined : blocks.slice(title + 1).find((node) => !isPreamble(node));
  if (first?.tagName !== 'p' || first.properties.className || first.properties.align) return undefined;
  return wordsOf(first).length >= TWO_LINES && !holdsPicture(first) ? first : undefined;
}

/** Puts a span round the capital that `parent` starts with, and gives that letter. */
function wrapCapital(parent: Element): string | undefined {
  const [first] = parent.children;
  if (isElement(first, 'em', 'strong', 'span')) return wrapCapital(first);
  const letter = first?.type === 'text' ? CAPITAL.exec(first.value)?.[0] : undefined;
  if (first?.type !== 'text' || !letter) return undefined;
  const rest = { ...first, value: first.value.slice(letter.length) };
  parent.children.splice(0, 1, h('span.drop-letter', letter), rest);
  return letter;
}

/** Marks the first paragraph of each chapter, if it is long enough and starts with a word. */
export function markDropCapitals(chapters: readonly Chapter[]): void {
  for (const chapter of chapters) {
    const paragraph = chapter.kind === 'chapter' ? openingOf(chapter) : undefined;
    const letter = paragraph && wrapCapital(paragraph);
    if (!paragraph || !letter) continue;
    addClass(paragraph, 'drop-cap');
    if (wordsOf(paragraph).length < THREE_LINES) addClass(paragraph, 'drop-cap-small');
    paragraph.properties.dataLetter = letter;
  }
}
