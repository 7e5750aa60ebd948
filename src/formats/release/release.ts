import { basename } from 'pathe';
import { type DownloadKey, downloadPhrases } from '../../locale/phrases/downloads.js';
import { coverPicture } from '../cover-picture.js';
import { CREDITS } from '../handouts/print.js';
import type { Outputs } from '../outputs.js';
import type { PrintJob } from '../print-job.js';
import { zip } from '../zip.js';
import { type Download, downloadPage } from './download-page.js';
import { shopPicture } from './shop-picture.js';

const EDITIONS: Record<string, DownloadKey> = {
  '.pdf': 'pdf',
  '-spreads.pdf': 'spreads',
  '.html': 'html',
  '.epub': 'epub',
  '-booklet.pdf': 'booklet',
};

/** What a release adds to the files that were built: pictures of the cover, a page of links, and a zip of what a buyer needs. */
export async function packRelease(job: PrintJob, name: string, built: Outputs): Promise<Outputs> {
  const { manuscript, handouts } = job.prepared;
  const { metadata } = manuscript;
  const phrases = downloadPhrases(metadata.language);
  const cover = await coverPicture(job);
  const offer = (file: string, title: string, note?: string): Download[] => {
    const content = built.get(file);
    return content ? [{ file, title, note, bytes: Buffer.byteLength(content) }] : [];
  };
  const ofBook = Object.entries(EDITIONS).flatMap(([ending, key]) => offer(name + ending, phrases[key]));
  const ofHandouts = [
    ...offer('handouts/kit.pdf', phrases.wholeKit),
    ...handouts.flatMap(({ name: own, label, deck, fields }) => [
      ...offer(
        `handouts/${own}.pdf`,
        label,
        deck ? phrases.cards : fields.length > 0 ? phrases.fillable : undefined,
      ),
      ...[...built.keys()]
        .filter((file) => file.startsWith(`handouts/${own}-tabletop/`))
        .flatMap((file) => offer(file, `${label}: ${basename(file)}`, phrases.tabletop)),
    ]),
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
  const extras: Outputs = new Map([
    [`${name}-cover.jpg`, cover],
    [`${name}-itch.png`, await shopPicture(cover)],
  ]);
  const offered = new Set([...ofBook, ...ofHandouts].map(({ file }) => file));
  const packed = zip(
    [...[...built].filter(([file]) => offered.has(file)), ...extras, [pageName, await page([])]],
    job.date,
  );
  const whole = { file: `${name}.zip`, title: phrases.zip, bytes: packed.length };
  return extras.set(whole.file, packed).set(pageName, await page([whole]));
}
