import { imageSize } from 'image-size';
import { Problem } from '../../diagnostics/problem.js';

/** A poster of 24 × 36 inches at 600 ppi has 311 million. */
export const MAX_PIXELS = 400e6;

/** Reads only the header, so a small file that would unpack to gigabytes costs nothing. */
export function checkPixels(name: string, bytes: Uint8Array): void {
  let [width, height] = [0, 0];
  try {
    ({ width, height } = imageSize(bytes));
  } catch {
    // A damaged header is reported when the picture is read.
  }
  if (width * height <= MAX_PIXELS) return;
  const message = `${name} is ${width} × ${height} pixels, past the limit of ${MAX_PIXELS / 1e6} million for a picture`;
  throw new Problem('limit', message, {
    hint: 'scale it down in a picture editor: 600 pixels to the printed inch is enough',
  });
}
