import { meaningsIn } from '../meaning.js';
import type { Rule } from './rule.js';

const decorative = (example: string): string =>
  `say what it shows, as in ${example}, or put {.decorative} right after it`;

const HINTS = {
  markdown: decorative('![The old mine](map.png)'),
  embed: decorative('![[map.png|The old mine]]'),
  html: 'add alt="what it shows", or alt="" if it is only decoration',
};

export const missingAlt: Rule = {
  code: 'missing-alt',
  find: ({ document }) =>
    meaningsIn(document.tree).flatMap((meaning) => {
      if (meaning.kind !== 'picture' || meaning.described) return [];
      const message = 'this picture has no description for readers who cannot see it';
      return { place: meaning.place, message, hint: HINTS[meaning.form] };
    }),
};
