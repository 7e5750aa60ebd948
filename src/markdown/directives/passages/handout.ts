import { MARKDOWN } from '../../../book/paths.js';
import { Problem } from '../../../diagnostics/problem.js';
import { suggest } from '../../../diagnostics/suggest.js';
import { element } from '../../nodes.js';
import type { Directive } from '../directive.js';
import { included } from './include.js';

export const handout: Directive = {
  name: 'handout',
  forms: ['leafDirective'],
  usage: '::handout{of=sheet}',
  options: ['of', 'character', 'id'],
  run({ attributes: { of = '', character, id }, place }, context) {
    const { handouts, read } = context.book;
    const settings = Object.hasOwn(handouts, of) ? handouts[of] : undefined;
    if (!settings) {
      const hint = suggest(of, Object.keys(handouts), 'add it under handouts: in book.yaml');
      throw new Problem(
        of ? 'unknown-name' : 'missing-option',
        of ? `there is no handout "${of}"` : 'this does not name a handout',
        { hint },
      );
    }
    if (settings.kind === 'cards')
      throw new Problem('bad-option', `${of} is a deck of cards, and not a page`, {
        hint: 'print its list with ::each or ::table',
      });
    // A page of Markdown flows with the text, under the heading before it.
    if (settings.kind === 'page' && settings.template.every((file) => MARKDOWN.test(file)))
      return settings.template.flatMap((file) =>
        context.below(context.depth() + 1, included(read(file, ''), context)),
      );
    return [
      element('div', { id, className: ['box', 'shown-handout'] }, [], {
        kind: 'handout',
        name: of,
        character,
        place,
      }),
    ];
  },
};
