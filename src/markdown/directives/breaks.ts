import { type Directive, element } from './directive.js';

const breakTo = (next: 'page' | 'column'): Directive => ({
  name: `${next}break`,
  forms: ['leafDirective'],
  usage: `::${next}break`,
  options: [],
  run: () => [element('div', { className: [`${next}-break`] })],
});

export const pageBreak = breakTo('page');
export const columnBreak = breakTo('column');
