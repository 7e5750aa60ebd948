import { savePdf } from '../pdf/save.js';
import { handoutPages } from '../render/handout-pages.js';
import type { Outputs } from './output.js';
import type { PrintJob } from './print-job.js';
import { printPages } from './print-pages.js';

export async function printHandouts(job: PrintJob): Promise<Outputs> {
  const { book, handouts, manuscript, styles } = job.compiled;
  const outputs: Outputs = new Map();
  for (const handout of handouts) {
    const { pdf } = await printPages(
      job,
      handoutPages(handout, book.settings.data.paper, styles),
      handout.name,
    );
    outputs.set(
      `handouts/${handout.name}.pdf`,
      await savePdf(pdf, { ...manuscript.about, title: handout.title, date: job.date }),
    );
  }
  return outputs;
}
