import type { Asset, Assets } from '../../book/assets/assets.js';
import { type Cache, cacheKey } from '../cache.js';

export type PictureMedium = 'screen' | 'press' | 'web' | 'epub';

export interface PixelSize {
  width: number;
  height: number;
}

/** A copy of a picture that is ready for one medium. Its bytes are among the book's assets. */
export interface PreparedPicture extends PixelSize {
  address: string;
}

/** Prepares each of a book's pictures once for each medium. The originals are only read. */
export class Pictures {
  constructor(
    private readonly assets: Assets,
    private readonly cache: Cache,
  ) {}

  /** A picture's size when upright. A drawing or a font has none. */
  async sizeOf(address: string): Promise<PixelSize | undefined> {
    const asset = this.assets.files.get(address);
    if (!asset || !/^image\/(?!svg)/.test(asset.type)) return undefined;
    const { default: sharp } = await import('sharp');
    return (await sharp(asset.bytes).metadata()).autoOrient;
  }

  /** Upright, in sRGB, and no wider than `width` pixels. Gives nothing if its pixels cannot be read. */
  async prepare(address: string, medium: PictureMedium, width: number): Promise<PreparedPicture | undefined> {
    const [shelf, key] = [`pictures for ${medium}`, cacheKey(address, width)];
    const made =
      this.cache.get<Asset & PixelSize>(shelf, key) ??
      this.cache.set(shelf, key, await convert(this.assets.files.get(address) as Asset, width));
    return { address: this.assets.add(made.bytes, made.type), width: made.width, height: made.height };
  }
}

async function convert({ bytes, type }: Asset, width: number): Promise<Asset & PixelSize> {
  const { default: sharp } = await import('sharp');
  const format = type === 'image/jpeg' ? 'jpeg' : 'png';
  const { data, info } = await sharp(bytes)
    .autoOrient()
    .resize({ width, withoutEnlargement: true })
    .toFormat(format)
    .toBuffer({ resolveWithObject: true });
  return { bytes: data, type: `image/${format}`, width: info.width, height: info.height };
}
