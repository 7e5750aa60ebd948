import type { Root } from 'mdast';
import type { Code, Construct, State } from 'micromark-util-types';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';
import type { Point } from 'unist';
import { hasFrontMatter } from '../../book/front-matter.js';
import { type Lines, relocate } from '../../diagnostics/lines.js';
import { checkDepth } from '../../html/limits.js';
import { type Labels, remarkLabels } from './labels.js';
import { remarkMarkers } from './markers.js';
import { parseInPieces } from './pieces.js';
import { prescan } from './prescan.js';

const COLON = 58;
const char = (code: Code): string => (code === null || code < 0 ? '' : String.fromCharCode(code));

/** Matches `:name[` and `:name{`, but not a footnote or a wiki link after a colon. */
const directiveAhead: Construct = {
  partial: true,
  tokenize(effects, ok, nok) {
    const take = (code: Code, next: State): State => {
      effects.consume(code);
      return next;
    };
    const found: State = (code) => {
      effects.exit('data');
      return ok(code);
    };
    const bracket: State = (code) => (/[\^[]/.test(char(code)) ? nok(code) : found(code));
    const name: State = (code) => {
      if (/[\w-]/.test(char(code))) return take(code, name);
      if (char(code) === '[') return take(code, bracket);
      return char(code) === '{' ? take(code, brace) : nok(code);
    };
    const brace: State = (code) => (char(code) === '{' ? nok(code) : found(code));
    const initial: State = (code) => (/[a-z]/i.test(char(code)) ? take(code, name) : nok(code));
    return (code) => {
      effects.enter('data');
      return take(code, initial);
    };
  },
};

/** Left alone, remark-directive takes the `:30` of `10:30` for a directive. It must follow that plugin. */
function onlyWithBrackets(this: Processor): void {
  const constructs = this.data().micromarkExtensions?.at(-1)?.text as Record<number, Construct>;
  const directive = constructs[COLON] as Construct;
  constructs[COLON] = {
    ...directive,
    tokenize(effects, ok, nok) {
      return effects.check(directiveAhead, directive.tokenize.call(this, effects, ok, nok), nok);
    },
  };
}

/** Looking for bare addresses stops the parser at every word, which is a third of its time. It must follow remark-gfm. */
function withoutBareLinks(this: Processor): void {
  const { micromarkExtensions, fromMarkdownExtensions } = this.data();
  const constructs = micromarkExtensions?.at(-1)?.text ?? {};
  for (const code of Object.keys(constructs)) if (/[\w+.-]/.test(char(Number(code)))) delete constructs[code];
  for (const extension of [fromMarkdownExtensions?.at(-1) ?? []].flat()) extension.transforms = [];
}

/** A character reference may spell any of the others. */
const MAY_HOLD_ADDRESS = /@|www|http|&/i;

/** A parser for one text, which the plugins look into. */
const parserFor = (text: string, labels?: Labels): Processor<Root> =>
  unified()
    .use(remarkParse)
    // One tilde means "about" in rules text.
    .use(remarkGfm, { singleTilde: false })
    .use(MAY_HOLD_ADDRESS.test(text) ? [] : [withoutBareLinks])
    .use(remarkDirective)
    .use(onlyWithBrackets)
    .use(remarkMarkers, { source: text })
    .use(remarkLabels, { labels }) as Processor<Root>;

/** Inside HTML, indentation is only layout. */
function withoutIndentedCode(this: Processor): void {
  this.data().micromarkExtensions?.push({ disable: { null: ['codeIndented', 'htmlFlow'] } });
}

/** Parses a text in one piece. */
export const parseInFull = (text: string, labels?: Labels): Root =>
  parserFor(text, labels)
    .use(hasFrontMatter(text) ? [[remarkFrontmatter, ['yaml', 'toml']]] : [])
    .parse(text);

export function parseMarkdown(lines: Lines): Root {
  prescan(lines.text, (offset) => lines.pointAt(offset), true);
  const tree = parseInPieces(lines.text, parseInFull);
  checkDepth(tree);
  return tree;
}

/** Parses Markdown that stands inside something else. `pointFor` says where in the file. */
export function parseExcerpt(text: string, pointFor: (offset: number) => Point, labels: Labels): Root {
  prescan(text, pointFor, false);
  const tree = parserFor(text, labels).use(withoutIndentedCode).parse(text);
  relocate(tree, pointFor);
  checkDepth(tree);
  return tree;
}
