import { expect, test } from 'vitest';
import { isBrew } from '../../../src/markdown/dialects/homebrewery/detect.js';
import { readBook } from './read.js';

const NOTE = '{{note\nMind the eels.\n}}\n';

test.each([
  [NOTE, undefined, true],
  ['{{font-family:"Old Hand",wide\nEels.\n}}', undefined, true],
  ['```metadata\ntitle: Fen\n```\n', undefined, true],
  ['---\ndialect: homebrewery\n---\nEels.', 'markdown', true],
  ['Eels.', 'homebrewery', true],
  [NOTE, 'markdown', false],
  [`---\ndialect: markdown\n---\n${NOTE}`, 'homebrewery', false],
  [`\`\`\`\n${NOTE}\`\`\``, undefined, false],
  ['````\n```metadata\n```\n````', undefined, false],
  ['    {{note\n    }}', undefined, false],
  ['}}\n{{note\n', undefined, false],
  ['{{hp}}\n}}', undefined, false],
])('%j with the dialect %s is a brew: %s', (text, dialect, expected) => {
  expect(isBrew(text, dialect)).toBe(expected);
});

test('another file keeps its breaks and braces', async () => {
  const { html, found } = await readBook('# Fen\n\n{{hp}} and x^2^\n\n\\page\n\nMore.');
  expect(html).toContain('<p>{{hp}} and x^2^</p><div class="page-break"></div>');
  expect(found).toEqual([]);
});

test.each([
  '___\n> ## Eel',
  '\\pagebreakNum',
  "<div class='pageNumber'>1</div>",
  '{{note Mind the eels}}',
  'Eel :: a fish\n\n\\page',
])('%j gets one warning, unless the dialect is given', async (text) => {
  const { diagnostics } = await readBook(`# Fen\n\n${text}\n\n${text}`);
  expect(diagnostics).toMatchObject([
    { code: 'other-dialect', line: 3, hint: expect.stringContaining('dialect: homebrewery') },
  ]);
  expect((await readBook(`# Fen\n\n${text}`, 'dialect: markdown')).found).toEqual([]);
});
