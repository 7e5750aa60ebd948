import { inkOf } from './ink.js';
import { rectsOf } from './overflow.js';
import { px } from './page-box.js';
import type { Sheet } from './sheet.js';

const WRAPPED = '[data-place="left"], [data-place="right"]';

const LINE = 24;
/** In ems, with the figure's margin. */
const LEAST_MEASURE = 8.5;
const SMALLEST_SCALE = 0.7;
/** For a picture that would have none of its section's text beside it in the next column. */
const SMALLEST_ALONE = 0.6;
/** As a share of a column. */
const LARGEST_HOLE = 0.22;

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
  const edge = ink.flatMap((reach, row) =>
    [row, row + 1].map((at) => point(reach, (at * height) / ink.length)),
  );
  const caption = figure.querySelector('figcaption') ? [point(1, height), point(1, box.height)] : [];
  const points = [point(0, 0), ...edge, ...caption, point(0, caption.length > 0 ? box.height : height)];
  figure.style.shapeOutside = `polygon(${points.join()}) border-box`;
}

/** Chromium would break a word to fit it into the sliver of room at the foot of a shape, or between two figures. */
function keepWordsWhole(figure: HTMLElement): void {
  const { bottom } = figure.getBoundingClientRect();
  let beside = figure.nextElementSibling;
  for (; beside instanceof HTMLElement && beside.getBoundingClientRect().top < bottom + LINE; ) {
    beside.style.overflowWrap = 'normal';
    beside = beside.nextElementSibling;
  }
}

/** A table, chart or box that would leave a word to a line beside it takes the whole column. */
function leavesNoRoom(figure: HTMLElement): boolean {
  const parent = figure.parentElement as HTMLElement;
  const { columnCount, columnGap, fontSize } = getComputedStyle(parent);
  const [count, gap] = [Number(columnCount) || 1, Number.parseFloat(columnGap) || 0];
  const column = (parent.clientWidth - (count - 1) * gap) / count;
  if (
    figure.matches('.picture') ||
    column - figure.offsetWidth >= LEAST_MEASURE * Number.parseFloat(fontSize)
  )
    return false;
  delete figure.dataset.place;
  delete figure.dataset.bleed;
  return true;
}

/** A figure can bleed only off the edge that its column is beside, so it moves to that side. */
function bleed(figure: HTMLElement, { box, text }: Sheet): void {
  const frame = text.element.getBoundingClientRect();
  const column = figure.parentElement?.matches('.chapter') ? figure.getBoundingClientRect() : undefined;
  if (!column || column.left > frame.right) return;
  if (getComputedStyle(figure.parentElement as Element).columnCount !== 'auto')
    figure.dataset.place = column.left + column.width / 2 < frame.left + box.width / 2 ? 'left' : 'right';
  // What is not a picture gains the margin as padding, and its words need all the width that they had.
  if (!figure.matches('.picture') && !figure.matches('.rp-float-bleeds')) {
    const margin = figure.dataset.place === 'left' ? box.left : box.right;
    Object.assign(figure.style, { width: px(column.width + margin), maxWidth: 'none' });
  }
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

/** Settles the pictures, tables and boxes that the text of a page runs beside. Gives those that it cannot. */
export function settleWrapped(sheet: Sheet): HTMLElement[] {
  const widened: HTMLElement[] = [];
  const done = new Set<Element>();
  const next = (): HTMLElement | undefined =>
    [...sheet.text.element.querySelectorAll<HTMLElement>(WRAPPED)].find((figure) => !done.has(figure));
  for (let figure = next(); figure; figure = next()) {
    done.add(figure);
    if (leavesNoRoom(figure)) {
      widened.push(figure);
      sheet.reflow();
      continue;
    }
    // A narrower figure may have a longer caption, and still not fit.
    for (let tries = 0; tries < 2 && keepWithText(figure, sheet); tries++) sheet.reflow();
    if (figure.dataset.bleed !== undefined) bleed(figure, sheet);
    outline(figure);
    keepWordsWhole(figure);
    clearBoxes(figure);
    sheet.reflow();
  }
  return widened;
}
