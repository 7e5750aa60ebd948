import { chartPhrases } from '../../locale/phrases/charts.js';
import { filled } from '../../locale/tags.js';
import { type Axis, pointLabel } from '../../rules/tables/axes.js';
import type { Panel } from '../../rules/tables/chart.js';

/** Nobody listens to more, and some PDF readers cut a long text short. */
const MAX_VALUES = 400;

/** A panel in words, with its numbers, for those who cannot see it. */
export function describe({ kind, title, series, language }: Panel, axis: Axis): string {
  const phrases = chartPhrases(language);
  const stride = Math.ceil((axis.points.length * series.length) / MAX_VALUES);
  const sentences = axis.points.flatMap(({ text }, point) => {
    if (point % stride !== 0 && point !== axis.points.length - 1) return [];
    const numbers = series.map(
      ({ label, values }) => `${series.length > 1 ? `${label}, ` : ''}${values[point]?.text}`,
    );
    return `${text === '' ? '' : `${pointLabel(axis, text)}: `}${numbers.join('; ')}.`;
  });
  const sampled = stride > 1 ? `, ${filled(phrases.sampled, { count: stride })}` : '';
  return [`${phrases[kind]}${title && `: ${title}`}${sampled}.`, ...sentences].join(' ');
}
