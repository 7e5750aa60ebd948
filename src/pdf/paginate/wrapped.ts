import { px } from './page-box.js';
import type { Sheet } from './sheet.js';

export const WRAPPED = '[data-place="left"], [data-place="right"]';

const SAMPLES = 48;
const LEAST_ALPHA = 24;
const LINE = 24;

/** For each band of a picture from top to foot, how far its ink reaches towards the text, from 0 to 1. */
function inkOf(picture: HTMLImageElement, isLeft: boolean): number[] {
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

/** Lets the text follow a picture's outline. A shape from `url()` would load too late, and take no heed of a caption. */
function outline(figure: HTMLElement): void {
  const picture = figure.querySelector<HTMLImageElement>(':scope.picture img');
  if (!picture?.naturalWidth || getComputedStyle(picture).objectFit === 'cover') return;
  const isLeft = figure.dataset.place === 'left';
  const ink = inkOf(picture, isLeft);
  if (ink.every((reach) => reach === 1)) return;
  const [box, { height }] = [figure.getBoundingClientRect(), picture.getBoundingClientRect()];
  const point = (reach: number, y: number): string =>
    `${px(box.width * (isLeft ? reach : 1 - reach))} ${px(y)}`;
  const edge = ink.flatMap((reach, row) => [row, row + 1].map((at) => point(reach, (at * height) / SAMPLES)));
  const caption = figure.querySelector('figcaption') ? [point(1, height), point(1, box.height)] : [];
  const points = [point(0, 0), ...edge, ...caption, point(0, caption.length > 0 ? box.height : height)];
  // Chromium would break a word to fit it into the sliver of room at the foot of a shape.
  let beside = figure.nextElementSibling;
  for (; beside instanceof HTMLElement && beside.getBoundingClientRect().top < box.bottom + LINE; ) {
    beside.style.overflowWrap = 'normal';
    beside = beside.nextElementSibling;
  }
  figure.style.shapeOutside = `polygon(${points.join()}) border-box`;
}

/** A figure can bleed only off the edge that its column is beside, so it moves to that side. */
function bleed(figure: HTMLElement, { box, text }: Sheet): void {
  const frame = text.element.getBoundingClientRect();
  const column = figure.parentElement?.matches('.chapter') ? figure.getBoundingClientRect() : undefined;
  if (!column || column.left > frame.right) return;
  if (getComputedStyle(figure.parentElement as Element).columnCount !== 'auto')
    figure.dataset.place = column.left + column.width / 2 < frame.left + box.width / 2 ? 'left' : 'right';
  figure.classList.add('float-bleeds');
}

/** Settles the pictures, tables and boxes that the text of a page runs beside. True if that moved any text. */
export function settleWrapped(sheet: Sheet): boolean {
  const figures = [...sheet.text.element.querySelectorAll<HTMLElement>(WRAPPED)];
  const styleOf = (): string => figures.map(({ outerHTML }) => outerHTML).join();
  const before = styleOf();
  for (const figure of figures) {
    if (figure.dataset.bleed !== undefined) bleed(figure, sheet);
    outline(figure);
  }
  return styleOf() !== before;
}
