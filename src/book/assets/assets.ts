import { createHash } from 'node:crypto';
import mime from 'mime';
import type { Place } from '../../diagnostics/diagnostic.js';

export interface Asset {
  bytes: Uint8Array;
  type: string;
}

/** What messages call one of the author's own pictures or fonts, and where they point. */
export interface Origin {
  name: string;
  type: string;
  place: Place;
}

const ADDRESS = /assets\/[\da-f]{20}\.\w+/g;

/** The pictures and fonts that pages use. Pages name them by content, never by a path on this machine. */
export class Assets {
  readonly files = new Map<string, Asset>();
  /** By address, which may be a `data:` URL. */
  readonly origins = new Map<string, Origin>();

  add(bytes: Uint8Array, type: string): string {
    const address = `assets/${createHash('sha1').update(bytes).digest('hex').slice(0, 20)}.${mime.getExtension(type)}`;
    this.files.set(address, { bytes, type });
    return address;
  }

  usedIn(text: string): string[] {
    return [...new Set(text.match(ADDRESS))].filter((address) => this.files.has(address));
  }

  /** Makes a page whole in one file. */
  inline(text: string): string {
    return text.replace(ADDRESS, (address) => {
      const asset = this.files.get(address);
      return asset ? `data:${asset.type};base64,${Buffer.from(asset.bytes).toString('base64')}` : address;
    });
  }
}
