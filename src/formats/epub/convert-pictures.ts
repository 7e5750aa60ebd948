import type { Element } from 'hast';
import type { Assets } from '../../book/assets/assets.js';
import { meaningOf } from '../../markdown/meaning.js';
import { convertPicture, photograph } from '../../pdf/browser/pictures.js';
import { reportUnreadable } from '../../pdf/browser/unreadable-assets.js';
import type { PrintJob } from '../print-job.js';
import { eachIn, type Part } from './parts.js';
import { asCoreType, type Drawn, drawingsOf, ensureAlt, replaceDrawing, replacePicture } from './pictures.js';

const kept = (made: Awaited<ReturnType<typeof photograph>>, assets: Assets): Drawn | undefined =>
  made && { address: assets.add(made.bytes, made.type), width: made.width };

/** Leaves the parts with no picture but PNG, JPEG and GIF, each with an `alt`. */
export async function convertPictures(parts: readonly Part[], job: PrintJob): Promise<void> {
  const { book, manuscript, styles, context } = job.prepared;
  const { assets } = context;
  const foreign: Element[] = [];
  eachIn(parts, (node) => {
    if (node.tagName !== 'img') return;
    ensureAlt(node);
    const address = asCoreType(String(node.properties.src), assets);
    if (address) node.properties.src = address;
    else foreign.push(node);
  });
  const { drawings, html } = drawingsOf(parts, manuscript.metadata, styles);
  // A picture that is converted below is tried there.
  const converts = new Set(foreign.map(({ properties }) => properties.src));
  const others = [...assets.origins].filter(([address]) => !converts.has(address));
  if (drawings.length + foreign.length + others.length === 0) return;

  await job.printer.withPage({ html, assets: assets.files }, async (page) => {
    await reportUnreadable(page, others, job.report);
    for (const [index, drawing] of drawings.entries())
      replaceDrawing(drawing, kept(await photograph(page, `[data-drawing="${index}"]`), assets));
    const converted = new Map<string, Drawn | undefined>();
    for (const picture of foreign) {
      const address = String(picture.properties.src);
      if (!converted.has(address)) converted.set(address, kept(await convertPicture(page, address), assets));
      const meaning = meaningOf(picture);
      if (!converted.get(address))
        job.report.warn(
          meaning?.kind === 'picture' ? meaning.place : book.settings.placeOf([]),
          'missing-image',
          `${assets.origins.get(address)?.name ?? 'this picture'} cannot be read, so the EPUB has only its description`,
          'open it in a picture editor and save it again as PNG or JPEG',
        );
      replacePicture(picture, converted.get(address));
    }
  });
}
