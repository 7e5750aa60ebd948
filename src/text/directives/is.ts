import { toString as textOf } from 'mdast-util-to-string';
import { Problem } from '../../diagnostics/problem.js';
import { checkTyped } from '../../rules/mention.js';
import { type Directive, element } from './directive.js';
import { factAt } from './fact-at.js';

export const is: Directive = {
  name: 'is',
  forms: ['textDirective'],
  usage: ':is[four]{of=rank.levels}',
  run(call, context) {
    const words = context.within(call.label);
    const typed = textOf(words).replace(/\s+/g, ' ').trim();
    if (typed === '') {
      throw new Problem('bad-directive', ':is has no words to check', {
        hint: 'put them in [ ], or use :value',
      });
    }
    const { fact } = factAt(call, context);
    context.mention(fact, typed, true, call.place);
    checkTyped(context.rules, typed, fact, 'change the text, or use :value to follow the rules');
    return [element('span', { className: ['fact'] }, words)];
  },
};
