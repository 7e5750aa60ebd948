import type { Root } from 'postcss';
import safeParse from 'postcss-safe-parser';
import valueParser, { type Node } from 'postcss-value-parser';

const escaped = (char: string): string => `\\${char.codePointAt(0)?.toString(16)} `;

/** Text as a CSS string that nothing in it can end. */
export const cssString = (text: string): string => `"${text.replace(/[^\p{L}\p{N} ,.-]/gu, escaped)}"`;

/** Text as part of a CSS value. Colours and lengths pass; what could end the value does not. */
export const cssValue = (text: string): string => text.replace(/[^\p{L}\p{N} ,.#%-]/gu, escaped);

export const cssVariables = (variables: Record<string, string | number | undefined>): string =>
  `:root{${Object.entries(variables)
    .flatMap(([name, value]) => (value === undefined ? [] : `--${name}:${value}`))
    .join(';')}}`;

export const cssUrl = (address: string): string => `url("${address.replace(/["\\\n\r\f]/g, escaped)}")`;

/** Reads a style sheet or a `style` attribute, and passes over its faults. `map` would make it open files. */
export const parseCss = (css: string): Root => safeParse(css, { map: false }) as Root;

/** Only for a style sheet that is known to have no comment marks inside a string. */
export const withoutComments = (css: string): string => css.replace(/\/\*.*?\*\//gs, ' ');

/** Replaces each word or function of a value for which `replace` gives a text, the outer ones first. */
export const replaceInValue = (
  value: string,
  replace: (text: string, node: Node) => string | undefined,
): string =>
  valueParser.stringify(valueParser(value).nodes, (node) => {
    const text = valueParser.stringify(node);
    if (node.type === 'function' && /^url$/i.test(node.value)) return text;
    return node.type === 'word' || node.type === 'function' ? replace(text, node) : undefined;
  });
