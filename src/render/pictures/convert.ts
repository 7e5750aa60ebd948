import type { Sharp } from 'sharp';
import type { Asset } from '../../book/assets/assets.js';
import { type Header, openPicture, type PixelSize } from './header.js';
import { isOpaque, type Kind, kindOf } from './kind.js';

/**
 * `shows` are the types that a medium takes as they are, and `lineArt` is how many times the width a drawing
 * keeps, since readers zoom in on a map. A PDF holds a JPEG as it is and anything else as lossless pixels.
 */
const MEDIA = {
  screen: { quality: 80, lineArt: 2, shows: /jpeg|png/, isPdf: true },
  press: { quality: 93, lineArt: 4 / 3, shows: /jpeg|png/, isPdf: true },
  web: { quality: 80, lineArt: 2, shows: /./, isPdf: false },
  epub: { quality: 80, lineArt: 2, shows: /jpeg|png|gif/, isPdf: false },
};

export type PictureMedium = keyof typeof MEDIA;

type Format = 'jpeg' | 'png' | 'webp';

/** From this quality up, colour is stored for every pixel, which keeps coloured lines crisp. */
const FINE_QUALITY = 90;
/** Past this, no picture keeps more pixels than were asked for, since a viewer must hold them all. */
const SPARE_PIXELS = 16e6;
const LONGEST_WEBP = 16_383;

function formatFor({ type }: Asset, kind: Kind, opaque: boolean, takesWebp: boolean): Format {
  if (opaque && (kind === 'photograph' || type === 'image/jpeg')) return 'jpeg';
  // As a PNG, a cut-out painting is about ten times the size.
  return kind === 'photograph' && takesWebp ? 'webp' : 'png';
}

function encode(picture: Sharp, format: Format, kind: Kind, header: Header, quality: number): Sharp {
  if (format === 'webp') return picture.webp({ quality: FINE_QUALITY, smartSubsample: true });
  if (format === 'png') {
    const palette = kind === 'ink' || (kind === 'drawing' && header.hasPalette);
    // Giving `effort` asks for a palette, too.
    return picture.png(palette ? { palette, effort: 3, dither: 0 } : {});
  }
  if (kind === 'photograph' && quality < FINE_QUALITY) return picture.jpeg({ quality });
  return picture.jpeg({ quality: Math.max(quality, FINE_QUALITY), chromaSubsampling: '4:4:4' });
}

/** Upright, in sRGB, with no metadata, and `asked` pixels wide as a rule. Throws if it cannot be read. */
export async function convert(
  original: Asset,
  header: Header,
  medium: PictureMedium,
  asked: number,
): Promise<Asset & PixelSize> {
  const { bytes, type } = original;
  const { quality, lineArt, shows, isPdf } = MEDIA[medium];
  // This reads every pixel, so a damaged file gets no further.
  const kind = await kindOf(bytes, header);
  const unchanged = { bytes, type, width: header.width, height: header.height };
  if (header.animated && !isPdf && shows.test(type)) return unchanged;

  const spare = Math.floor(Math.sqrt((SPARE_PIXELS * header.width) / header.height));
  const width = kind === 'photograph' ? asked : Math.max(asked, Math.min(Math.ceil(asked * lineArt), spare));
  const opaque = !header.hasAlpha || (await isOpaque(bytes, width));
  const takesWebp = medium === 'web' && Math.max(header.width, header.height) <= LONGEST_WEBP;
  const format = formatFor(original, kind, opaque, takesWebp);
  const sameType = type === `image/${format}`;
  const mayStay = header.plain && !header.animated && shows.test(type) && (sameType || !isPdf);
  if (mayStay && sameType && header.width <= width) return unchanged;

  const picture = (await openPicture(bytes)).resize({ width, withoutEnlargement: true });
  if (opaque) picture.removeAlpha();
  const { data, info } = await encode(picture, format, kind, header, quality).toBuffer({
    resolveWithObject: true,
  });
  if (mayStay && bytes.length <= data.length && header.width <= Math.max(width, spare)) return unchanged;
  return { bytes: data, type: `image/${format}`, width: info.width, height: info.height };
}
