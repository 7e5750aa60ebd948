import type { Place } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import type { Surroundings } from '../text/document.js';

const escaped = (char: string): string => `\\${char.codePointAt(0)?.toString(16)} `;

/** Text as a CSS string that nothing in it can end. */
export const cssString = (text: string): string => `"${text.replace(/[^\p{L}\p{N} ,.-]/gu, escaped)}"`;

/** Text as part of a CSS value. Colours and lengths pass; what could end the value does not. */
export const cssValue = (text: string): string => text.replace(/[^\p{L}\p{N} ,.#%-]/gu, escaped);

export const cssVariables = (variables: Record<string, string | number | undefined>): string =>
  `:root{${Object.entries(variables)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name}:${value}`))
    .join(';')}}`;

const REFERENCE = /\/\*[\s\S]*?\*\/|@import\s[^;]*;?|url\(\s*(?:"([^"]*)"|'([^']*)'|([^)]*?))\s*\)/gi;

/** Takes in the files that a style sheet names. `start` is where the sheet begins in its file. */
export function embedUrls(css: string, from: string, start: Place, { embed, report }: Surroundings): string {
  return css.replace(REFERENCE, (whole, double, single, bare, offset: number) => {
    const target: string | undefined = double ?? single ?? bare;
    if (whole.startsWith('/*')) return '';
    if (target !== undefined && /^(#|data:)/.test(target)) return whole;
    const place = { ...start, line: start.line + css.slice(0, offset).split('\n').length - 1 };
    if (target === undefined) {
      report.warn(
        place,
        'css-import',
        '@import is not followed',
        'list the style sheet under css: in book.yaml',
      );
      return '';
    }
    try {
      return `url("${embed(target, from)}")`;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      report.warn(place, 'missing-image', error.message, error.details.hint ?? '');
      return 'none';
    }
  });
}
