import { proveClaim } from '../../rules/claims.js';
import { type Directive, element } from './directive.js';

export const claim: Directive = {
  name: 'claim',
  forms: ['textDirective'],
  usage: ':claim[a master rarely misses]{of=move.miss stat=3 below=10%}',
  run({ attributes, label, place }, context) {
    const words = context.within(label);
    const uses = proveClaim(context.rules, attributes);
    const { of = '', ...inputs } = attributes;
    context.mention({ name: of, inputs, uses, kind: 'data', value: true }, 'holds', true, place);
    return [element('span', { className: ['claim'] }, words)];
  },
};
