import { Problem } from '../../diagnostics/problem.js';
import { printed } from '../../rules/mention.js';
import { wordsOf } from '../entries/text.js';
import { element } from '../nodes.js';
import type { Directive } from './directive.js';
import { factAt } from './fact-at.js';

export const value: Directive = {
  name: 'value',
  forms: ['textDirective'],
  usage: ':value{of=rank.bonus}',
  run(call, context) {
    if (call.label.length > 0) {
      throw new Problem('bad-directive', ':value would replace the words in [ ]', {
        hint: 'remove them, or use :is to keep and check them',
      });
    }
    const { fact, format } = factAt(call, context);
    const mention = printed(fact, call.place, format);
    return [
      element('span', { className: ['fact'] }, wordsOf(fact, mention.text, context), {
        kind: 'value',
        mentions: [mention],
      }),
    ];
  },
};
