import type { Asset, Assets } from '../../book/assets/assets.js';
import { type Cache, cacheKey } from '../cache.js';
import { convert, type PictureMedium } from './convert.js';
import { type Header, type PixelSize, readHeader } from './header.js';
import { inTurn } from './queue.js';

export type { PictureMedium, PixelSize };

/** In pixels: about twice the web edition's column, and the width of a good e-reader. */
export const SCREEN_WIDTH = 1400;

const RASTER = /^image\/(png|jpeg|gif|webp|avif)$/;

/** A copy of a picture that is ready for one medium. Its bytes are among the book's assets. */
export interface PreparedPicture extends PixelSize {
  address: string;
}

/** Prepares each of a book's pictures once for each medium. The originals are only read. */
export class Pictures {
  private readonly started = new Map<string, Promise<unknown>>();

  constructor(
    private readonly assets: Assets,
    private readonly cache: Cache,
  ) {}

  /** Whether this is a picture of pixels, of a type that can be prepared. */
  handles(address: string): boolean {
    return RASTER.test(this.assets.files.get(address)?.type ?? '');
  }

  /** A picture's size when upright. A drawing, a font or a damaged file has none. */
  async sizeOf(address: string): Promise<PixelSize | undefined> {
    const header = await this.headerOf(address);
    return header && { width: header.width, height: header.height };
  }

  /**
   * Upright, in sRGB, and scaled down to `width` pixels. It is wider if it is line art, or if scaling would save
   * nothing. Gives nothing if its pixels cannot be read.
   */
  async prepare(address: string, medium: PictureMedium, width: number): Promise<PreparedPicture | undefined> {
    const header = await this.headerOf(address);
    if (!header) return undefined;
    const asked = Math.min(Math.max(Math.ceil(width) || 1, 1), header.width);
    const made = await this.once(`pictures for ${medium}`, cacheKey(address, asked), () =>
      inTurn(header.width * header.height, () => convert(this.read(address), header, medium, asked)),
    );
    return (
      made && { address: this.assets.add(made.bytes, made.type), width: made.width, height: made.height }
    );
  }

  private async headerOf(address: string): Promise<Header | undefined> {
    if (!this.handles(address)) return undefined;
    return this.once('picture headers', cacheKey(address), () =>
      inTurn(0, () => readHeader(this.read(address))),
    );
  }

  /** Each look at the bytes of a large original reads its file. */
  private read(address: string): Asset {
    return { ...(this.assets.files.get(address) as Asset) };
  }

  /** A failure is not kept for the next build, since it may have been for want of memory. */
  private once<T>(shelf: string, key: string, work: () => Promise<T>): Promise<T | undefined> {
    const cached = async (): Promise<T> =>
      this.cache.get<T>(shelf, key) ?? this.cache.set(shelf, key, await work());
    const result = this.started.get(shelf + key) ?? cached().catch(() => undefined);
    this.started.set(shelf + key, result);
    return result as Promise<T | undefined>;
  }
}
