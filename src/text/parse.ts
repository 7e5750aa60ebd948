import type { Root } from 'mdast';
import type { Code, Construct, State } from 'micromark-util-types';
import remarkDirective from 'remark-directive';
import remarkFrontmatter from 'remark-frontmatter';
import remarkGfm from 'remark-gfm';
import remarkParse from 'remark-parse';
import { type Processor, unified } from 'unified';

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

const parser = unified()
  .use(remarkParse)
  // One tilde means "about" in rules text.
  .use(remarkGfm, { singleTilde: false })
  .use(remarkFrontmatter, ['yaml', 'toml'])
  .use(remarkDirective)
  .use(onlyWithBrackets);

export const parseMarkdown = (text: string): Root => parser.parse(text);
