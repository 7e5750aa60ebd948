import { coverPicture } from '../cover-picture.js';
import { CREDITS } from '../handouts/print.js';
import type { Outputs } from '../outputs.js';
import type { PrintJob } from '../print-job.js';
import { zip } from '../zip.js';
import { type Download, downloadPage } from './download-page.js';

const EDITIONS: Record<string, string> = {
  '.pdf': 'For the screen or a home printer',
  '.html': 'Read in a browser',
  '.epub': 'For an e-reader',
  '-booklet.pdf': 'A booklet to fold and staple',
  '-press.pdf': 'The interior, for print on demand',
  '-press-cover.pdf': 'The cover, for print on demand',
};

/** What a release adds to the files that were built: a cover picture, a page of links, and a zip of it all. */
export async function packRelease(job: PrintJob, name: string, built: Outputs): Promise<Outputs> {
  const { manuscript, handouts } = job.prepared;
  const { metadata } = manuscript;
  const cover = await coverPicture(job);
  const offer = (file: string, title: string): Download[] => {
    const content = built.get(file);
    return content ? [{ file, title, bytes: Buffer.byteLength(content) }] : [];
  };
  const ofBook = Object.entries(EDITIONS).flatMap(([ending, title]) => offer(name + ending, title));
  const ofHandouts = [
    ...offer('handouts/kit.pdf', 'The whole kit, ready to print'),
    ...handouts.flatMap((one) => offer(`handouts/${one.name}.pdf`, one.label)),
    ...offer(CREDITS, 'Credits for the icons'),
  ];
  const pageName = built.has('index.html') ? 'download.html' : 'index.html';
  const page = (everything: Download[]): Promise<string> => {
    const groups = [
      { title: 'The book', files: ofBook },
      { title: 'Handouts', files: ofHandouts },
      { title: 'Everything', files: everything },
    ];
    return downloadPage({ metadata, cover, groups }, job);
  };

  job.progress('packing the release');
  const extras: Outputs = new Map([[`${name}-cover.jpg`, cover]]);
  const packed = zip([...built, ...extras, [pageName, await page([])]], job.date);
  const whole = { file: `${name}.zip`, title: 'All of the above in one file', bytes: packed.length };
  return extras.set(whole.file, packed).set(pageName, await page([whole]));
}
