import { cropToTopLeft } from '../../pdf/edit/crop.js';
import { prepareForPress } from '../../pdf/edit/press.js';
import { savePdf } from '../../pdf/edit/save.js';
import type { Face } from '../handouts/cards/sheets.js';
import type { Outputs } from '../outputs.js';
import { orderOf } from '../press/order.js';
import { savePdfX } from '../press/pdfx.js';
import type { PrintJob } from '../print-job.js';
import { CARD_BLEED, decksIn, printFaces, SLACK } from './faces.js';

/** Each deck as one PDF with every copy of each card: its back, if any card has one, and then its front. */
export async function printDecksForPress(job: PrintJob): Promise<Outputs> {
  const { book, manuscript, handouts } = job.prepared;
  const outputs: Outputs = new Map();
  for (const handout of decksIn(job)) {
    const { name, title, deck } = handout;
    const twin = handouts.find((other) => other.name.toLowerCase() === `${name}-press`.toLowerCase());
    if (twin)
      job.report.error(
        book.settings.placeOf(['handouts', twin.family]),
        'duplicate-name',
        `${twin.name}.pdf is also the press file of ${name}`,
        { hint: 'rename this handout' },
      );
    const sides: Face['side'][] = deck.cards.some(({ back }) => back) ? ['back', 'front'] : ['front'];
    const faces = deck.cards.flatMap((card) => sides.map((side) => ({ card, side })));
    const { pdf } = (await printFaces(job, handout, faces)).printed;
    cropToTopLeft(pdf, SLACK);
    prepareForPress(pdf, CARD_BLEED);
    const metadata = { ...manuscript.metadata, title, date: job.date };
    const takesPdfX = orderOf(book.settings.data).service.pdfX;
    outputs.set(
      `handouts/${name}-press.pdf`,
      await (takesPdfX ? savePdfX(job, pdf, metadata) : savePdf(pdf, metadata)),
    );
  }
  return outputs;
}
