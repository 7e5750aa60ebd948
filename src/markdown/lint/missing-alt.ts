import type { Element } from 'hast';
import { classesOf, eachElement } from '../../html/elements.js';
import { placeOf } from '../document.js';
import type { Finding, Rule } from './rule.js';

/** An Obsidian embed with nothing after its file's name but a size. */
const UNLABELLED_EMBED = /^!\[\[[^|]*(?:\|\s*(?:\d+(?:x\d+)?)?\s*\\?)*\]\]$/;

function lacksAlt(image: Element, typed: string): boolean {
  const { alt, role, ariaHidden, ariaLabel } = image.properties;
  if (classesOf(image).includes('decorative') || ariaLabel || ariaHidden === 'true') return false;
  if (/^(none|presentation)$/.test(String(role))) return false;
  // Only in HTML is an empty description a choice.
  if (!typed.startsWith('!')) return alt === undefined;
  return String(alt ?? '').trim() === '' || UNLABELLED_EMBED.test(typed);
}

function hintFor(typed: string): string {
  if (!typed.startsWith('!')) return 'add alt="what it shows", or alt="" if it is only decoration';
  const example = typed.startsWith('![[') ? '![[map.png|The old mine]]' : '![The old mine](map.png)';
  return `say what it shows, as in ${example}, or put {.decorative} right after it`;
}

export const missingAlt: Rule = {
  code: 'missing-alt',
  find({ document }) {
    const found: Finding[] = [];
    if (!/!\[|<img/i.test(document.text)) return found;
    eachElement(document.tree, (node) => {
      if (node.tagName !== 'img') return;
      const typed = document.text.slice(node.position?.start.offset ?? 0, node.position?.end.offset ?? 0);
      if (lacksAlt(node, typed))
        found.push({
          place: placeOf(document, node),
          message: 'this picture has no description for readers who cannot see it',
          hint: hintFor(typed),
        });
    });
    return found;
  },
};
