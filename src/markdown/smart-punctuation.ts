import type { Nodes, Root, Text } from 'mdast';
import remarkSmartypants from 'remark-smartypants';
import { unified } from 'unified';
import { type Quotes, quotesOf } from '../locale/quotes.js';
import { baseOf } from '../locale/tags.js';

// Noncharacters stand for the quotes until each has been paired with its fellow.
const [OPEN, CLOSE, OPEN_INNER, CLOSE_INNER] = ['\ufdd0', '\ufdd1', '\ufdd2', '\ufdd3'] as const;
const MARK = /[\ufdd0-\ufdd3]/g;

/** Curls quotes as the language does, and turns `--`, `---` and `...` into their signs. */
export function smartenPunctuation(tree: Root, language: string): void {
  unified()
    .use(remarkSmartypants, {
      dashes: 'oldschool',
      backticks: false,
      openingQuotes: { double: OPEN, single: OPEN_INNER },
      closingQuotes: { double: CLOSE, single: CLOSE_INNER },
    })
    .runSync(tree);
  for (const texts of passagesIn(tree)) {
    const marks = marksFor(
      texts.map(({ value }) => value).join(''),
      quotesOf(language),
      baseOf(language) === 'en',
    );
    let next = 0;
    for (const text of texts) {
      text.value = text.value.replace(MARK, () => marks[next++] as string);
      if (baseOf(language) === 'fr') text.value = withFrenchSpaces(text.value);
    }
  }
}

/** A space that was typed inside guillemets or before high punctuation must not break. */
const withFrenchSpaces = (text: string): string =>
  text.replace(/(?<=«)\s+|(?<!\s)\s+(?=»|[:;!?](?![\p{L}\d]))/gu, '\u00a0');

const textsIn = (node: Nodes): Text[] =>
  node.type === 'text' ? [node] : 'children' in node ? node.children.flatMap(textsIn) : [];

/** The text of each paragraph, heading, cell or caption. */
function passagesIn(node: Nodes): Text[][] {
  if (!('children' in node)) return [textsIn(node)];
  const isPassage =
    /^(paragraph|heading|tableCell)$/.test(node.type) || node.children.some(({ type }) => type === 'text');
  return isPassage ? [textsIn(node)] : node.children.flatMap(passagesIn);
}

/** What each stand-in of a passage becomes. Not all are quotes: some are inches, and some apostrophes. */
function marksFor(passage: string, { outer, inner }: Quotes, isEnglish: boolean): string[] {
  let [isOpen, isInnerOpen] = [false, false];
  return [...passage.matchAll(MARK)].map(({ 0: mark, index }) => {
    const [before, after] = [passage.charAt(index - 1), passage.slice(index + 1)];
    const followsDigit = /\p{N}/u.test(before);
    if (mark === OPEN && !followsDigit) {
      isOpen = true;
      return outer[0];
    }
    if (mark === OPEN || mark === CLOSE) {
      // In "move 6" at most", the later quote is the one that closes, unless it too follows a digit.
      const closesLater = /^[^\ufdd0]*?(?<!\p{N})\ufdd1/u.test(after);
      if (followsDigit && (!isOpen || closesLater)) return '"';
      isOpen = false;
      return outer[1];
    }
    if (mark === OPEN_INNER) {
      // The Dutch 't and 's open nothing.
      isInnerOpen = isEnglish || /\ufdd3(?![\p{L}\d])/u.test(after);
      return isInnerOpen ? inner[0] : '’';
    }
    if (!isInnerOpen || /^[\p{L}\d]/u.test(after)) return '’';
    isInnerOpen = false;
    return inner[1];
  });
}
