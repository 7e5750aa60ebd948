// YAML whose every piece of text keeps its place in the file.
import type { Root } from 'mdast';
import { isMap, isNode, isScalar, isSeq, parseDocument } from 'yaml';
import type { Lines } from '../../../diagnostics/lines.js';
import { type Excerpt, excerptAt, excerptFrom } from './offsets.js';

export type Field = [key: string, value: Value];
export type Value = Excerpt | { items: Value[] } | { fields: Field[] };

const MAX_DEPTH = 12;
/** YAML would take a bare `[[link]]` for a list, and "table #3" for a comment. Noncharacters stand for their marks. */
const WORDS = /!?\[\[[^[\]\n"']*\]\]|(?<=[\p{L}\p{N}.,] )#(?=[\p{L}\p{N}])/gu;
const MARKS = '![],#:';
const FIRST_MASK = 0xfde0;
const masked = (text: string): string =>
  text.replace(WORDS, (words) =>
    words.replace(/[![\],#:]/g, (mark) => String.fromCharCode(FIRST_MASK + MARKS.indexOf(mark))),
  );
const unmasked = (text: string): string =>
  text.replace(/[\ufde0-\ufde5]/g, (mask) => MARKS.charAt(mask.charCodeAt(0) - FIRST_MASK));

export const isText = (value: Value | undefined): value is Excerpt => value !== undefined && 'text' in value;

const isEmpty = (value: Value): boolean =>
  isText(value) ? value.text === '' : ('items' in value ? value.items : value.fields).length === 0;

/** Gives the fields that hold something, or else the place of the first fault. */
export function readYaml(yaml: Excerpt, lines: Lines): { fields: Field[] } | { fault: Excerpt } {
  const { contents, errors } = parseDocument(masked(yaml.text), {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
  });
  if (errors[0] || !isMap(contents)) return { fault: excerptFrom(yaml, ...(errors[0]?.pos ?? [0, 0])) };
  const valueIn = (node: unknown, depth: number): Value => {
    const [start = 0, end = 0] = (isNode(node) && node.range) || [];
    if (isScalar(node)) {
      const isNull = node.type === 'PLAIN' && /^(~|null)$/.test(`${node.value}`);
      const from = node.type?.startsWith('BLOCK') ? yaml.text.indexOf('\n', start) + 1 : start;
      const text = isNull ? '' : unmasked(`${node.value ?? ''}`).trim();
      return excerptAt(text, lines, yaml.offsetAt(from), yaml.offsetAt(end));
    }
    if (isSeq(node) && depth < MAX_DEPTH)
      return { items: node.items.map((item) => valueIn(item, depth + 1)).filter((item) => !isEmpty(item)) };
    if (!isMap(node) || depth >= MAX_DEPTH) return excerptFrom(yaml, start, end);
    const fields = node.items.map(({ key, value }): Field => [unmasked(`${key}`), valueIn(value, depth + 1)]);
    // In a list, a name with nothing after its colon is still the author's words.
    return {
      fields: depth > 0 && fields.length === 1 ? fields : fields.filter(([, value]) => !isEmpty(value)),
    };
  };
  return valueIn(contents, 0) as { fields: Field[] };
}

export function frontMatterOf({ children: [first] }: Root, lines: Lines): Field[] {
  if (first?.type !== 'yaml') return [];
  const read = readYaml({ text: first.value, offsetAt: (index) => lines.endOf(1) + 1 + index }, lines);
  return 'fields' in read ? read.fields : [];
}

export const fieldIn = (fields: Field[], name: RegExp): Value | undefined =>
  fields.find(([key]) => name.test(key))?.[1];

export function textIn(fields: Field[], name: RegExp): Excerpt | undefined {
  const value = fieldIn(fields, name);
  return isText(value) ? value : undefined;
}
