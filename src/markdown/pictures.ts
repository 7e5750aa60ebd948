import type { Element } from 'hast';
import type { Place } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import { classesOf } from '../html/elements.js';
import type { BookContext } from './document.js';

/** Takes a picture into the book. One that cannot be had leaves its description in its place. */
export function embedPicture(
  node: Element,
  from: string,
  place: Place,
  { embed, report }: Pick<BookContext, 'embed' | 'report'>,
): void {
  const attribute = node.tagName === 'img' ? 'src' : 'href';
  if (classesOf(node).includes('decorative')) node.properties.alt = '';
  const target = String(node.properties[attribute] ?? '');
  try {
    node.properties[attribute] = embed(target, from);
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    if (error.code === 'limit') report.error(place, error.code, error.message, error.details);
    else report.warn(place, 'missing-image', error.message, error.details.hint ?? '');
    const description = String(node.properties.alt ?? '');
    Object.assign(node, {
      tagName: 'span',
      properties: { className: ['missing-image'] },
      children: [{ type: 'text', value: description }],
    });
  }
}
