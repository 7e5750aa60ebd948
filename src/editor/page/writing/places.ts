import type { Text } from '@codemirror/state';
import type { Place } from '../../../diagnostics/diagnostic.js';

/** The text may have changed since the place was found. */
export function offsetIn(doc: Text, line: number, column: number): number {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return Math.min(from + Math.max(column, 1) - 1, to);
}

export function placeIn(file: string, doc: Text, offset: number): Place {
  const { number, from } = doc.lineAt(offset);
  return { file, line: number, column: offset - from + 1 };
}
