import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { BookContext } from '../../markdown/document.js';

const escaped = (char: string): string => `\\${char.codePointAt(0)?.toString(16)} `;

/** Text as a CSS string that nothing in it can end. */
export const cssString = (text: string): string => `"${text.replace(/[^\p{L}\p{N} ,.-]/gu, escaped)}"`;

/** Text as part of a CSS value. Colours and lengths pass; what could end the value does not. */
export const cssValue = (text: string): string => text.replace(/[^\p{L}\p{N} ,.#%-]/gu, escaped);

export const cssVariables = (variables: Record<string, string | number | undefined>): string =>
  `:root{${Object.entries(variables)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name}:${value}`))
    .join(';')}}`;

const ESCAPE = String.raw`\\(?:[\da-f]{1,6}[ \t\n]?|[^])`;
const STRING = String.raw`"(?:[^"\\\n\r\f]|\\[^])*"?|'(?:[^'\\\n\r\f]|\\[^])*'?`;
/** A comment, a string, a name with any bracket after it, or a bracket. */
const TOKEN = new RegExp(
  String.raw`/\*[^]*?(?:\*/|$)|${STRING}|@?(?:[\w\u0080-\uffff-]|${ESCAPE})+\(?|[()]`,
  'gi',
);
const REST_OF_URL = new RegExp(String.raw`\s*(${STRING}|(?:[^)\\]|\\[^])*)[^)]*\)?`, 'y');
const REST_OF_IMPORT = new RegExp(String.raw`(?:${STRING}|\([^)]*\)?|[^;{}])*;?`, 'y');
/** Inside these, a bare string is an address too. */
const TAKES_ADDRESSES = /^(-\w+-)?(image-set|image|src)\($/;

/** A browser reads `u\72l(` as `url(`. */
const unescaped = (text: string): string =>
  text.replace(new RegExp(ESCAPE, 'gi'), (typed) =>
    /[\da-f]/i.test(typed[1] as string)
      ? String.fromCodePoint(Math.min(Number.parseInt(typed.slice(1), 16), 0x10ffff))
      : typed.slice(1),
  );

const unquoted = (text: string): string => unescaped(text.trim().replace(/^["']|["']$/g, ''));

/** Takes in the files that a style sheet names. `start` is where the sheet begins in its file. */
export function embedUrls(css: string, from: string, start: Place, { embed, report }: BookContext): string {
  let [result, done, line, counted] = ['', 0, start.line, 0];
  const placeAt = (offset: number): Place => {
    line += css.slice(counted, offset).split('\n').length - 1;
    counted = offset;
    return { ...start, line };
  };
  const urlFor = (target: string, offset: number): string => {
    try {
      const address = target.startsWith('#') ? target : embed(target, from);
      return `url("${address.replace(/["\\\n\r\f]/g, escaped)}")`;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      report.warn(placeAt(offset), 'missing-image', error.message, error.details.hint ?? '');
      return 'none';
    }
  };
  const tokens = new RegExp(TOKEN);
  const take = (rest: RegExp): string => {
    rest.lastIndex = tokens.lastIndex;
    const found = rest.exec(css);
    tokens.lastIndex += found?.[0].length ?? 0;
    return found?.[1] ?? '';
  };
  const functions: string[] = [];
  for (let token = tokens.exec(css); token; token = tokens.exec(css)) {
    const { 0: typed, index } = token;
    const name = (typed.includes('\\') ? unescaped(typed) : typed).toLowerCase();
    let replacement: string | undefined;
    if (typed.startsWith('/*')) replacement = ' ';
    else if (/^["']/.test(typed)) {
      if (TAKES_ADDRESSES.test(functions.at(-1) ?? '')) replacement = urlFor(unquoted(typed), index);
    } else if (name === 'url(') replacement = urlFor(unquoted(take(REST_OF_URL)), index);
    else if (name === '@import') {
      take(REST_OF_IMPORT);
      const hint = 'list the style sheet under css: in book.yaml';
      report.warn(placeAt(index), 'css-import', '@import is not followed', hint);
      replacement = ' ';
    } else if (typed.endsWith('(')) functions.push(name);
    else if (typed === ')') functions.pop();
    if (replacement === undefined) continue;
    result += css.slice(done, index) + replacement;
    done = tokens.lastIndex;
  }
  return result + css.slice(done);
}
