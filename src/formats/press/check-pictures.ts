import type { Element } from 'hast';
import type { Size } from '../../book/measures.js';
import { type Place, startOf } from '../../diagnostics/diagnostic.js';
import { eachElement } from '../../html/elements.js';
import type { Pages } from '../../render/pages.js';
import type { PrintJob } from '../print-job.js';
import { inches } from './order.js';
import { type PressPart, roomAround } from './part.js';
import type { Service } from './printers.js';

interface Source {
  size: Size;
  place: Place;
}

/** In points. The browser rounds a picture's edges to its pixels. */
const ROUNDING = 1;

/** Warns of each picture that is too coarse, or that reaches the cut but not the edge of the bleed. */
export async function checkPictures(
  job: PrintJob,
  { leastPpi, bleed }: Service,
  part: PressPart,
): Promise<void> {
  const { pages, printed, name } = part;
  const sources = await picturePlaces(pages, job);
  const backgrounds = await backgroundPlaces(job);
  const [met, named] = [new Set<Source>(), new Set<string>()];
  for (const [index, content] of printed.pages.entries()) {
    const page = index + 1;
    for (const picture of content.pictures) {
      const key = sizeKey(picture);
      const isCoarse = Math.round(picture.ppi) < leastPpi;
      const mayBeScaled = !isCoarse && !sources.some(({ size }) => sizeKey(size) === key);
      const alike = sources.filter(
        (one) => !met.has(one) && (mayBeScaled ? sameShape(one.size, picture) : sizeKey(one.size) === key),
      );
      // A picture is on the page of the words before it, or on the next. A float may come later still.
      const typedOn = alike.map(({ place }) => printed.pageOf(place) ?? page);
      const near = [typedOn.indexOf(page), typedOn.indexOf(page - 1), typedOn.findIndex((one) => one < page)];
      const source = alike[near.find((at) => at >= 0) ?? -1];
      if (source) met.add(source);
      const place = source?.place ?? backgrounds.get(key) ?? printed.placeOn(page) ?? startOf(pages.file);
      const subject = `a picture on ${name(page)}`;
      // A background is on many pages, and is named at the first.
      const isNews = (fault: string): boolean => {
        const isFirst = !named.has(`${key} ${fault}`);
        named.add(`${key} ${fault}`);
        return isFirst || source !== undefined;
      };
      if (isCoarse && isNews(`${Math.round(picture.ppi)}`))
        job.report.warn(
          place,
          'low-resolution',
          `${subject} prints at ${Math.round(picture.ppi)} ppi, under ${leastPpi}`,
          `use one at least ${Math.ceil((picture.width * leastPpi) / picture.ppi)} pixels wide, or print it smaller`,
        );
      const short = roomAround(picture.box, part, page, bleed)
        .filter(({ room, isBound }) => !isBound && room < ROUNDING && room > ROUNDING - bleed)
        .map(({ edge }) => edge)
        .join(' and ');
      if (short && isNews(short))
        job.report.warn(
          place,
          'short-bleed',
          `${subject} reaches the cut but not the edge of the bleed, at the ${short}`,
          `place it with .bleed, or run it ${inches(bleed)} past the cut`,
        );
    }
  }
}

const sizeKey = ({ width, height }: Size): string => `${width}x${height}`;
const sameShape = (a: Size, b: Size): boolean =>
  Math.abs((a.width * b.height) / (a.height * b.width) - 1) < 0.01;

/**
 * A PDF knows a picture only by its pixels, so its size leads back to the lines that name one like it.
 * One that was scaled down has kept its shape.
 */
async function picturePlaces({ parts }: Pages, { prepared, pictures }: PrintJob): Promise<Source[]> {
  const sources: Source[] = [];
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
    sources.push({ size, place });
  }
  return sources;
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
