// Writing a long book anew parses every one of its tags. Appending the changes is quick, but keeps each page twice.

interface Revision {
  /** Each object's number and bytes, in the file's order. */
  objects: [number, Buffer][];
  trailer: string;
}

/** The objects that the cross-reference table at `start` lists. Each ends where the next begins. */
function revisionAt(file: Buffer, start: number): Revision {
  const end = file.indexOf('trailer', start);
  const entries: { number: number; at: number }[] = [];
  let number = 0;
  for (const [, first, use] of file.toString('latin1', start, end).matchAll(/^(\d+) \d+(?: ([nf]))?/gm)) {
    if (use === 'n') entries.push({ number, at: Number(first) });
    number = use ? number + 1 : Number(first);
  }
  entries.sort((a, b) => a.at - b.at);
  return {
    objects: entries.map(({ number, at }, index) => [
      number,
      file.subarray(at, entries[index + 1]?.at ?? start),
    ]),
    trailer: file.toString('latin1', end, file.indexOf('startxref', end)),
  };
}

const asBuffer = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

export function lastRevision(bytes: Uint8Array): Revision {
  const file = asBuffer(bytes);
  return revisionAt(file, Number(/\d+/.exec(file.toString('latin1', file.lastIndexOf('startxref')))?.[0]));
}

/** Turns Chromium's file and one appended revision into a single revision, with nothing that was replaced. */
export function compact(updated: Uint8Array): Uint8Array {
  const [file, last] = [asBuffer(updated), lastRevision(updated)];
  const [previous = '', start] = /\/Prev (\d+)\s*/.exec(last.trailer) ?? [];
  const first = revisionAt(file, Number(start));
  const objects = new Map([...first.objects, ...last.objects]);

  const header = file.subarray(0, (first.objects[0]?.[1].byteOffset ?? 0) - file.byteOffset);
  const size = [...objects.keys()].reduce((most, number) => Math.max(most, number + 1), 0);
  const trailer = last.trailer.replace(previous, '').replace(/\/Size \d+/, `/Size ${size}`);
  const table = new Array<string>(size).fill('0000000000 65535 f \n');
  let offset = header.length;
  for (const [number, bytes] of objects) {
    table[number] = `${`${offset}`.padStart(10, '0')} 00000 n \n`;
    offset += bytes.length;
  }
  const ending = `xref\n0 ${size}\n${table.join('')}${trailer}startxref\n${offset}\n%%EOF\n`;
  return Buffer.concat([header, ...objects.values(), Buffer.from(ending, 'latin1')]);
}
