import { Problem } from '../../diagnostics/problem.js';
import { formatFact } from '../../rules/format.js';
import { type Directive, element, plain } from './directive.js';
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
    const text = formatFact(fact, format);
    context.mention(fact, text, false, call.place);
    return [element('span', { className: ['fact'] }, [plain(text)])];
  },
};
