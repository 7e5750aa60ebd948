// Writing a long book anew parses every one of its tags. Appending the changes is quick, but keeps each page twice.

/** Where an object's bytes are. */
export interface Span {
  number: number;
  start: number;
  end: number;
}

interface Revision {
  /** In the file's order. */
  objects: Span[];
  trailer: string;
}

/** The objects that the cross-reference table at `table` lists. Each ends where the next begins. */
function revisionAt(file: Buffer, table: number): Revision {
  const trailer = file.indexOf('trailer', table);
  const objects: Span[] = [];
  let number = 0;
  for (const line of file.toString('latin1', table, trailer).split('\n')) {
    const [first, use] = [Number.parseInt(line, 10), line[17]];
    if (use === 'n') objects.push({ number, start: first, end: table });
    number = use ? number + 1 : first;
  }
  objects.sort((a, b) => a.start - b.start);
  for (const [index, object] of objects.entries()) object.end = objects[index + 1]?.start ?? table;
  return { objects, trailer: file.toString('latin1', trailer, file.indexOf('startxref', trailer)) };
}

export const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function lastRevision(bytes: Uint8Array): Revision {
  const file = asBuffer(bytes);
  return revisionAt(file, Number(/\d+/.exec(file.toString('latin1', file.lastIndexOf('startxref')))?.[0]));
}

/** Turns Chromium's file and one appended revision into a single revision, with nothing that was replaced. */
export function compact(updated: Uint8Array): Uint8Array {
  const [file, last] = [asBuffer(updated), lastRevision(updated)];
  const [previous = '', start] = /\/Prev (\d+)\s*/.exec(last.trailer) ?? [];
  const first = revisionAt(file, Number(start));
  return written(file, {
    objects: [...first.objects, ...last.objects],
    trailer: last.trailer.replace(previous, ''),
  });
}

/** A file of one revision, with some objects changed or added. */
export const replaceObjects = (bytes: Uint8Array, changes: ReadonlyMap<number, string>): Uint8Array =>
  written(asBuffer(bytes), lastRevision(bytes), changes);

function written(
  file: Buffer,
  revision: Revision,
  changes: ReadonlyMap<number, string> = new Map(),
): Uint8Array {
  const objects = new Map(
    revision.objects.map(({ number, start, end }) => [number, file.subarray(start, end)]),
  );
  for (const [number, text] of changes)
    objects.set(number, Buffer.from(`${number} 0 obj\n${text}\nendobj\n`, 'latin1'));
  const header = file.subarray(0, revision.objects[0]?.start);
  const size = [...objects.keys()].reduce((most, number) => Math.max(most, number + 1), 0);
  const trailer = revision.trailer.replace(/\/Size \d+/, `/Size ${size}`);
  const table = new Array<string>(size).fill('0000000000 65535 f \n');
  let offset = header.length;
  for (const [number, bytes] of objects) {
    table[number] = `${`${offset}`.padStart(10, '0')} 00000 n \n`;
    offset += bytes.length;
  }
  const ending = `xref\n0 ${size}\n${table.join('')}${trailer}startxref\n${offset}\n%%EOF\n`;
  return Buffer.concat([header, ...objects.values(), Buffer.from(ending, 'latin1')]);
}
