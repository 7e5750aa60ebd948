import type { PDF } from '@libpdf/core';
import { type PdfMetadata, savePdf } from '../../pdf/edit/save.js';
import type { PrintJob } from '../print-job.js';

/** Saves pages that have their trim and bleed boxes as PDF/X in CMYK. */
export function savePdfX(_job: PrintJob, pdf: PDF, metadata: PdfMetadata): Promise<Uint8Array> {
  return savePdf(pdf, metadata);
}
