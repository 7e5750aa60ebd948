import mime from 'mime';
import { startOf } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import type { BookContext } from '../../markdown/document.js';
import type { Folder } from '../folder.js';
import type { Assets } from './assets.js';
import { assetType, SVG } from './file-type.js';
import { assetFinder } from './find.js';
import { outsideLinks } from './svg-faults.js';

const USABLE = /^(image\/(png|jpeg|gif|webp|svg\+xml|avif)|font\/(ttf|otf|woff2?))$/;

function readDataUrl(url: string): { bytes: Buffer; claimed: string } {
  const [, claimed = '', options = '', body = ''] = /^data:([^;,]*)([^,]*),?([^#]*)/i.exec(url) ?? [];
  const plain = Buffer.from(body)
    .toString('latin1')
    .replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  const bytes = Buffer.from(plain, /;\s*base64/i.test(options) ? 'base64' : 'latin1');
  return { bytes, claimed: claimed.trim().toLowerCase() };
}

/** The one way that a picture or font comes into a book. It refuses what a browser could not show. */
export function embedder(folder: Folder, assets: Assets, report: Report): BookContext['embed'] {
  const findAsset = assetFinder(folder);
  const embedded = new Map<string, string>();

  const takeData = (url: string, from: string): string => {
    const { bytes, claimed } = readDataUrl(url);
    const name = `${url.slice(0, 40)}…`;
    const type = assetType(name, bytes, claimed);
    if ((type === SVG) !== (claimed === SVG)) {
      throw new Problem('missing-image', `${name} holds another kind of picture than it says`, {
        hint: `start it with data:${type}`,
      });
    }
    assets.origins.set(url, { name, type, place: startOf(folder.shown(from)) });
    return url;
  };

  const takeFile = (name: string): string => {
    const claimed = mime.getType(name) ?? '';
    if (!USABLE.test(claimed)) {
      throw new Problem('missing-image', `${name || 'this'} is not a picture or font that a book can use`, {
        hint: 'use PNG, JPEG, GIF, WebP, AVIF or SVG; for fonts, TTF, OTF, WOFF or WOFF2',
      });
    }
    const bytes = folder.bytes(name);
    const type = assetType(name, bytes, claimed);
    const place = startOf(folder.shown(name));
    // The rest of such a drawing shows, so it is kept.
    for (const { link, line } of type === SVG ? outsideLinks(bytes.toString()) : []) {
      report.warn(
        { ...place, line },
        'missing-image',
        `${name} links to ${link.slice(0, 80)}, which will not show: an SVG picture cannot load other files`,
        'export it again with its pictures and fonts embedded, not linked',
      );
    }
    const address = assets.add(bytes, type);
    assets.origins.set(address, { name, type, place });
    return address;
  };

  return (target, from) => {
    if (assets.files.has(target) || assets.origins.has(target)) return target;
    if (/^data:/i.test(target)) return takeData(target, from);
    if (target.trim() === '')
      throw new Problem('missing-image', 'this picture names no file', {
        hint: "give its path from the book's folder",
      });
    const name = findAsset(target, from);
    if (!embedded.has(name)) embedded.set(name, takeFile(name));
    return embedded.get(name) as string;
  };
}
