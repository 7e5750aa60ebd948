import type { PhrasingContent, Root } from 'mdast';
import { inLine } from '../../entries/text.js';
import { plain } from '../../nodes.js';
import type { DialectContext } from '../dialect.js';
import { type Read, readerFor } from './read.js';
import { type Field, frontMatterOf, isText, type Value } from './yaml.js';

export const joined = (parts: PhrasingContent[][], between: string): PhrasingContent[] =>
  parts.flatMap((part, index) => (index > 0 ? [plain(between), ...part] : part));

/** Any value as a run of words. */
export function wordsFor(value: Value, read: Read): PhrasingContent[] {
  if (isText(value)) return inLine(read(value, value.text.includes('\n') ? 'blocks' : 'phrases'));
  const parts =
    'items' in value
      ? value.items.map((item) => wordsFor(item, read))
      : value.fields.map(([key, part]) => [plain(`${key} `), ...wordsFor(part, read)]);
  return joined(parts, ', ');
}

/** So that a short file cannot grow without end by printing one long property many times. */
const MAX_PRINTED = 1_000_000;

/** Gives the words of a property in the file's front matter, if it has one of that name. */
export function propertyReader(
  tree: Root,
  context: DialectContext,
): (name: string) => PhrasingContent[] | undefined {
  let fields: Map<string, Field[1]> | undefined;
  let printed = 0;
  const read = readerFor(tree, context);
  return (name) => {
    fields ??= new Map(frontMatterOf(tree, context.lines).map(([key, value]) => [key.toLowerCase(), value]));
    const value = fields.get(name.toLowerCase());
    if (!value || printed > MAX_PRINTED) return undefined;
    printed += JSON.stringify(value).length;
    return wordsFor(value, read);
  };
}
