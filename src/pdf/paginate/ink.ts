const SAMPLES = 48;
const LEAST_ALPHA = 24;

/** For each band of a picture from top to foot, how far its ink reaches towards the text, from 0 to 1. */
export function inkOf(picture: HTMLImageElement, isLeft: boolean): number[] {
  const canvas = new OffscreenCanvas(SAMPLES * 2, SAMPLES).getContext(
    '2d',
  ) as OffscreenCanvasRenderingContext2D;
  const { width } = canvas.canvas;
  canvas.drawImage(picture, 0, 0, width, SAMPLES);
  const { data } = canvas.getImageData(0, 0, width, SAMPLES);
  return Array.from({ length: SAMPLES }, (_, row) => {
    const isInked = (step: number): boolean =>
      (data[4 * (row * width + (isLeft ? step : width - 1 - step)) + 3] as number) >= LEAST_ALPHA;
    let reach = width;
    while (reach > 0 && !isInked(reach - 1)) reach--;
    return reach / width;
  });
}

/** Whether little of a picture's ink reaches either side. */
export const isCutOut = (picture: HTMLImageElement): boolean =>
  picture.naturalWidth > 0 &&
  [true, false].every((isLeft) => inkOf(picture, isLeft).filter((reach) => reach === 1).length < SAMPLES / 8);
