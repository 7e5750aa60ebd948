import { buildChart, CHART_OPTIONS } from '../../rules/chart.js';
import { readQuery } from '../../rules/query.js';
import { type Directive, element, finished, LOOK_OPTIONS, lookOf } from './directive.js';

export const chart: Directive = {
  name: 'chart',
  forms: ['leafDirective'],
  usage: '::chart[Odds of a move]{of=move rows=stat}',
  run({ attributes, label, place }, context) {
    const caption = context.within(label);
    const built = buildChart(readQuery(context.rules, attributes, [...CHART_OPTIONS, ...LOOK_OPTIONS]));
    const plotted = built.panels.flatMap(({ series }) => series.flatMap(({ values }) => values));
    for (const { fact, text } of plotted) context.mention(fact, text, false, place);
    const parts = [finished(context.drawChart(built))];
    if (caption.length > 0) parts.unshift(element('figcaption', {}, caption));
    // As a figure, a tagged PDF would want a text alternative for the whole as well as for each drawing.
    return [element('figure', { ...lookOf(attributes, 'chart'), role: 'group' }, parts)];
  },
};
