import { createHash } from 'node:crypto';
import mime from 'mime';
import type { Place } from '../../diagnostics/diagnostic.js';
import { startOf } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import type { Files } from '../files.js';
import { assetType, SVG } from './file-type.js';
import { assetFinder } from './find.js';
import { outsideLinks } from './svg-faults.js';

export interface Asset {
  bytes: Uint8Array;
  type: string;
}

/** A picture or font of the author's own, for messages about it. */
export interface Origin {
  name: string;
  type: string;
  place: Place;
}

const ADDRESS = /assets\/[\da-f]{20}\.\w+/g;
const USABLE = /^(image\/(png|jpeg|gif|webp|svg\+xml|avif)|font\/(ttf|otf|woff2?))$/;

/** A larger picture is read again when it is needed, so that a book's originals are never all in memory. */
const MAX_HELD_BYTES = 256 * 1024;

/** As base64, much more would not fit in a string. */
const MAX_INLINE_MEGABYTES = 300;

const addressOf = (bytes: Uint8Array, type: string): string =>
  `assets/${createHash('sha1').update(bytes).digest('hex').slice(0, 20)}.${mime.getExtension(type)}`;

/** A file that has changed or gone since it was taken in reads as empty, and so is reported as unreadable. */
function onDisk(book: Files, name: string, address: string, type: string): Asset {
  return {
    type,
    get bytes() {
      try {
        const bytes = book.bytes(name);
        return addressOf(bytes, type) === address ? bytes : new Uint8Array();
      } catch {
        return new Uint8Array();
      }
    },
  };
}

const refusal = (message: string, hint: string): Problem => new Problem('missing-image', message, { hint });

/** The pictures and fonts that pages use. Pages name them by content, never by a path on this machine. */
export class Assets {
  readonly files = new Map<string, Asset>();
  /** By address. */
  readonly origins = new Map<string, Origin>();
  private readonly embedded = new Map<string, { address: string; links: ReturnType<typeof outsideLinks> }>();
  private readonly find: (target: string, from: string) => string;

  constructor(private readonly book: Files) {
    this.find = assetFinder(book);
  }

  add(bytes: Uint8Array, type: string): string {
    const address = addressOf(bytes, type);
    this.files.set(address, { bytes, type });
    return address;
  }

  /** Takes in a picture or font that the file `from` names, and gives its address. Refuses what a browser could not show. */
  embed(target: string, from: string, report: Report): string {
    if (this.files.has(target) || this.origins.has(target)) return target;
    if (/^data:/i.test(target)) return this.embedData(target, from);
    if (target.trim() === '')
      throw refusal('this picture names no file', "give its path from the book's folder");
    const name = this.find(target, from);
    const { address, links } = this.embedded.get(name) ?? this.embedFile(name);
    this.embedded.set(name, { address, links });
    // The rest of such a drawing shows, so it is kept.
    for (const { link, line } of links) {
      report.warn(
        { file: this.book.shown(name), line, column: 1 },
        'missing-image',
        `${name} links to ${link.slice(0, 80)}, which will not show: an SVG picture cannot load other files`,
        'export it again with its pictures and fonts embedded, not linked',
      );
    }
    return address;
  }

  private embedFile(name: string): { address: string; links: ReturnType<typeof outsideLinks> } {
    const claimed = mime.getType(name) ?? '';
    if (!USABLE.test(claimed)) {
      const hint = 'use PNG, JPEG, GIF, WebP, AVIF or SVG; for fonts, TTF, OTF, WOFF or WOFF2';
      throw refusal(`${name || 'this'} is not a picture or font that a book can use`, hint);
    }
    const bytes = this.book.bytes(name);
    const type = assetType(name, bytes, claimed);
    const address = this.add(bytes, type);
    if (/^image\/(?!svg)/.test(type) && bytes.length > MAX_HELD_BYTES)
      this.files.set(address, onDisk(this.book, name, address, type));
    this.origins.set(address, { name, type, place: startOf(this.book.shown(name)) });
    return { address, links: type === SVG ? outsideLinks(bytes.toString()) : [] };
  }

  private embedData(url: string, from: string): string {
    const [, typed = '', options = '', body = ''] = /^data:([^;,]*)([^,]*),?([^#]*)/i.exec(url) ?? [];
    const plain = Buffer.from(body)
      .toString('latin1')
      .replace(/%([\da-f]{2})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
    const [name, claimed] = [`${url.slice(0, 40)}…`, typed.trim().toLowerCase()];
    const bytes = Buffer.from(plain, /;\s*base64/i.test(options) ? 'base64' : 'latin1');
    const type = assetType(name, bytes, claimed);
    if ((type === SVG) !== (claimed === SVG))
      throw refusal(`${name} holds another kind of picture than it says`, `start it with data:${type}`);
    // A fragment names a part of a drawing, such as a filter, which an address cannot.
    const address = type === SVG && url.includes('#') ? url : this.add(bytes, type);
    if (!this.origins.has(address))
      this.origins.set(address, { name, type, place: startOf(this.book.shown(from)) });
    return address;
  }

  usedIn(text: string): string[] {
    return [...new Set(text.match(ADDRESS))].filter((address) => this.files.has(address));
  }

  /** The size of the files that a text names, counted each time that it names them. */
  bytesIn(text: string): number {
    const sizes = (text.match(ADDRESS) ?? []).map((address) => this.files.get(address)?.bytes.length ?? 0);
    return sizes.reduce((sum, size) => sum + size, 0);
  }

  /** Makes a page whole in one file. */
  inline(text: string): string {
    if (this.bytesIn(text) > MAX_INLINE_MEGABYTES * 1e6) {
      const message = `the pictures and fonts pass the limit of ${MAX_INLINE_MEGABYTES} MB for one web page`;
      throw new Problem('limit', message, { hint: 'split the book, or leave html out of its formats' });
    }
    return text.replace(ADDRESS, (address) => {
      const asset = this.files.get(address);
      return asset ? `data:${asset.type};base64,${Buffer.from(asset.bytes).toString('base64')}` : address;
    });
  }
}
