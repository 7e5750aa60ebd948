import { type Meaning, meaningsIn } from '../meaning.js';
import type { Finding, Rule } from './rule.js';

const decorative = (example: string): string =>
  `say what it shows, as in ${example}, or put {.decorative} right after it`;

const HINTS = {
  markdown: decorative('![The old mine](map.png)'),
  embed: decorative('![[map.png|The old mine]]'),
  html: 'add alt="what it shows", or alt="" if it is only decoration',
};

export const warnUndescribed = ({ place, form }: Extract<Meaning, { kind: 'picture' }>): Finding => ({
  place,
  message: 'this picture has no description for readers who cannot see it',
  hint: HINTS[form],
});

export const missingAlt: Rule = {
  code: 'missing-alt',
  find: ({ document }) =>
    meaningsIn(document.tree).flatMap((meaning) =>
      meaning.kind === 'picture' && !meaning.described ? warnUndescribed(meaning) : [],
    ),
};
