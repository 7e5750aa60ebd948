import sharp from 'sharp';

const [WIDTH, HEIGHT, MARGIN] = [630, 500, 18];

/** itch.io's picture is wider than a book, so the whole cover stands on a blurred copy of itself. */
export async function shopPicture(cover: Uint8Array): Promise<Uint8Array> {
  const input = await sharp(cover)
    .resize(WIDTH - 2 * MARGIN, HEIGHT - 2 * MARGIN, { fit: 'inside' })
    .png()
    .toBuffer();
  const behind = await sharp(cover)
    .resize(WIDTH, HEIGHT)
    .blur(24)
    .modulate({ brightness: 0.6 })
    .png()
    .toBuffer();
  return sharp(behind).composite([{ input }]).removeAlpha().png().toBuffer();
}
