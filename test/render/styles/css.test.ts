import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInTemplate, builtInTemplateNames } from '../../../src/book/built-in.js';
import { startOf } from '../../../src/diagnostics/diagnostic.js';
import { Report } from '../../../src/diagnostics/report.js';
import { PortableCss } from '../../../src/formats/epub/portable-css.js';
import { inBothSchemes, schemeOf } from '../../../src/formats/web/schemes.js';
import { withoutComments } from '../../../src/render/styles/css.js';
import { embedUrls } from '../../../src/render/styles/embed-urls.js';
import { faults, html } from '../../support/demo.js';

const withSheet = (css, files) => faults('', { 'book.yaml': 'css: own.css', 'own.css': css, ...files });
const DOT = '<svg xmlns="http://www.w3.org/2000/svg" width="2" height="2"/>';

test.each([
  ['oklch(0.98 0.02 90)', 'light'],
  ['OKLCH(20% 0.02 90)', 'dark'],
  ['lab(95 0 5)', 'light'],
  ['hwb(200 0% 85%)', 'dark'],
  ['color(display-p3 1 1 0.9)', 'light'],
  ['hsl(60 100% 40%)', 'light'],
  ['indigo !important', 'dark'],
  ['var(--other)', 'light'],
])('paper of %s is %s', (colour, scheme) => {
  expect(schemeOf(`:root { --page: ${colour} }`)).toBe(scheme);
});

// Each is #4b0082 by the CSS colour specification.
test.each([
  'indigo',
  'INDIGO',
  'hsl(274.6 100% 25.5%)',
  'hsl(274.6, 100%, 25.5%)',
  'rgb(75 0 130)',
  '#4b0082ff',
  'oklch(0.33898 0.17927 301.68)',
])('%s reaches an EPUB', (colour) => {
  const css = new PortableCss(`:root { --own: ${colour} }`);
  const channels = (style) => css.inline(style).match(/\d+/g).map(Number);
  const [red, green, blue] = channels('color: var(--own)');
  expect(blue).toBeGreaterThan(red + 50);
  expect(red).toBeGreaterThan(green + 50);
  expect(css.inline(`color: ${colour}; background: white`)).toMatch(/^color: (indigo|rgb\(75, 0, 130\));/i);
});

test('a word that only looks hexadecimal is no colour', () => {
  const css = 'p { --step: 100; --mode: fade; border: 0 solid transparent }';
  expect(inBothSchemes(css, 'light')).toBe(css);
});

test('a fault in a style sheet has its start and end', async () => {
  const found = await withSheet(
    '/* a\nb */ @import "x.css";\np { background: url( "gone.png" ), url(lost.png) }',
  );
  expect(found.map((one) => [one.code, one.line, one.column, one.endLine, one.endColumn])).toEqual([
    ['css-import', 2, 6, 2, 22],
    ['missing-image', 3, 17, 3, 34],
    ['missing-image', 3, 36, 3, 49],
  ]);
});

test('a name with a space needs no quotes', async () => {
  expect(await withSheet('p { background: url(a dot.svg) }', { 'a dot.svg': DOT })).toEqual([]);
});

test('a quote left open spoils only its own line', async () => {
  const page = await html('<style>p { content: "oops\n}\nb { color: red; content: "x" }</style>');
  expect(page).toContain('b { color: light-dark(red,');
});

test.each(['a{', '(', 'f(', '{)'])('%s nested past the limit is refused', async (opener) => {
  expect(await withSheet(`p { color: ${opener.repeat(50_000)}`)).toMatchObject([
    { code: 'limit', severity: 'error', file: 'own.css' },
  ]);
});

test('no broken style sheet makes a reader throw', () => {
  const pieces =
    'p { } ( ) [ ] ; : , " \' \\ /* */ @ @media red url( var(--a) --a: color: !important #fff rgb( hsl(1 color(x \n'.split(
      ' ',
    );
  const soup = fc.array(fc.constantFrom(...pieces, ' '), { maxLength: 30 }).map((parts) => parts.join(''));
  fc.assert(
    fc.property(soup, (css) => {
      const portable = new PortableCss(css);
      expect(inBothSchemes(css, schemeOf(css))).toBeTypeOf('string');
      expect(portable.sheet() + portable.inline(css)).not.toMatch(/var\(|url\(/);
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test('the built-in style sheets name no file and have no fault, so only their comments need go', () => {
  const files = { embed: (target) => `embedded/${target}`, report: new Report() };
  for (const name of builtInTemplateNames().filter((one) => one.endsWith('.css'))) {
    const { text, path, file } = builtInTemplate(name);
    expect(embedUrls(text, path, startOf(file), files), name).toBe(withoutComments(text));
  }
  expect(files.report.diagnostics).toEqual([]);
});
