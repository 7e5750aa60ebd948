import { h } from 'hastscript';
import { writeDigits } from '../../locale/numbers.js';
import { downloadPhrases } from '../../locale/phrases/downloads.js';
import type { Metadata } from '../../render/manuscript/metadata.js';
import { wholePage } from '../../render/page-shell.js';
import { Templates } from '../../render/templates/templates.js';
import type { PrintJob } from '../print-job.js';
import { placePictures } from '../web/page-pictures.js';

export interface Download {
  /** From the page's folder. */
  file: string;
  title: string;
  /** What kind of thing it is, where its title may not say. */
  note?: string;
  bytes: number;
}

export interface Downloads {
  metadata: Metadata;
  cover: Uint8Array;
  groups: { title: string; files: Download[] }[];
}

function sizeOf(bytes: number, language: string): string {
  const { kilobytes, megabytes } = downloadPhrases(language);
  const size =
    bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} ${kilobytes}` : `${(bytes / 1e6).toFixed(1)} ${megabytes}`;
  return writeDigits(size, language);
}

/** One page, whole in itself, that links each file of a release. */
export async function downloadPage({ metadata, cover, groups }: Downloads, job: PrintJob): Promise<string> {
  const context = { ...job.prepared.context, report: job.report };
  const listed = groups
    .filter(({ files }) => files.length > 0)
    .map(({ title, files }) => ({
      title,
      files: files.map(({ file, title, note = '', bytes }) => ({
        title,
        note,
        address: file.split('/').map(encodeURIComponent).join('/'),
        kind: file.replace(/.*\./, '').toUpperCase(),
        size: sizeOf(bytes, metadata.language),
      })),
    }));
  const data = { book: metadata, groups: listed, cover: context.assets.add(cover, 'image/jpeg') };
  const body = new Templates(context).fill(context.template('download.hbs'), data);
  const page = wholePage({
    ...metadata,
    sources: 'data:',
    classes: ['download-page'],
    css: await placePictures(body, job.prepared.styles.css('download'), job),
    head: [h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' })],
    body,
  });
  return job.report.attempt(job.prepared.book.settings.placeOf([]), () => context.assets.inline(page)) ?? '';
}
