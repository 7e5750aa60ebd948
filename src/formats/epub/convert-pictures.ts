import type { Element } from 'hast';
import type { Assets } from '../../book/assets/assets.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import { eachElement } from '../../html/elements.js';
import { type Document, placeOf } from '../../markdown/document.js';
import { missingAlt } from '../../markdown/lint/missing-alt.js';
import type { LintInput } from '../../markdown/lint/rule.js';
import { convertPicture, photograph } from '../../pdf/browser/pictures.js';
import { reportUnreadable } from '../../pdf/browser/unreadable-assets.js';
import type { PrintJob } from '../print-job.js';
import { eachIn, type Part } from './parts.js';
import { asCoreType, type Drawn, drawingsOf, ensureAlt, replaceDrawing, replacePicture } from './pictures.js';

/** The file that each picture of the text is in, by its position, which copies share. */
function sourcesOf(documents: readonly Document[]): Map<Element['position'], Document> {
  const sources = new Map<Element['position'], Document>();
  for (const document of documents)
    eachElement(document.tree, ({ tagName, position }) => {
      if (tagName === 'img' && position) sources.set(position, document);
    });
  return sources;
}

const keyOf = ({ file, line, column }: Place): string => `${file}:${line}:${column}`;

const kept = (made: Awaited<ReturnType<typeof photograph>>, assets: Assets): Drawn | undefined =>
  made && { address: assets.add(made.bytes, made.type), width: made.width };

/** Leaves the parts with no picture but PNG, JPEG and GIF, each with an `alt`. */
export async function convertPictures(parts: readonly Part[], job: PrintJob): Promise<void> {
  const { book, documents, manuscript, styles, context } = job.prepared;
  const { assets } = context;
  const sources = sourcesOf(documents);
  // Asked of the rule itself, because its warnings may have been silenced.
  const undescribed = new Set(
    documents
      .flatMap((document) => missingAlt.find({ document } as LintInput))
      .map(({ place }) => keyOf(place)),
  );
  const foreign: Element[] = [];
  eachIn(parts, (node) => {
    if (node.tagName !== 'img') return;
    const source = sources.get(node.position);
    ensureAlt(node, source !== undefined && undescribed.has(keyOf(placeOf(source, node))));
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
      const source = sources.get(picture.position);
      if (!converted.get(address))
        job.report.warn(
          source ? placeOf(source, picture) : book.settings.placeOf([]),
          'missing-image',
          `${assets.origins.get(address)?.name ?? 'this picture'} cannot be read, so the EPUB has only its description`,
          'open it in a picture editor and save it again as PNG or JPEG',
        );
      replacePicture(picture, converted.get(address));
    }
  });
}
