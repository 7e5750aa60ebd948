import type { Element, ElementContent } from 'hast';
import { eachElement } from '../../html/elements.js';
import { SCREEN_WIDTH } from '../../render/pictures/pictures.js';
import { cssUrl } from '../../render/styles/css.js';
import type { PrintJob } from '../print-job.js';
import { sharePictures } from './shared-pictures.js';
import { type CssPicture, cssPicturesOf, replaceCssPictures, type WebPage } from './style-pictures.js';

/** A picture as the page will hold it. */
interface Shown {
  address: string;
  /** Its pixels for each pixel of the original. */
  density: number;
}

/** Where fewer pixels at a lower density look the same. A border, for one, is sliced by its pixels. */
const SCALABLE = /^(background(-image)?|(-webkit-)?mask(-image)?|content|list-style(-image)?|--.*)$/i;

const needsAllPixels = ({ declaration, nested }: CssPicture): boolean =>
  nested || !SCALABLE.test(declaration.prop);

/** In a drawing, a picture with no size of its own takes one unit for each pixel. */
const isSizedByPixels = ({ tagName, properties }: Element): boolean =>
  tagName === 'image' && !properties.width && !properties.height;

const attributeOf = ({ tagName }: Element): string => (tagName === 'img' ? 'src' : 'href');
const addressOf = (node: Element): string => String(node.properties[attributeOf(node)]);

/** A picture for the web, or the original if it is a drawing or cannot be read. */
async function forWeb(
  address: string,
  width: number,
  { pictures, prepared, report }: PrintJob,
): Promise<Shown> {
  const [size, made] = [await pictures.sizeOf(address), await pictures.prepare(address, 'web', width)];
  if (size && made) return { address: made.address, density: made.width / size.width };
  const origin = prepared.context.assets.origins.get(address);
  if (origin && pictures.handles(address)) {
    const message = `${origin.name} cannot be read, so the web edition holds it unchanged and may not show it`;
    report.warn(origin.place, 'missing-image', message, 'open it in a picture editor, and save it again');
  }
  return { address, density: 1 };
}

/** Puts prepared pictures, each stored once, in a page's body and style sheet. It changes `body`, and gives the sheet. */
export async function placePictures(body: ElementContent[], sheet: string, job: PrintJob): Promise<string> {
  const elements: Element[] = [];
  eachElement({ type: 'root', children: body }, (node) => elements.push(node));
  const page: WebPage = { elements, sheet, assets: job.prepared.context.assets };
  const images = elements.filter(({ tagName }) => tagName === 'img' || tagName === 'image');
  const inCss = cssPicturesOf(page);

  const widths = new Map<string, number>();
  for (const node of images) widths.set(addressOf(node), SCREEN_WIDTH);
  for (const { address } of inCss) widths.set(address, SCREEN_WIDTH);
  for (const node of images.filter(isSizedByPixels)) widths.set(addressOf(node), Number.POSITIVE_INFINITY);
  for (const { address } of inCss.filter(needsAllPixels)) widths.set(address, Number.POSITIVE_INFINITY);
  const shown = new Map<string, Shown>();
  await Promise.all(
    [...widths].map(async ([address, width]) => shown.set(address, await forWeb(address, width, job))),
  );

  for (const node of images) node.properties[attributeOf(node)] = shown.get(addressOf(node))?.address;
  replaceCssPictures(page, (use) => {
    const { address, density } = shown.get(use.address) as Shown;
    // Its density keeps it the size that the original was.
    return density < 1 ? `image-set(${cssUrl(address)} ${Number(density.toPrecision(6))}x)` : cssUrl(address);
  });
  sharePictures(page);
  return page.sheet;
}
