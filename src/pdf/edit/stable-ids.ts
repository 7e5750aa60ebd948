const DIGITS = 8;

/**
 * The ids of tags depend on what the browser did before it printed. This numbers them afresh, in place and
 * in the order that their elements stand in the file, so that the same book gives the same bytes.
 */
export function renumberTagIds(printed: Uint8Array): void {
  const bytes = Buffer.from(printed.buffer, printed.byteOffset, printed.length);
  const uses: { at: number; id: string }[] = [];
  const numbers = new Map<string, string>();
  for (let at = bytes.indexOf('(node'); at >= 0; at = bytes.indexOf('(node', at + 1)) {
    const [, defines, id] =
      /^(?:(\/ID )|.{4})\(node(\d{8})\)/s.exec(bytes.toString('latin1', at - 4, at + 14)) ?? [];
    if (id) uses.push({ at: at + '(node'.length, id });
    if (id && defines) numbers.set(id, `${numbers.size + 1}`.padStart(DIGITS, '0'));
  }
  for (const { at, id } of uses) bytes.write(numbers.get(id) ?? '0'.repeat(DIGITS), at, 'latin1');
}
