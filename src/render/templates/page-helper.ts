import { h } from 'hastscript';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { childElements } from '../../html/elements.js';
import { citeBook } from '../../markdown/links/link-documents.js';
import { withMeaning } from '../../markdown/meaning.js';
import type { Helper } from './helpers.js';

const OPTIONS = ['to', 'label', 'bare'];

/** Prints "Conflicts (p. 12)", as `:page` does. With `bare=true` it prints "p. 12", or nothing where there are no pages. */
export const page: Helper = ({ args, attributes, place, context, slot }) => {
  const stray = Object.keys(attributes).find((key) => !OPTIONS.includes(key));
  if (stray)
    throw new Problem('bad-option', `page has no option "${stray}"`, { hint: suggest(stray, OPTIONS) });
  const target = attributes.to ?? String(args[0] ?? '');
  if (target === '' || args.length > 1) {
    throw new Problem('bad-option', 'page takes one file or heading of the book', {
      hint: 'write {{page "conflicts"}} or {{page "conflicts" label="the full rules"}}',
    });
  }
  const isBare = attributes.bare === 'true';
  const words = attributes.label ?? (attributes.to && args[0]);
  const node = h('a.page-link', words ? String(words) : []);
  if (!citeBook({ node, target, by: 'name', withPage: true, place }, '', context))
    return isBare ? '' : String(words || target);
  if (!isBare) return slot([node]);
  const number = childElements(childElements(node).at(-1) ?? node);
  return slot([
    withMeaning(h('span.page-note', `${context.words.page}\u00a0`, number), { kind: 'page-note' }),
  ]);
};
