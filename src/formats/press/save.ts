import type { PDF } from '@libpdf/core';
import { savePdf } from '../../pdf/edit/save.js';
import type { PrintJob } from '../print-job.js';
import { orderOf } from './order.js';
import { savePdfX } from './pdfx.js';

/** Saves pages that have their boxes as the kind of PDF that the book's printer takes. */
export function saveForPrinter(job: PrintJob, pdf: PDF, title?: string): Promise<Uint8Array> {
  const { book, manuscript } = job.prepared;
  const metadata = { ...manuscript.metadata, title: title ?? manuscript.metadata.title, date: job.date };
  return orderOf(book.settings.data).service.pdfX ? savePdfX(job, pdf, metadata) : savePdf(pdf, metadata);
}
