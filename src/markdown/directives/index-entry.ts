import { toString as textOf } from 'mdast-util-to-string';
import { Problem } from '../../diagnostics/problem.js';
import { type Directive, element } from './directive.js';

export const indexEntry: Directive = {
  name: 'index',
  forms: ['textDirective'],
  usage: ':index[Trouble]',
  options: ['term', 'sub', 'see'],
  run({ attributes: { term, sub, see }, label }, { within }) {
    const words = within(label);
    const dataTerm = (term ?? textOf(words)).replace(/\s+/g, ' ').trim();
    if (dataTerm === '') {
      throw new Problem('bad-directive', ':index names no term', {
        hint: 'write :index[Trouble] or :index{term=Trouble}',
      });
    }
    return [element('span', { dataTerm, dataSub: sub, dataSee: see }, words)];
  },
};
