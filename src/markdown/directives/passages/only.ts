import { Problem } from '../../../diagnostics/problem.js';
import { suggest } from '../../../diagnostics/suggest.js';
import { editionsIn } from '../../parse/editions.js';
import type { Directive } from '../directive.js';

export const only: Directive = {
  name: 'only',
  forms: ['textDirective', 'containerDirective'],
  usage: ':only[words]{edition=gm}, or :::only{edition=gm} above a passage',
  options: ['edition'],
  run({ attributes, label, body }, { book, within }) {
    const { name = '', all = [] } = book.edition ?? {};
    const wanted = editionsIn(attributes.edition);
    if (wanted.length === 0)
      throw new Problem('missing-option', 'this does not name an edition', {
        hint: `add edition=${all[0] ?? 'NAME'}`,
      });
    const stray = wanted.find((one) => !all.some((known) => known.toLowerCase() === one));
    if (stray)
      throw new Problem('unknown-name', `there is no edition "${stray}"`, {
        hint: suggest(stray, all, 'add it under editions: in book.yaml'),
      });
    if (label.length > 0 && body.length > 0)
      throw new Problem('bad-directive', ':::only has no title', { hint: 'put these words inside it' });
    return wanted.includes(name.toLowerCase()) ? within([...label, ...body]) : [];
  },
};
