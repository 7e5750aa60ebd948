import type { Element } from 'hast';
import { type Place, startOf } from '../../diagnostics/diagnostic.js';
import { eachElement } from '../../html/elements.js';
import { fontsNotEmbedded } from '../../pdf/edit/press.js';
import type { PageContent, Picture } from '../../pdf/read/page-content.js';
import type { Pages } from '../../render/pages.js';
import type { PrintedPdf } from '../print/print-pages.js';
import type { PrintJob } from '../print-job.js';
import { BLEED, MIN_PPI, SAFETY } from './lulu.js';

export interface PressPart {
  pages: Pages;
  printed: PrintedPdf;
  gutter: number;
}

/** Warns of what a printer would refuse, or print badly. `name` says which page a number is. */
export async function preflight(
  job: PrintJob,
  { pages, printed, gutter }: PressPart,
  name: (page: number) => string,
): Promise<void> {
  const { report } = job;
  const placeOf = (page: number): Place => printed.placeOn(page) ?? startOf(pages.file);
  const sources = await picturePlaces(pages, job);
  const backgrounds = await backgroundPlaces(job);
  const named = new Set<string>();
  for (const [index, content] of printed.pages.entries()) {
    const page = index + 1;
    for (const picture of content.pictures) {
      // A picture is on the page of the words before it, or on the next. A float may come later still.
      const alike = sources.get(sizeKey(picture)) ?? [];
      const typedOn = alike.map((place) => printed.pageOf(place) ?? page);
      const near = [typedOn.indexOf(page), typedOn.indexOf(page - 1), typedOn.findIndex((one) => one < page)];
      const found = near.find((at) => at >= 0);
      const place =
        found === undefined
          ? (backgrounds.get(sizeKey(picture)) ?? placeOf(page))
          : (alike.splice(found, 1)[0] as Place);
      if (Math.round(picture.ppi) >= MIN_PPI) continue;
      // A background is on many pages, and is named at the first.
      const use = `${sizeKey(picture)} ${Math.round(picture.ppi)}`;
      if (found === undefined && named.has(use)) continue;
      named.add(use);
      const needed = Math.ceil((picture.width * MIN_PPI) / picture.ppi);
      report.warn(
        place,
        'low-resolution',
        `a picture on ${name(page)} prints at ${Math.round(picture.ppi)} ppi, under ${MIN_PPI}`,
        `use one at least ${needed} pixels wide, or print it smaller`,
      );
    }
    const edges = unsafeEdges(content, pages, page % 2 ? [gutter, 0] : [0, gutter]);
    if (edges.length > 0) {
      report.warn(
        placeOf(page),
        'unsafe-margin',
        `text on ${name(page)} is outside the safe area, at the ${edges.join(' and ')}`,
        'keep text half an inch from the cut, and further from the binding',
      );
    }
  }
  for (const [font, page] of fontsNotEmbedded(printed.pdf)) {
    const hint = 'name a font file under fonts: in book.yaml';
    report.warn(placeOf(page), 'font-not-embedded', `${font}, on ${name(page)}, is not embedded`, hint);
  }
}

function unsafeEdges({ bounds }: PageContent, { paper }: Pages, [left = 0, right = 0]: number[]): string[] {
  const room = {
    left: bounds.left - left,
    right: paper.width - bounds.right - right,
    top: paper.height - bounds.top,
    foot: bounds.bottom,
  };
  return Object.entries(room).flatMap(([edge, free]) => (free < BLEED + SAFETY - 0.5 ? edge : []));
}

const sizeKey = ({ width, height }: Pick<Picture, 'width' | 'height'>): string => `${width}x${height}`;

/**
 * A PDF knows a picture only by its pixels, so its size leads back to the lines that name one like it.
 * One that has too few pixels was not scaled down.
 */
async function picturePlaces(
  { parts }: Pages,
  { prepared, pictures }: PrintJob,
): Promise<Map<string, Place[]>> {
  const places = new Map<string, Place[]>();
  const elements: Element[] = [];
  for (const { body } of parts)
    eachElement({ type: 'root', children: body }, (node) => void elements.push(node));
  let file = '';
  for (const { tagName, position, properties } of elements) {
    file = String(properties.dataFile ?? file);
    const size = tagName === 'img' && (await pictures.sizeOf(String(properties.src)));
    if (!size) continue;
    const place = position
      ? { file, line: position.start.line, column: 1 }
      : prepared.book.settings.placeOf([
          String(properties.className).includes('part-art') ? 'chapters' : 'cover',
        ]);
    places.set(sizeKey(size), [...(places.get(sizeKey(size)) ?? []), place]);
  }
  return places;
}

async function backgroundPlaces({
  prepared: { book, manuscript },
  pictures,
}: PrintJob): Promise<Map<string, Place>> {
  const { left, right } = manuscript.furniture;
  const sizes = await Promise.all([left, right].map((address) => pictures.sizeOf(address)));
  return new Map(
    sizes.flatMap((size) => (size ? [[sizeKey(size), book.settings.placeOf(['background'])]] : [])),
  );
}
