import { readFormat } from '../../rules/format.js';
import { printed } from '../../rules/mention.js';
import { readQuery } from '../../rules/query.js';
import { buildChart, CHART_OPTIONS } from '../../rules/tables/chart.js';
import { element } from '../nodes.js';
import { CLASS_AND_ID, classAndId, type Directive } from './directive.js';

export const chart: Directive = {
  name: 'chart',
  forms: ['leafDirective'],
  usage: '::chart[Odds of a move]{of=move rows=stat}',
  run({ attributes, label, place }, context) {
    const caption = context.within(label);
    const query = readQuery(context.rules, attributes, [...CHART_OPTIONS, ...CLASS_AND_ID]);
    const built = buildChart(query);
    const plotted = built.panels.flatMap(({ series }) => series.flatMap(({ values }) => values));
    const mentions = plotted.map(({ fact }) => printed(fact, place, readFormat(query.options)));
    const parts = caption.length > 0 ? [element('figcaption', {}, caption)] : [];
    // As a figure, a tagged PDF would want a text alternative for the whole as well as for each drawing.
    return [
      element('figure', { ...classAndId(attributes, 'chart'), role: 'group' }, parts, {
        kind: 'chart',
        chart: built,
        mentions,
      }),
    ];
  },
};
