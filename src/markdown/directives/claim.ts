import type { Nodes } from 'mdast';
import { proveClaim } from '../../rules/checks/claims.js';
import { type Directive, element } from './directive.js';

/** The words that no directive inside the claim has checked. */
function proseOf(node: Nodes): string {
  if (node.type === 'textDirective') return ' ';
  return 'children' in node ? node.children.map(proseOf).join('') : node.type === 'text' ? node.value : ' ';
}

export const claim: Directive = {
  name: 'claim',
  forms: ['textDirective'],
  usage: ':claim[a master rarely misses]{of=move.miss stat=3 below=10%}',
  run({ attributes, label, place }, context) {
    const words = label.map(proseOf).join('');
    const shown = context.within(label);
    context.cite(attributes.of ?? '');
    context.mention(proveClaim({ attributes, place, words }, context.rules, context.report));
    return [element('span', { className: ['claim'] }, shown)];
  },
};
