import { coverPicture } from '../cover-picture.js';
import type { PrintJob } from '../print-job.js';
import { zip } from '../zip.js';
import { settlePictures } from './convert-pictures.js';
import { epubFiles } from './files.js';
import { partsOf } from './parts.js';

export async function makeEpub(job: PrintJob): Promise<Uint8Array> {
  const { manuscript, styles, studio } = job.compiled;
  const cover = studio.assets.add(await coverPicture(job), 'image/jpeg');
  job.progress('making the EPUB');
  const parts = partsOf(manuscript, cover, studio.words);
  await settlePictures(parts, job);
  const files = epubFiles({ manuscript, parts, cover, date: job.date }, styles, studio);
  return zip([['mimetype', 'application/epub+zip'], ...files], job.date, 'mimetype');
}
