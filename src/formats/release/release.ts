import { type DownloadKey, downloadPhrases } from '../../locale/phrases/downloads.js';
import { coverPicture } from '../cover-picture.js';
import { CREDITS } from '../handouts/print.js';
import type { Outputs } from '../outputs.js';
import type { PrintJob } from '../print-job.js';
import { zip } from '../zip.js';
import { type Download, downloadPage } from './download-page.js';

const EDITIONS: Record<string, DownloadKey> = {
  '.pdf': 'pdf',
  '.html': 'html',
  '.epub': 'epub',
  '-booklet.pdf': 'booklet',
  '-press.pdf': 'interior',
  '-press-cover.pdf': 'cover',
};

/** What a release adds to the files that were built: a cover picture, a page of links, and a zip of it all. */
export async function packRelease(job: PrintJob, name: string, built: Outputs): Promise<Outputs> {
  const { manuscript, handouts } = job.prepared;
  const { metadata } = manuscript;
  const phrases = downloadPhrases(metadata.language);
  const cover = await coverPicture(job);
  const offer = (file: string, title: string): Download[] => {
    const content = built.get(file);
    return content ? [{ file, title, bytes: Buffer.byteLength(content) }] : [];
  };
  const ofBook = Object.entries(EDITIONS).flatMap(([ending, key]) => offer(name + ending, phrases[key]));
  const ofHandouts = [
    ...offer('handouts/kit.pdf', phrases.wholeKit),
    ...handouts.flatMap((one) => offer(`handouts/${one.name}.pdf`, one.label)),
    ...offer(CREDITS, phrases.credits),
  ];
  const pageName = built.has('index.html') ? 'download.html' : 'index.html';
  const page = (everything: Download[]): Promise<string> => {
    const groups = [
      { title: phrases.book, files: ofBook },
      { title: phrases.handouts, files: ofHandouts },
      { title: phrases.everything, files: everything },
    ];
    return downloadPage({ metadata, cover, groups }, job);
  };

  job.progress('packing the release');
  const extras: Outputs = new Map([[`${name}-cover.jpg`, cover]]);
  const packed = zip([...built, ...extras, [pageName, await page([])]], job.date);
  const whole = { file: `${name}.zip`, title: phrases.zip, bytes: packed.length };
  return extras.set(whole.file, packed).set(pageName, await page([whole]));
}
