import { toString as textOf } from 'mdast-util-to-string';
import { Problem } from '../../diagnostics/problem.js';
import { element } from '../nodes.js';
import type { Directive } from './directive.js';

export const indexEntry: Directive = {
  name: 'index',
  forms: ['textDirective'],
  usage: ':index[Trouble]',
  options: ['term', 'sub', 'see'],
  run({ attributes: { term, sub, see }, label }, { within }) {
    const words = within(label);
    const filed = (term ?? textOf(words)).replace(/\s+/g, ' ').trim();
    if (filed === '') {
      throw new Problem('bad-directive', ':index names no term', {
        hint: 'write :index[Trouble] or :index{term=Trouble}',
      });
    }
    return [element('span', {}, words, { kind: 'index-entry', term: filed, sub, see })];
  },
};
