import type { Nodes } from 'mdast';
import { proveClaim } from '../../rules/checks/claims.js';
import type { Meaning } from '../meaning.js';
import { element } from '../nodes.js';
import type { Directive } from './directive.js';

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
    const { rules, report } = context;
    // A claim that fails is cited all the same, so that it is not reported again in rules.ts.
    const mention = report.attempt(place, () => proveClaim({ attributes, place, words }, rules, report));
    const meaning: Meaning = { kind: 'claim', name: attributes.of ?? '', mentions: mention && [mention] };
    return [element('span', { className: ['claim'] }, context.within(label), meaning)];
  },
};
