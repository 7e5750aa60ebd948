import type { Element } from 'hast';
import type { Page } from 'puppeteer-core';
import type { Assets } from '../../book/assets/assets.js';
import { SVG } from '../../book/assets/file-type.js';
import { meaningOf } from '../../markdown/meaning.js';
import { photograph } from '../../pdf/browser/pictures.js';
import { reportUnreadable } from '../../pdf/browser/unreadable-assets.js';
import { SCREEN_WIDTH } from '../../render/pictures/pictures.js';
import type { PrintJob } from '../print-job.js';
import { eachIn, type Part } from './parts.js';
import { type Copy, type Drawn, drawingsOf, ensureAlt, replaceDrawing, replacePicture } from './pictures.js';
import { plainSvg } from './plain-svg.js';

async function drawn(page: Page, selector: string, assets: Assets): Promise<Drawn | undefined> {
  const made = await photograph(page, selector);
  return made && { address: assets.add(made.bytes, made.type), width: made.width };
}

/** The address of a copy that stays vector, if this is an SVG file that e-readers can draw. */
async function asVector(page: Page, address: string, assets: Assets): Promise<string | undefined> {
  const asset = assets.files.get(address);
  const text = asset?.type === SVG && (await page.evaluate(plainSvg, new TextDecoder().decode(asset.bytes)));
  return text ? assets.add(Buffer.from(text), SVG) : undefined;
}

function reportLost(picture: Element, { prepared: { book, context }, report }: PrintJob): void {
  const meaning = meaningOf(picture);
  const name = context.assets.origins.get(String(picture.properties.src))?.name ?? 'this picture';
  report.warn(
    meaning?.kind === 'picture' ? meaning.place : book.settings.placeOf([]),
    'missing-image',
    `${name} cannot be read, so the EPUB has only its description`,
    'open it in a picture editor and save it again as PNG or JPEG',
  );
}

/** Leaves the parts with no picture but PNG, JPEG, GIF and plain SVG, each with an `alt`. */
export async function convertPictures(parts: readonly Part[], job: PrintJob): Promise<void> {
  const { manuscript, styles, context } = job.prepared;
  const { assets } = context;
  const uses = new Map<string, Element[]>();
  eachIn(parts, (node, { kind }) => {
    if (node.tagName !== 'img' || kind === 'cover') return;
    ensureAlt(node);
    const address = String(node.properties.src);
    uses.set(address, [...(uses.get(address) ?? []), node]);
  });
  const replace = (address: string, made: Copy | undefined): void => {
    for (const picture of uses.get(address) ?? []) {
      if (!made) reportLost(picture, job);
      replacePicture(picture, made);
    }
  };

  const ofPixels = [...uses.keys()].filter((address) => job.pictures.handles(address));
  const prepared = await Promise.all(
    ofPixels.map((address) => job.pictures.prepare(address, 'epub', SCREEN_WIDTH)),
  );
  for (const [index, address] of ofPixels.entries()) {
    const made = prepared[index];
    replace(address, made && { address: made.address });
  }

  // The rest need the browser: SVG files, and a BMP or an icon under another name.
  const rest = [...uses.keys()].filter((address) => !job.pictures.handles(address));
  const { drawings, html } = drawingsOf(parts, rest, manuscript.metadata, styles);
  const untried = [...assets.origins].filter(([address]) => !uses.has(address));
  if (drawings.length + rest.length + untried.length === 0) return;
  await job.printer.withPage({ html, assets: assets.files }, async (page) => {
    await reportUnreadable(page, untried, job.report);
    for (const [index, drawing] of drawings.entries())
      replaceDrawing(drawing, await drawn(page, `[data-drawing="${index}"]`, assets));
    for (const [index, address] of rest.entries()) {
      const vector = await asVector(page, address, assets);
      replace(
        address,
        vector ? { address: vector } : await drawn(page, `[data-file-drawing="${index}"]`, assets),
      );
    }
  });
}
