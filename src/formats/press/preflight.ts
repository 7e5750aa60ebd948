import { type Place, startOf } from '../../diagnostics/diagnostic.js';
import { fontsNotEmbedded } from '../../pdf/edit/press.js';
import { type Box, textWithin } from '../../pdf/read/page-content.js';
import type { PrintJob } from '../print-job.js';
import { checkPictures } from './check-pictures.js';
import { gutterFor, inches } from './order.js';
import { type PressPart, type Room, roomAround } from './part.js';
import { INCH, type Service } from './printers.js';

const EVERYWHERE: Box = { left: 0, bottom: 0, right: Infinity, top: Infinity };
/** In points. */
const LEEWAY = 0.5;
const LINE = 10;

/** Warns of what a printer would refuse on the pages, or print badly. */
export async function preflight(job: PrintJob, service: Service, part: PressPart): Promise<void> {
  const { pages, printed, name } = part;
  await checkPictures(job, service, part);
  checkMargins(job, service, part);
  for (const [font, page] of fontsNotEmbedded(printed.pdf)) {
    const place = printed.placeOn(page) ?? startOf(pages.file);
    const hint = 'name a font file under fonts: in book.yaml';
    job.report.warn(place, 'font-not-embedded', `${font}, on ${name(page)}, is not embedded`, hint);
  }
}

function checkMargins({ report, prepared }: PrintJob, service: Service, part: PressPart): void {
  const { pages, printed, gutter, name } = part;
  const { bleed, safety } = service;
  const due = gutterFor(service, printed.pages.length);
  const marginAt = ({ isBound }: Room): number => safety + (isBound ? Math.min(gutter ?? 0, due) : 0);
  /** The line that holds the letters in a margin. */
  const placeIn = (side: Room, page: number): Place => {
    const depth = bleed + marginAt(side);
    const strip = {
      left: { right: depth },
      right: { left: pages.paper.width - depth },
      top: { bottom: pages.paper.height - depth },
      foot: { top: depth },
    }[side.edge];
    const { text, bounds } = textWithin(printed.pdf, page - 1, { ...EVERYWHERE, ...strip });
    // A few letters may be in many lines, so those beside the first of them are read too.
    const { left, right, top } = bounds;
    const line = { left: left - INCH, right: right + INCH, top, bottom: top - LINE };
    return printed.placeOn(page, textWithin(printed.pdf, page - 1, line).text || text) ?? startOf(pages.file);
  };
  const rooms = printed.pages.map(({ bounds }, index) => roomAround(bounds, part, index + 1, bleed));
  for (const [index, sides] of rooms.entries()) {
    const unsafe = sides.filter((side) => side.room < marginAt(side) - LEEWAY);
    if (unsafe[0])
      report.warn(
        placeIn(unsafe[0], index + 1),
        'unsafe-margin',
        `text on ${name(index + 1)} is outside the safe area, at the ${unsafe.map(({ edge }) => edge).join(' and ')}`,
        `keep text ${inches(safety)} from the cut${gutter === undefined ? '' : `, and ${inches(safety + due)} from the binding`}`,
      );
  }
  // A gutter that is set too narrow is one fault, however many pages it touches.
  if (
    (gutter ?? due) < due &&
    rooms.flat().some(({ isBound, room }) => isBound && room < safety + due - LEEWAY)
  )
    report.warn(
      prepared.book.settings.placeOf(['press', 'gutter']),
      'unsafe-margin',
      `text is nearer to the binding than the ${inches(safety + due)} that ${service.name} asks for at ${printed.pages.length} pages`,
      `set the gutter to ${inches(due)}, or take it out of book.yaml`,
    );
}
