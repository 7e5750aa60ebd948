import { findAll, HEADINGS } from '../page.js';

/** A heading, and the text from there to the next. */
export interface Section {
  heading: HTMLElement;
  title: string;
  /** The titles above it. */
  trail: string[];
  text: string;
  /** The title and text, normalized for searching. */
  plain: { title: string; text: string };
  /** Each paragraph, item or cell, and where it starts in `text`. */
  blocks: { element: HTMLElement; start: number }[];
  /** The ids within it. */
  ids: string[];
}

const BLOCK = /^(p|li|d[td]|t[dh]|caption|figcaption|div|pre|blockquote|summary|br)$/;
const NOT_TEXT = 'style, svg, [hidden], .rp-roller, .index';

/** These have a stroke, which Unicode does not count as an accent. */
const STROKED: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ı: 'i' };

const plainLetter = (letter: string): string => {
  const [base = letter] = letter.toLowerCase().normalize('NFD');
  const kept = /[‘’]/.test(letter) ? "'" : /[‐-―−]/.test(letter) ? '-' : (STROKED[base] ?? base);
  // In other scripts, Unicode decomposition splits off more than accents, so their letters are kept.
  return kept < '\u0530' ? kept : letter;
};

/** Normalizes case, accents and typographic punctuation. The length is unchanged, so offsets still match. */
export const plainText = (text: string): string => text.replace(/[^\0-\x7f]/g, plainLetter).toLowerCase();

export function sectionsOf(root: Element): Section[] {
  const sections: Section[] = [];
  const above: Section[] = [];
  function begin(heading: HTMLElement): void {
    while ((above.at(-1)?.heading.localName ?? '') >= heading.localName) above.pop();
    const title = (heading.textContent ?? '').replace(/\s+/g, ' ').trim();
    const trail = above.map((outer) => outer.title);
    const section = {
      heading,
      title,
      trail,
      text: '',
      plain: { title: plainText(title), text: '' },
      blocks: [],
      ids: [heading.id, ...findAll('[id]', heading).map(({ id }) => id)],
    };
    sections.push(section);
    above.push(section);
  }
  // Reading the end of a long string that is still being joined would copy it each time.
  let spaced = true;
  function add(words: string): void {
    const section = sections.at(-1);
    const single = words.replace(/\s{2,}|[^\S ]/g, ' ');
    const added = spaced ? single.trimStart() : single;
    if (!section || added === '') return;
    section.text += added;
    spaced = added.endsWith(' ');
  }
  function read(parent: Element): void {
    for (let node = parent.firstChild; node; node = node.nextSibling) {
      if (node instanceof Text) add(node.data);
      else if (!(node instanceof Element) || node.matches(NOT_TEXT)) continue;
      else if (node.matches(HEADINGS)) begin(node as HTMLElement);
      else if (BLOCK.test(node.localName)) {
        add(' ');
        const section = sections.at(-1);
        section?.blocks.push({ element: node as HTMLElement, start: section.text.length });
        read(node);
        add(' ');
      } else read(node);
      if (node instanceof Element && node.id) sections.at(-1)?.ids.push(node.id);
    }
  }
  read(root);
  for (const section of sections) section.plain.text = plainText(section.text);
  return sections;
}
