import type { Panel } from '../../rules/tables/chart.js';
import { type Axis, pointLabel } from '../../rules/tables/sweep.js';

const KIND_NAMES = { bars: 'Bar chart', stacked: 'Stacked bar chart', lines: 'Line chart' };

/** Nobody listens to more, and some PDF readers cut a long text short. */
const MAX_VALUES = 400;

/** A panel in words, with its numbers, for those who cannot see it. */
export function describe({ kind, title, series }: Panel, axis: Axis): string {
  const stride = Math.ceil((axis.points.length * series.length) / MAX_VALUES);
  const sentences = axis.points.flatMap(({ text }, point) => {
    if (point % stride !== 0 && point !== axis.points.length - 1) return [];
    const numbers = series.map(
      ({ label, values }) => `${series.length > 1 ? `${label}, ` : ''}${values[point]?.text}`,
    );
    return `${text === '' ? '' : `${pointLabel(axis, text)}: `}${numbers.join('; ')}.`;
  });
  const sampled = stride > 1 ? `, at one point in ${stride}` : '';
  return [`${KIND_NAMES[kind]}${title && `: ${title}`}${sampled}.`, ...sentences].join(' ');
}
