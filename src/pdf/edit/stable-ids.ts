// The ids of tags depend on what the browser did before it printed. They are numbered afresh, in the order
// that their elements stand in the file, so that the same book gives the same bytes.
import { PDF, PdfArray, type PdfDict, type PdfString } from '@libpdf/core';
import { resolverOf } from '../read/objects.js';

const DIGITS = 8;

export async function loadWithStableIds(printed: Uint8Array): Promise<PDF> {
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
  const pdf = await PDF.load(printed);
  sortIdTree(pdf);
  return pdf;
}

function sortIdTree(pdf: PDF): void {
  const resolve = resolverOf(pdf);
  const tree = pdf.getCatalog().getDict('StructTreeRoot', resolve)?.getDict('IDTree', resolve);
  const leaf = tree?.getArray('Kids')?.at(0, resolve) as PdfDict | undefined;
  const names = leaf?.getArray('Names')?.toArray() ?? [];
  const pairs = Array.from({ length: names.length / 2 }, (_, index) => names.slice(2 * index, 2 * index + 2))
    .map((pair) => ({ pair, id: (pair[0] as PdfString).asString() }))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  const sorted = pairs.flatMap(({ pair }) => pair);
  leaf?.set('Names', new PdfArray(sorted));
  leaf?.set('Limits', new PdfArray([...sorted.slice(0, 1), ...sorted.slice(-2, -1)]));
}
