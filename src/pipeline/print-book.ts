import { startOf } from '../diagnostics/diagnostic.js';
import { openPrinted, savePdf } from '../pdf/finish.js';
import { fitToPage } from '../pdf/fit.js';
import { addBookmarks } from '../pdf/outline.js';
import { paginate } from '../pdf/paginate.js';
import { bookPages } from '../render/book-pages.js';
import { type PrintJob, reportClipped } from './print-job.js';

export async function printBook(job: PrintJob): Promise<Uint8Array> {
  const { compiled, printer, report, memory } = job;
  const { book, manuscript, styles, studio } = compiled;
  const { paper, columns, 'chapter-start': chapterStart } = book.settings.data;
  const html = bookPages(manuscript, { paper, columns, chapterStart }, styles, studio.words.index);
  const edition = `${Math.round(paper.width)}x${Math.round(paper.height)}`;
  const { bytes, pagination, settled } = await printer.withPage(
    { html, assets: studio.assets.files },
    async (page) => {
      reportClipped(await page.evaluate(fitToPage), report);
      return paginate(page, memory[edition], (count) => job.progress(`laying out pages, pass ${count}`));
    },
  );
  memory[edition] = pagination;
  if (!settled) {
    report.error(
      startOf(manuscript.chapters[0]?.file ?? ''),
      'unsettled-pages',
      'filling in page numbers keeps moving them',
      {
        hint: 'add or remove a few words, or a ::pagebreak, near a :page reference',
      },
    );
  }
  const pdf = await openPrinted(bytes, paper);
  addBookmarks(pdf, manuscript.outline);
  return savePdf(pdf, { ...manuscript.about, date: job.date });
}
