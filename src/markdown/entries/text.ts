// The text of a value, with its directives and, in a collection, its Markdown.
import type { PhrasingContent, RootContent } from 'mdast';
import type { Fact } from '../../rules/fact.js';
import type { Context } from '../directives/directive.js';
import { plain } from '../nodes.js';

/** The directives that work in text that is otherwise printed as typed. */
export const IN_PLAIN_TEXT =
  /(?<![\\:]):(?:(?:value|is\[[^[\]\n]{1,200}\])\{[^{}\n]{1,200}\}|(?:icon|die)\[[^[\]\n]{0,200}\](?:\{[^{}\n]{0,200}\}?)?)/gi;
const ANY_DIRECTIVE =
  /((?<![\\:\w]):(?:value|is|icon|die|page|index|claim|only)(?=[[{])(?:\[[^[\]\n]*\])?(?:\{[^{}\n]*\}?)?)/i;

export const MAY_BE_MARKDOWN = /[*_`[\\~\n]|:[a-z]+[[{]|&\w+;|==|https?:|^(?:[-+>#]|\d+[.)]) /i;

/** HTML stays text, and so do the star in "2*d6" and the sign of a lone line such as "- 2 to hit". Code is left as it is. */
export const withoutHtml = (text: string): string =>
  text
    .replace(/^(?:[-+*#](?= )|>)(?=.*$)|(?<=^\d+)[.)](?= .*$)/, '\\$&')
    .replace(
      /(`+)[\s\S]*?\1|^ *```[\s\S]*?^ *```|\{[^{}\n]*\}|\\.|<|(?<=[\d)])\*(?=[\p{L}\d(])|(?<=\p{L})\*(?=\d)/gmu,
      (part) => (part.length === 1 ? `\\${part}` : part),
    );

const escaped = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&').replace(/\n\s*/g, '\n');

/** Undefined if the fact is no text, or is text with no markup. */
export function markupOf(fact: Fact, context: Context): RootContent[] | undefined {
  if (fact.kind !== 'data' || typeof fact.value !== 'string' || !MAY_BE_MARKDOWN.test(fact.value))
    return undefined;
  const origin = context.rules.originOf(fact.name);
  if (!origin || (!origin.isMarkdown && !ANY_DIRECTIVE.test(fact.value))) return undefined;
  const text = origin.isMarkdown
    ? withoutHtml(fact.value)
    : fact.value
        .split(ANY_DIRECTIVE)
        .map((part, index) => (index % 2 === 1 ? part : escaped(part)))
        .join('');
  return context.insert(fact.name, { ...origin, text });
}

/** Blocks as one run of words, for a line or a cell. Each starts a new line. */
export function inLine(nodes: readonly RootContent[]): PhrasingContent[] {
  const BLOCK = /^(paragraph|heading|list|listItem|blockquote)$/;
  return nodes.flatMap((node, index): PhrasingContent[] => {
    if (!BLOCK.test(node.type) || !('children' in node)) return [node as PhrasingContent];
    const lead: PhrasingContent[] = [
      ...(index > 0 ? [{ type: 'break' } as const] : []),
      ...(node.type === 'listItem' ? [plain('• ')] : []),
    ];
    return [...lead, ...inLine(node.children)];
  });
}

/** A fact in a line of text. `printed` is how it prints if it has no markup. */
export function wordsOf(fact: Fact, printed: string, context: Context): PhrasingContent[] {
  const markup = markupOf(fact, context);
  return markup ? inLine(markup) : [plain(printed)];
}
