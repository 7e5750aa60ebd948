// Changes a YAML file, and leaves all else as its author typed it.
import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isNode, parseDocument } from 'yaml';
import { UsageError } from '../../diagnostics/problem.js';

/** The text before the first key, and then from each top key's line to the next. */
function sectionsOf(text: string): string[] {
  const { contents } = parseDocument(text);
  const keys = isMap(contents) && !contents.flow ? contents.items.map(({ key }) => key) : [];
  const starts = keys.map((key) => text.slice(0, isNode(key) ? key.range?.[0] : 0).lastIndexOf('\n') + 1);
  return [0, ...starts].map((start, index) => text.slice(start, starts[index]));
}

const withoutSpacing = (line: string): string => line.replace(/(?<=\S)\s+/g, '');

export function editYaml(name: string, text: string, change: (document: Document) => void): string {
  const document: Document = parseDocument(text);
  if (document.errors.length > 0 || !(document.contents === null || isMap(document.contents)))
    throw new UsageError(`${name} has an error, so it cannot follow this change`, 'correct it first');
  const style = {
    lineWidth: 0,
    indent: /^ +(?=[^\s#])/m.exec(text)?.[0].length ?? 2,
    indentSeq: !/^- /m.test(text),
  };
  const [before, data] = [document.toString(style), document.toJS()];
  change(document);
  if (JSON.stringify(document.toJS()) === JSON.stringify(data)) return text;

  // The library keeps comments, but spaces and folds everything in its own way.
  const after = document.toString(style);
  const [typed, printed] = [sectionsOf(text), sectionsOf(before)];
  const lines = new Map(text.split('\n').map((line) => [withoutSpacing(line), line]));
  const unpadded = (line: string): string =>
    text.includes('[ ') ? line : line.replace(/\[ (.*) \]/, '[$1]');
  const asTyped = (section: string): string =>
    typed[printed.indexOf(section)]?.replace(/[^\n]$/, '$&\n') ??
    section.replace(/.+/g, (line) => lines.get(withoutSpacing(line)) ?? unpadded(line));
  const merged = sectionsOf(after).map(asTyped).join('');
  const again = parseDocument(merged);
  return again.errors.length === 0 && isDeepStrictEqual(again.toJS(), document.toJS()) ? merged : after;
}
