import { coverPicture } from '../cover-picture.js';
import type { PrintJob } from '../print-job.js';
import { zip } from '../zip.js';
import { convertPictures } from './convert-pictures.js';
import { epubFiles } from './files.js';
import { partsOf } from './parts.js';

export async function makeEpub(job: PrintJob): Promise<Uint8Array> {
  const { manuscript, styles, context } = job.prepared;
  const cover = context.assets.add(await coverPicture(job), 'image/jpeg');
  job.progress('making the EPUB');
  const parts = partsOf(manuscript, cover, context.words);
  await convertPictures(parts, job);
  const files = epubFiles({ manuscript, parts, cover, date: job.date }, styles, context);
  return zip([['mimetype', 'application/epub+zip'], ...files], job.date, 'mimetype');
}
