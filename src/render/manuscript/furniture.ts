import type { Book } from '../../book/load.js';
import type { Document } from '../../markdown/document.js';
import type { RenderContext } from '../context.js';
import { artOf, typedCover } from './covers.js';

/** The addresses of the pictures that book.yaml names, or else a brew's covers. Each is empty if there is none. */
export interface Furniture {
  front: string;
  back: string;
  /** Behind left-hand and right-hand pages. */
  left: string;
  right: string;
}

export function furnitureOf(
  { settings }: Book,
  documents: readonly Document[],
  { report, embed }: RenderContext,
): Furniture {
  const { cover, background } = settings.data;
  const picture = (name: string | boolean | undefined, ...path: string[]): string =>
    (typeof name === 'string' && report.attempt(settings.placeOf(path), () => embed(name, 'book.yaml'))) ||
    '';
  const [front, back] =
    typeof cover === 'object'
      ? [picture(cover.art, 'cover', 'art'), picture(cover.back, 'cover', 'back')]
      : [picture(cover, 'cover'), ''];
  const behind = (side: 'left' | 'right'): string =>
    typeof background === 'object'
      ? picture(background[side], 'background', side)
      : picture(background, 'background');
  const typed = (side: 'front' | 'back'): string =>
    cover === false ? '' : artOf(typedCover(documents, side)?.node);
  return {
    front: front || typed('front'),
    back: back || typed('back'),
    left: behind('left'),
    right: behind('right'),
  };
}
