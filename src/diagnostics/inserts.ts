// Text from other files stands in a chapter on lines past its last. This leads back to where it is written.
import type { Place } from './diagnostic.js';
import { lastReached } from './lines.js';

export interface Insert {
  /** Its first line in the chapter. */
  from: number;
  /** Where it starts in its own file. */
  place: Place;
  /** Its lines are those of its file. Otherwise it is a cell or a value, and all of it is at `place`. */
  isFile: boolean;
  /** Only a section or a block of it is printed here. */
  isPassage?: boolean;
  /** Its file, from the book's folder. */
  path: string;
  text: string;
}

export function insertAt(inserts: readonly Insert[] | undefined, line = 0): Insert | undefined {
  if (!inserts?.[0] || line < inserts[0].from) return undefined;
  return inserts[lastReached(inserts.length, (index) => (inserts[index] as Insert).from <= line)];
}

export function whereWritten<P extends Place>(place: P, inserts: readonly Insert[] | undefined): P {
  const insert = insertAt(inserts, place.line);
  if (!insert) return place;
  const { file, line, column, endLine = line, endColumn = column } = insert.place;
  if (!insert.isFile)
    return { ...place, file, line, column, ...('endLine' in place && { endLine, endColumn }) };
  const shift = line - insert.from;
  return {
    ...place,
    file,
    line: place.line + shift,
    ...(place.endLine && { endLine: place.endLine + shift }),
  };
}
