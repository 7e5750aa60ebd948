import type { Element } from 'hast';
import { NotFetched } from '../book/assets/not-fetched.js';
import type { Source } from '../book/files.js';
import { Problem } from '../diagnostics/problem.js';
import { hasClass } from '../html/elements.js';
import type { BookContext } from './document.js';
import { placeOf } from './document.js';
import { withMeaning } from './meaning.js';
import { sizePicture } from './picture-size.js';

/** An Obsidian embed with nothing after its file's name but a size. */
const UNLABELLED_EMBED = /^!\[\[[^|]*(?:\|\s*(?:\d+(?:x\d+)?)?\s*\\?)*\]\]$/;

export const isDecoration = ({ properties: { role, ariaHidden } }: Element): boolean =>
  ariaHidden === 'true' || /^(none|presentation)$/.test(String(role));

function isDescribed(image: Element, typed: string): boolean {
  const { alt, ariaLabel } = image.properties;
  if (hasClass(image, 'decorative') || ariaLabel || isDecoration(image)) return true;
  // Only in HTML does an empty description mark a picture as decoration.
  if (!typed.startsWith('!')) return alt !== undefined;
  return String(alt ?? '').trim() !== '' && !UNLABELLED_EMBED.test(typed);
}

/** Embeds a picture. One that is missing or unusable is replaced with its description. */
export function embedPicture(
  node: Element,
  source: Source,
  { embed, report }: BookContext,
  inText: boolean,
): void {
  const [attribute, place] = [node.tagName === 'img' ? 'src' : 'href', placeOf(source, node)];
  const typed = source.text.slice(node.position?.start.offset ?? 0, node.position?.end.offset ?? 0);
  if (hasClass(node, 'decorative')) node.properties.alt = '';
  if (node.tagName === 'img') sizePicture(node, place, report, inText);
  try {
    node.properties[attribute] = embed(String(node.properties[attribute] ?? ''), source.path);
    const form = typed.startsWith('![[') ? 'embed' : typed.startsWith('!') ? 'markdown' : 'html';
    if (attribute === 'src')
      withMeaning(node, { kind: 'picture', place, form, described: isDescribed(node, typed) });
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const [address, { message }, hint] = [
      String(node.properties[attribute]),
      error,
      error.details.hint ?? '',
    ];
    if (error.code === 'limit') report.error(place, error.code, message, error.details);
    else if (inText && error instanceof NotFetched)
      withMeaning(node, { kind: 'remote-picture', place, address, message, hint });
    else report.warn(place, 'missing-image', message, hint);
    const children = [{ type: 'text', value: String(node.properties.alt ?? '') }];
    Object.assign(node, { tagName: 'span', properties: { className: ['missing-image'] }, children });
  }
}
