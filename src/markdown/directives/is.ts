import type { Nodes } from 'mdast';
import { Problem } from '../../diagnostics/problem.js';
import { checkTyped } from '../../rules/checks/typed.js';
import { element } from '../nodes.js';
import type { Directive } from './directive.js';
import { factAt } from './fact-at.js';

/** A label's text. A superscript is read as a power, and not as more digits. */
function textOf(node: Nodes): string {
  if (node.type === 'html') return /^<sup\b/i.test(node.value) ? '^' : /^<br\b/i.test(node.value) ? ' ' : '';
  if ('children' in node) return node.children.map(textOf).join('');
  return 'value' in node ? node.value : 'alt' in node ? (node.alt ?? '') : ' ';
}

export const is: Directive = {
  name: 'is',
  forms: ['textDirective'],
  usage: ':is[four]{of=rank.levels}',
  run(call, context) {
    const words = context.within(call.label);
    const text = words
      .map(textOf)
      .join('')
      .replace(/\^(?=\p{L})/gu, '')
      .replace(/\s+/g, ' ')
      .trim();
    if (text === '') {
      throw new Problem('bad-directive', ':is has no words to check', {
        hint: 'put them in [ ], or use :value',
      });
    }
    const { fact } = factAt(call, context);
    const hint = 'change the text, or use :value to follow the rules';
    const mention = checkTyped(
      { ...call.around, text, place: call.place, hint },
      fact,
      context.rules,
      context.report,
    );
    return [element('span', { className: ['fact'] }, words, { kind: 'value', mentions: [mention] })];
  },
};
