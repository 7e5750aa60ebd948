// Where cards go on a sheet, in points from its top left corner. The sheet is always upright, so that
// "long edge" means the same to every printer; the cards turn if more fit that way.

import type { Size } from '../../../book/measures.js';
import { Problem } from '../../../diagnostics/problem.js';

export interface DeckShape {
  paper: Size;
  size: Size;
  bleed: number;
  duplex: 'long-edge' | 'short-edge' | 'fold';
  offset: { right: number; down: number };
}

/** The centre of a card, and how many degrees it is turned clockwise. */
export interface Spot {
  x: number;
  y: number;
  turn: number;
}

export interface CardGrid {
  slots: { front: Spot; back: Spot }[];
  /** Where the cuts run: upright lines at `xs`, level lines at `ys`. */
  cuts: Lines;
  folds: Lines;
  /** The room between the paper's edge and the cards' bleed. */
  margin: { x: number; y: number };
}

export interface Lines {
  xs: number[];
  ys: number[];
}

/** Home printers cannot reach nearer to the edge. */
const MIN_MARGIN = 0.2 * 72;

/** The centres of as many pieces as fit along one side. */
function centres(room: number, piece: number): number[] {
  const length = Math.max(0, Math.floor((room - 2 * MIN_MARGIN) / piece + 1e-6));
  return Array.from({ length }, (_, index) => room / 2 + (index - (length - 1) / 2) * piece);
}

export function cardGrid(shape: DeckShape): CardGrid {
  const { paper, size, bleed } = shape;
  const folded = shape.duplex === 'fold';
  const long = size.width * (folded ? 2 : 1);
  const laid = (turn: number, width: number, height: number) => {
    const [xs, ys] = [centres(paper.width, width + 2 * bleed), centres(paper.height, height + 2 * bleed)];
    return { turn, width, height, xs, ys, count: xs.length * ys.length };
  };
  const [upright, turned] = [laid(0, long, size.height), laid(90, size.height, long)];
  const { turn, width, height, xs, ys, count } = turned.count > upright.count ? turned : upright;
  if (count === 0) {
    throw new Problem(
      'bad-cards',
      `${folded ? 'a fold-over' : 'a'} card of this size does not fit on the paper`,
      {
        hint: 'use a smaller size or bleed, or a larger paper',
      },
    );
  }
  const edges = (middles: number[], side: number): number[] => [
    ...new Set(
      middles.flatMap((middle) => [middle - side / 2, middle + side / 2].map((at) => +at.toFixed(3))),
    ),
  ];
  return {
    slots: ys.flatMap((y) => xs.map((x) => facesAt({ x, y, turn }, shape))),
    cuts: { xs: edges(xs, width), ys: edges(ys, height) },
    folds: { xs: folded && !turn ? xs : [], ys: folded && turn ? ys : [] },
    margin: { x: (xs[0] as number) - width / 2 - bleed, y: (ys[0] as number) - height / 2 - bleed },
  };
}

function facesAt(spot: Spot, { paper, size, duplex, offset }: DeckShape): { front: Spot; back: Spot } {
  const { x, y, turn } = spot;
  if (duplex === 'fold') {
    const [right, down] = turn ? [0, size.width / 2] : [size.width / 2, 0];
    return { front: { x: x + right, y: y + down, turn }, back: { x: x - right, y: y - down, turn } };
  }
  const behind =
    duplex === 'long-edge'
      ? { x: paper.width - x, y, turn: -turn }
      : { x, y: paper.height - y, turn: 180 - turn };
  return { front: spot, back: { ...behind, x: behind.x + offset.right, y: behind.y + offset.down } };
}
