import { element } from '../nodes.js';
import type { Directive } from './directive.js';

const breakTo = (next: 'page' | 'column'): Directive => ({
  name: `${next}break`,
  forms: ['leafDirective'],
  usage: `::${next}break`,
  options: [],
  run: () => [element('div', { className: [`${next}-break`] })],
});

export const pageBreak = breakTo('page');
export const columnBreak = breakTo('column');
