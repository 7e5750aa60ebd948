import { openPrinted, savePdf } from '../pdf/finish.js';
import { fitToPage } from '../pdf/fit.js';
import { printPage } from '../pdf/printer.js';
import { handoutPages } from '../render/handout-pages.js';
import type { Outputs } from './output.js';
import { type PrintJob, reportClipped } from './print-job.js';

export async function printHandouts(job: PrintJob): Promise<Outputs> {
  const { book, handouts, manuscript, styles, studio } = job.compiled;
  const { paper } = book.settings.data;
  const outputs: Outputs = new Map();
  for (const handout of handouts) {
    job.progress(`printing ${handout.name}`);
    const html = handoutPages(handout, paper, styles);
    const bytes = await job.printer.withPage({ html, assets: studio.assets.files }, async (page) => {
      reportClipped(await page.evaluate(fitToPage), job.report);
      return printPage(page, true);
    });
    const pdf = await openPrinted(bytes, paper);
    outputs.set(
      `handouts/${handout.name}.pdf`,
      await savePdf(pdf, { ...manuscript.about, title: handout.title, date: job.date }),
    );
  }
  return outputs;
}
