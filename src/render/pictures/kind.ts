// Tells a photograph or painting from line art, by how the pixels of a small sample differ from their neighbours.
import { openPicture, type PixelSize } from './header.js';

/** A `drawing` has flat colours. `ink` is strokes on paper, whose grain a scanner has kept. */
export type Kind = 'photograph' | 'drawing' | 'ink';

const SAMPLE_SIDE = 400;
/** An icon or a tile is too small to judge, or to gain from JPEG. */
const ICON_PIXELS = 128 * 128;
/** Steps between neighbours, out of 255: up to the first is flat, and past the second is an edge. */
const [FLAT, EDGE] = [1, 32];
const [DARKEST_PAPER, PAPER_GRAIN] = [150, 20];

export async function kindOf(bytes: Uint8Array, { width, height }: PixelSize): Promise<Kind> {
  const { data, info } = await (await openPicture(bytes))
    // Blending pixels would turn edges into shading.
    .resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: 'inside', kernel: 'nearest', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .greyscale()
    .raw()
    .toBuffer({ resolveWithObject: true });
  if (width * height <= ICON_PIXELS) return 'drawing';
  const steps = data.map((tone, at) => Math.abs(tone - (data[at - (at % 2 ? 1 : info.width)] ?? tone)));
  const share = (values: Uint8Array, test: (value: number) => boolean): number =>
    values.filter(test).length / values.length;
  const [flat, edges] = [share(steps, (step) => step <= FLAT), share(steps, (step) => step > EDGE)];
  const shading = 1 - flat - edges;
  if (flat > 0.5 && shading < Math.min(0.2, 0.02 + 4 * edges)) return 'drawing';
  const paper = Uint8Array.from(data).sort()[data.length >> 1] ?? 0;
  const marked = share(data, (tone) => Math.abs(tone - paper) > PAPER_GRAIN);
  // Strokes are thin, so they are mostly edge. A thing photographed against white is not.
  return paper > DARKEST_PAPER && marked < 0.4 && edges > Math.max(0.002, marked / 3) ? 'ink' : 'photograph';
}

/** Many programs save an alpha channel that hides nothing. */
export async function isOpaque(bytes: Uint8Array, width: number): Promise<boolean> {
  const picture = (await openPicture(bytes)).resize({ width, withoutEnlargement: true });
  const alpha = await picture.extractChannel('alpha').raw().toBuffer();
  return alpha.every((value) => value === 255);
}
