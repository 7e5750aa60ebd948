import type { Place } from '../../diagnostics/diagnostic.js';
import { textWithin } from '../../pdf/read/page-content.js';
import type { PrintedPdf } from '../print/print-pages.js';
import type { PrintJob } from '../print-job.js';
import { inches, type Order } from './order.js';

/** Warns of text that the printed cover has near a fold, or where the barcode goes. */
export function checkCover(
  { report, prepared }: PrintJob,
  { service, trim, press }: Order,
  spine: number,
  { pdf }: PrintedPdf,
): void {
  const { name, bleed, barcode } = service;
  const { clearance } = service.spine;
  const placeOf = (...keys: string[]): Place => prepared.book.settings.placeOf(keys);
  const fold = bleed + trim.width;

  const band = { left: fold - clearance, right: fold + spine + clearance, bottom: 0, top: Infinity };
  const { bounds } = textWithin(pdf, 0, band);
  if (Math.min(bounds.left - fold, fold + spine - bounds.right) < clearance - 0.25)
    report.warn(
      placeOf('cover'),
      'spine-text',
      `text on the cover is nearer to a fold of the spine than the ${inches(clearance)} that ${name} asks for`,
      'look for a style that enlarges the text of .spine, or for words at the edge of the cover',
    );

  const [right, bottom] = [fold - barcode.inset, bleed + barcode.inset];
  const space = { left: right - barcode.width, right, bottom, top: bottom + barcode.height };
  if (Number.isFinite(textWithin(pdf, 0, space).bounds.left))
    report.warn(
      press.back ? placeOf('press', 'back') : placeOf('cover'),
      'barcode-space',
      `text on the back cover runs into the space for ${name}'s barcode`,
      `shorten it, or keep it ${inches(barcode.inset + barcode.height)} above the foot`,
    );
}
