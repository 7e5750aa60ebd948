import { rectsOf } from './overflow.js';
import { px } from './page-box.js';
import type { Sheet } from './sheet.js';

export const WRAPPED = '[data-place="left"], [data-place="right"]';

const SAMPLES = 48;
const LEAST_ALPHA = 24;
const LINE = 24;
const SMALLEST_SCALE = 0.7;
/** For a picture that would have none of its section's text beside it in the next column. */
const SMALLEST_ALONE = 0.6;
/** As a share of a column. */
const LARGEST_HOLE = 0.22;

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
  figure.classList.add('rp-float-bleeds');
}

/** A box that is only just beside a figure would stay narrow all the way down. */
function clearBoxes(figure: HTMLElement): void {
  const { bottom, left, right } = figure.getBoundingClientRect();
  for (let next = figure.nextElementSibling; next instanceof HTMLElement; next = next.nextElementSibling) {
    const [box] = rectsOf(next);
    if (!box) continue;
    if (box.top >= bottom + LINE || box.left > right + 2 * LINE || box.right < left - 2 * LINE) return;
    const { display, clear } = getComputedStyle(next);
    if (display !== 'flow-root' || clear === 'both' || box.bottom - bottom < 2 * LINE) continue;
    if (bottom - box.top > box.height / 2 || bottom - box.top > 3 * LINE) return;
    next.style.clear = 'both';
    return;
  }
}

function sectionAfter({ nextElementSibling: next }: Element): Element[] {
  return next && !next.matches('h1, h2, h3') ? [next, ...sectionAfter(next)] : [];
}

/** A figure with no room beside its text shrinks a little, or else takes that text to the next column. */
function keepWithText(figure: HTMLElement, { text, box }: Sheet): boolean {
  const [start] = figure.nextElementSibling ? rectsOf(figure.nextElementSibling) : [];
  const [own, frame] = [figure.getBoundingClientRect(), text.element.getBoundingClientRect()];
  if (!start || start.left > frame.right || own.left < start.right - 1) return false;
  const room = frame.bottom - start.top;
  const picture = figure.querySelector<HTMLElement>(':scope.picture img');
  const scale = picture ? 1 - (own.height + LINE - room) / picture.getBoundingClientRect().height : 0;
  const isAlone = !sectionAfter(figure).some((node) => Number(rectsOf(node).at(-1)?.left) >= start.right - 1);
  if (picture && scale >= (isAlone ? SMALLEST_ALONE : SMALLEST_SCALE) && scale < 1) {
    figure.style.width = px(own.width * scale);
    picture.style.height = 'auto';
    picture.style.width = '100%';
  } else if (isAlone || room < LARGEST_HOLE * box.height) text.breakBefore(figure);
  else return false;
  return true;
}

/** Settles the pictures, tables and boxes that the text of a page runs beside. */
export function settleWrapped(sheet: Sheet): void {
  const done = new Set<Element>();
  const next = (): HTMLElement | undefined =>
    [...sheet.text.element.querySelectorAll<HTMLElement>(WRAPPED)].find((figure) => !done.has(figure));
  for (let figure = next(); figure; figure = next()) {
    done.add(figure);
    // A narrower figure may have a longer caption, and still not fit.
    for (let tries = 0; tries < 2 && keepWithText(figure, sheet); tries++) sheet.reflow();
    if (figure.dataset.bleed !== undefined) bleed(figure, sheet);
    outline(figure);
    clearBoxes(figure);
    sheet.reflow();
  }
}
