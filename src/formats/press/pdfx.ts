import type { PDF } from '@libpdf/core';
import { Problem } from '../../diagnostics/problem.js';
import { loadProfile, type Profile } from '../../pdf/cmyk/profile.js';
import { Separator } from '../../pdf/cmyk/separate.js';
import { claimStandard, describeForPress, withOldHeader } from '../../pdf/cmyk/standard.js';
import { faultsIn } from '../../pdf/cmyk/verify.js';
import { type PdfMetadata, savePdf } from '../../pdf/edit/save.js';
import type { PrintJob } from '../print-job.js';

const onPages = (pages: number[], pdf: PDF): string =>
  `on page${pages.length > 1 ? 's' : ''} ${pages.join(', ')} of the ${pdf.getPageCount()}-page press file`;

/** Saves pages that have their trim and bleed boxes as PDF/X in CMYK. */
export async function savePdfX(job: PrintJob, pdf: PDF, metadata: PdfMetadata): Promise<Uint8Array> {
  const profile = await profileOf(job);
  // An error has been reported, so nothing will be written.
  if (!profile) return savePdf(pdf, metadata);
  const unread = await separatePages(job, pdf, profile);
  describeForPress(pdf, profile);
  claimStandard(pdf, true);
  const file = withOldHeader(await savePdf(pdf, metadata));

  const { settings } = job.prepared.book;
  const refuse = (key: string, reason: string, hint: string): void =>
    job.report.warn(
      settings.placeOf(['press', key]),
      'not-pdfx',
      `${reason}, so it is not marked as PDF/X`,
      hint,
    );
  const faults = new Map([...(await faultsIn(file)), ...unread]);
  for (const [fault, pages] of faults)
    refuse(
      'printer',
      `there is ${fault} ${onPages(pages, pdf)}`,
      'change or remove it, or the printer may refuse the file',
    );
  // The ninth byte of a profile is its version.
  const isTooNew = (profile.bytes[8] as number) > 2;
  if (isTooNew) {
    const reason = `the press file uses ${profile.name}, an ICC version 4 profile, which PDF/X-1a cannot hold`;
    refuse(
      'profile',
      reason,
      'use the version 2 edition of that profile, or remove "profile" to use the built-in one',
    );
  }
  if (faults.size === 0 && !isTooNew) return file;
  claimStandard(pdf, false);
  return savePdf(pdf, metadata);
}

async function profileOf({ prepared: { book }, report }: PrintJob): Promise<Profile | undefined> {
  try {
    return await loadProfile(book.folder, book.settings.data.press.profile);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    report.error(book.settings.placeOf(['press', 'profile']), error.code, error.message, error.details);
    return undefined;
  }
}

/** Gives what could not be read, with its pages. */
async function separatePages(job: PrintJob, pdf: PDF, { inks }: Profile): Promise<Map<string, number[]>> {
  const separator = new Separator(pdf, inks, job.printer);
  const [masked, unread]: [number[], number[]] = [[], []];
  job.progress('converting the pages to CMYK');
  for (const [index, { dict }] of pdf.getPages().entries()) {
    job.signal?.throwIfAborted();
    const { unknown, losesText } = await separator.separate(dict);
    if (unknown.size > 0) unread.push(index + 1);
    if (losesText) masked.push(index + 1);
  }
  if (masked.length > 0) {
    job.report.warn(
      job.prepared.book.settings.placeOf(['press', 'printer']),
      'text-as-picture',
      `letters in a mask or a tiled background became a picture, ${onPages(masked, pdf)}`,
      'to keep them as text, type them on the page in a plain colour, with no "background-clip: text"',
    );
  }
  return new Map(unread.length > 0 ? [['a drawing that Rulepress cannot convert', unread]] : []);
}
