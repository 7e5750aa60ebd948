import type { Element, ElementContent } from 'hast';
import { h, s } from 'hastscript';
import type { Size } from '../../../book/measures.js';
import type { Place } from '../../../diagnostics/diagnostic.js';
import { points } from '../../../render/page-setup.js';
import { type CardGrid, cardGrid, type DeckShape, type Lines, type Spot } from './grid.js';

export interface FilledCard {
  name: string;
  place: Place;
  /** It has no template of the book's own. */
  isUsual?: boolean;
  front: ElementContent[];
  back?: ElementContent[];
}

export interface DeckLook extends DeckShape {
  marks: boolean;
  smallest: number;
}

const MARK = { gap: 2, longest: 14, clearOfEdge: 8 };

function sheetOf(children: Element[], size: Size, bleed: number, isFolded = false): Element {
  const style = `--card-width:${points(size.width)};--card-height:${points(size.height)};--bleed:${points(bleed)}`;
  const className = ['card-sheet', isFolded ? 'folded' : 'flat', bleed > 0 ? 'with-bleed' : 'no-bleed'];
  return h('div', { className, style }, children);
}

export interface Face {
  card: FilledCard;
  side: 'front' | 'back';
}

/** One face whose cut is `margin` from the top left corner of a sheet. `behind` is a picture of its bleed. */
export function faceAlone(
  { card, side }: Face,
  look: Pick<DeckLook, 'size' | 'bleed' | 'smallest'>,
  margin: number,
  behind?: string,
): Element {
  const { size, bleed } = look;
  const middle = { x: size.width / 2 + margin, y: size.height / 2 + margin, turn: 0 };
  const style = `width:${points(2 * middle.x)};height:${points(2 * middle.y)}`;
  const edge = behind ? [h('img.card-bleed', { src: behind, alt: '', style })] : [];
  const sheet = sheetOf([...edge, face(card, side, middle, look)], size, bleed);
  // With no bleed, a card has a line to cut along.
  sheet.properties.className = ['card-sheet', 'flat', 'with-bleed'];
  return sheet;
}

/** Each sheet of fronts is followed by its backs, even if it has none, so that double-sided printing keeps step. */
export function cardSheets(cards: readonly FilledCard[], deck: DeckLook): Element[] {
  const hasBacks = cards.some(({ back }) => back);
  const look: DeckLook = hasBacks ? deck : { ...deck, duplex: 'long-edge' };
  const grid = cardGrid(look);
  const { duplex } = look;
  const sheet = (children: Element[]): Element => sheetOf(children, look.size, look.bleed, duplex === 'fold');
  const marks = look.marks ? [cropMarks(grid, look.paper)] : [];

  const sheets: Element[] = [];
  for (let first = 0; first < cards.length; first += grid.slots.length) {
    const faces = (side: 'front' | 'back'): Element[] =>
      grid.slots.flatMap((slot, index) => {
        const card = cards[first + index];
        return card && (card[side] || duplex === 'fold') ? face(card, side, slot[side], look) : [];
      });
    if (duplex === 'fold') sheets.push(sheet([...faces('front'), ...faces('back'), ...marks]));
    else sheets.push(sheet([...faces('front'), ...marks]), ...(hasBacks ? [sheet(faces('back'))] : []));
  }
  return sheets;
}

function face(
  card: FilledCard,
  side: 'front' | 'back',
  { x, y, turn }: Spot,
  { smallest }: Pick<DeckLook, 'smallest'>,
): Element {
  const { file, line } = card.place;
  const properties = {
    className: ['card', `card-${side}`, ...(card.isUsual ? ['card-usual'] : [])],
    style: `--x:${points(x)};--y:${points(y)};--turn:${turn}deg`,
    dataFile: file,
    dataLine: line,
    dataFits: `the ${side === 'back' ? 'back of the ' : ''}card "${card.name}"`,
    dataSmallest: smallest,
  };
  return h('section', properties, card[side] ?? []);
}

/** Marks that reached the paper's edge would make viewers shrink the sheet. */
function cropMarks({ cuts, folds, margin }: CardGrid, { width, height }: Size): Element {
  const ends = (room: number, side: number): number[][] => {
    const [inner, outer] = [room - MARK.gap, Math.max(MARK.clearOfEdge, room - MARK.gap - MARK.longest)];
    return [
      [outer, inner],
      [side - inner, side - outer],
    ];
  };
  const path = ({ xs, ys }: Lines): string =>
    [
      ...xs.flatMap((x) => ends(margin.y, height).map(([from, to]) => `M${x} ${from}V${to}`)),
      ...ys.flatMap((y) => ends(margin.x, width).map(([from, to]) => `M${from} ${y}H${to}`)),
    ].join('');
  return s('svg.crop-marks', { viewBox: `0 0 ${width} ${height}`, ariaHidden: 'true' }, [
    s('path', { d: path(cuts) }),
    s('path.fold', { d: path(folds) }),
  ]);
}
