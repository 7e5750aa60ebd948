import type { Sharp } from 'sharp';
import type { Asset } from '../../book/assets/assets.js';
import { MAX_PIXELS } from '../../book/assets/pixel-limit.js';

export interface PixelSize {
  width: number;
  height: number;
}

/** What a picture says of itself. Its size is the upright one. */
export interface Header extends PixelSize {
  /** Upright already, in 8 bits of sRGB or grey, and with no metadata to tell who made it and where. */
  plain: boolean;
  hasAlpha: boolean;
  hasPalette: boolean;
  animated: boolean;
}

/** Like a browser, it reads past slight damage. */
export async function openPicture(bytes: Uint8Array): Promise<Sharp> {
  // It is slow to load, and a book with no new pictures never needs it.
  const { default: sharp } = await import('sharp');
  sharp.cache(false);
  return sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: MAX_PIXELS });
}

/** sharp sees only the first frame of an animated PNG or AVIF. */
export function hasHiddenFrames({ type, bytes }: Asset): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (type === 'image/png') return file.subarray(0, file.indexOf('IDAT')).includes('acTL');
  return type === 'image/avif' && file.toString('latin1', 8, 12) === 'avis';
}

/** A profile's name is in ASCII or in UTF-16. */
const isSrgb = (profile: Buffer): boolean => {
  const words = profile.toString('latin1', 128, 1024).replaceAll('\0', '');
  return words.includes('sRGB') && !/linear|g10/i.test(words);
};

export async function readHeader({ type, bytes }: Asset): Promise<Header> {
  const picture = await openPicture(bytes);
  const { autoOrient, orientation = 1, space, icc, pages = 1, ...rest } = await picture.metadata();
  const hasNotes = Boolean(rest.exif ?? rest.xmp ?? rest.iptc ?? rest.comments);
  return {
    ...autoOrient,
    plain: orientation === 1 && !hasNotes && /^(srgb|b-w)$/.test(space) && (!icc || isSrgb(icc)),
    hasAlpha: rest.hasAlpha,
    hasPalette: rest.isPalette,
    animated: pages > 1 || hasHiddenFrames({ type, bytes }),
  };
}
