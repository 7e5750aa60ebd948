import { type CSSToken, mirrorVariantType, TokenType, tokenize } from '@csstools/css-tokenizer';
import { type Place, placeBetween } from '../../diagnostics/diagnostic.js';
import { Lines } from '../../diagnostics/lines.js';
import { Problem } from '../../diagnostics/problem.js';
import { MAX_DEPTH, tooDeep } from '../../html/limits.js';
import type { BookContext } from '../../markdown/document.js';
import { cssUrl } from './css.js';

/** Inside these, a bare string is an address. */
const TAKES_ADDRESSES = /^(-\w+-)?(image-set|image|src)$/i;
const ENDS_IMPORT = [TokenType.Semicolon, TokenType.OpenCurly, TokenType.CloseCurly, TokenType.EOF];

const closerOf = (token: CSSToken): TokenType | null =>
  token[0] === TokenType.Function
    ? TokenType.CloseParen
    : /^[[({]$/.test(token[1])
      ? mirrorVariantType(token[0])
      : null;

/**
 * Takes in the files that a style sheet names. `start` is where the sheet begins in its file.
 * It reads tokens exactly as a browser does, since postcss would not see that `u\72l(` is `url(`.
 */
export function embedUrls(
  css: string,
  from: string,
  start: Place,
  { embed, report }: Pick<BookContext, 'embed' | 'report'>,
): string {
  const [tokens, lines] = [tokenize({ css }), new Lines(css)];
  const placeOf = (first: CSSToken, last = first): Place => {
    const [begin, end] = [lines.pointAt(first[2]), lines.pointAt(Math.max(last[3], first[3]) + 1)];
    // Inside an element, the first line's columns are not the file's.
    if (begin.line === 1 && start.endLine) return start;
    for (const point of [begin, end]) point.line += start.line - 1;
    return placeBetween(start.file, begin, end);
  };
  const open: CSSToken[] = [];
  let result = '';
  /** How many brackets were open at the `@page` that is being read. */
  let pageDepth: number | undefined;
  for (let index = 0; index < tokens.length; index++) {
    const token = tokens[index] as CSSToken;
    const place = (): Place => placeOf(token, tokens[index]);
    /** Moves on to the next token of one of these types, and gives the first string on the way. */
    const skipTo = (types: TokenType[]): string => {
      let text: string | undefined;
      for (let next = token; !types.includes(next[0]); next = tokens[++index] as CSSToken)
        if (next[0] === TokenType.String) text ??= next[4].value;
      return text ?? '';
    };
    const urlFor = (target: string): string => {
      try {
        return cssUrl(target.startsWith('#') ? target : embed(target, from));
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        report.warn(place(), 'missing-image', error.message, error.details.hint ?? '');
        return 'none';
      }
    };
    const inner = open.at(-1);
    if (/^@page$/i.test(token[1])) pageDepth = open.length;
    else if (token[1] === '}' && pageDepth === open.length - 1) pageDepth = undefined;
    else if (pageDepth !== undefined && /^counter-(reset|set|increment)$/i.test(token[1])) {
      const message =
        "a book's pages are numbered from its cover, and any other counter in @page starts again in each chapter";
      report.warn(place(), 'page-counter', message, 'remove this, and print counter(page)');
    }
    if (token[0] === TokenType.Comment) result += ' ';
    // Just as invalid, but no parser can take it to run on to the next quote.
    else if (token[0] === TokenType.BadString) result += '!';
    else if (token[0] === TokenType.URL) result += urlFor(token[4].value);
    // A file's name with a space in it, and no quotes around it.
    else if (token[0] === TokenType.BadURL) result += urlFor(token[1].replace(/^.*?\(|\)$/g, '').trim());
    else if (token[0] === TokenType.Function && /^url$/i.test(token[4].value))
      result += urlFor(skipTo([TokenType.CloseParen, TokenType.EOF]));
    else if (
      token[0] === TokenType.String &&
      inner?.[0] === TokenType.Function &&
      TAKES_ADDRESSES.test(inner[4].value)
    )
      result += urlFor(token[4].value);
    else if (token[0] === TokenType.AtKeyword && /^import$/i.test(token[4].value)) {
      skipTo(ENDS_IMPORT);
      report.warn(
        place(),
        'css-import',
        '@import is not followed',
        'list the style sheet under css: in book.yaml',
      );
      if (/[{}]/.test(tokens[index]?.[1] ?? '')) index--;
      result += ' ';
    } else {
      if (inner && token[0] === closerOf(inner)) open.pop();
      else if (closerOf(token) && open.push(token) > MAX_DEPTH) {
        const { code, message, details } = tooDeep('brackets');
        report.error(place(), code, message, details);
        return '';
      }
      result += token[1];
    }
  }
  return result;
}
