import { PDF } from '@libpdf/core';

export interface KitPart {
  pdf: PDF;
  copies: number;
}

/** All the parts in one file for the printer. Copies share their contents, and forms are left behind. */
export async function bindKit(parts: readonly KitPart[]): Promise<PDF> {
  const kit = PDF.create();
  for (const { pdf, copies } of parts) {
    const pages = await kit.copyPagesFrom(pdf, [...pdf.getPages().keys()], { includeAnnotations: false });
    for (let made = 1; made < copies; made++)
      for (const page of pages) kit.insertPage(kit.getPageCount(), page.dict.clone());
  }
  return kit;
}
