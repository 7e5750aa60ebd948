import { deflateSync } from 'node:zlib';
import { PDF, PdfArray, PdfDict, PdfName, type PdfRef, PdfStream } from '@libpdf/core';
import { joinParts, type PdfPart } from '../join/join.js';
import { resolverOf, textOf } from '../read/objects.js';
import { addBookmarks } from './outline.js';

export interface KitPart extends PdfPart {
  title: string;
  /** The pages of one copy. */
  count: number;
  copies: number;
}

/** All the parts in one file for the printer, with a bookmark for each. */
export async function bindKit(parts: readonly KitPart[]): Promise<PDF> {
  const kit = await PDF.load(joinParts(parts.map((part, index) => ({ ...part, scope: `${index}-` }))));
  const destinations = kit.getCatalog().getDict('Dests', resolverOf(kit));
  const originals = [...kit.getPages()];
  let next = 0;
  const bookmarks = parts.map(({ title, count, copies }, index) => {
    const pages = originals.splice(0, count);
    const id = `part-${index}`;
    if (pages[0]) destinations?.set(id, PdfArray.of(pages[0].ref, PdfName.of('Fit')));
    next += count;
    const repeats = copies > 1 ? pages.map(({ dict }) => repeatOf(kit, dict)) : [];
    for (let made = 1; made < copies; made++)
      for (const page of repeats) kit.insertPage(next++, page.clone());
    return { id, title, children: [] };
  });
  addBookmarks(kit, bookmarks);
  return kit;
}

/** Further copies share one drawing and have no tags, so each adds a few bytes, and is not read aloud again. */
function repeatOf(kit: PDF, page: PdfDict): PdfDict {
  const repeat = new PdfDict([...page].filter(([key]) => !/^(StructParents|Annots|Tabs)$/.test(key.value)));
  const stream = page.get('Contents', resolverOf(kit));
  if (stream instanceof PdfStream) repeat.set('Contents', asArtifacts(kit, stream));
  const resources = page.get('Resources');
  if (resources instanceof PdfDict) repeat.set('Resources', kit.register(resources.clone()));
  return repeat;
}

function asArtifacts(kit: PDF, stream: PdfStream): PdfRef {
  const content = textOf(stream).replace(/^\/\w+ <<\/MCID \d+ >>BDC$/gm, '/Artifact BMC');
  const data = Uint8Array.from(deflateSync(Buffer.from(content, 'latin1')));
  return kit.createStream({ Filter: PdfName.of('FlateDecode') }, data);
}
