import type { Book } from '../../book/load.js';
import type { RenderContext } from '../context.js';

/** The addresses of the pictures that book.yaml names. Each is empty if there is none. */
export interface Furniture {
  front: string;
  back: string;
  /** Behind left-hand and right-hand pages. */
  left: string;
  right: string;
}

export function furnitureOf({ settings }: Book, { report, embed }: RenderContext): Furniture {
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
  return { front, back, left: behind('left'), right: behind('right') };
}
