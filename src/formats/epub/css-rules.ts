export type Declaration = [property: string, value: string];

export interface CssRule {
  /** The selectors, or an at-rule's first line. */
  prelude: string;
  declarations: Declaration[];
}

const PIECE = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|\\.|[^"'\\(){};,]+|./gs;

/** Cuts at each `mark` that is outside strings and brackets. */
export function splitAt(text: string, mark: ',' | ';'): string[] {
  const parts = [''];
  let depth = 0;
  for (const [piece] of text.matchAll(PIECE)) {
    if (piece === '(' || piece === '{') depth++;
    if (piece === ')' || piece === '}') depth = Math.max(depth - 1, 0);
    if (piece === mark && depth === 0) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

export const declarationsOf = (block: string): Declaration[] =>
  splitAt(block, ';').flatMap((typed): Declaration[] => {
    const [, name, value = ''] = /^([\w-]+)\s*:(.*)$/s.exec(typed) ?? [];
    return name ? [[name.startsWith('--') ? name : name.toLowerCase(), value.trim()]] : [];
  });

/** The outermost rules of a sheet that has no comments. */
export function rulesOf(css: string): CssRule[] {
  const rules: CssRule[] = [];
  let [prelude, block, depth] = ['', '', 0];
  for (const [piece] of css.matchAll(PIECE)) {
    if (piece === '{' && depth++ === 0) continue;
    if (piece === '}' && depth > 0 && --depth === 0) {
      rules.push({ prelude: prelude.trim(), declarations: declarationsOf(block) });
      [prelude, block] = ['', ''];
    } else if (depth > 0) block += piece;
    else prelude = piece === ';' ? '' : prelude + piece;
  }
  return rules;
}
