import type { Element } from 'hast';
import { h, s } from 'hastscript';
import type { Axis } from '../../rules/tables/axes.js';
import type { Chart, Panel } from '../../rules/tables/chart.js';
import { drawBars } from './bars.js';
import { describe } from './describe.js';
import { drawLines } from './lines.js';
import { drawStacked } from './stacked.js';
import { fill, lineSwatch } from './swatches.js';

const DRAW = { bars: drawBars, stacked: drawStacked, lines: drawLines };

export const drawChart = ({ axis, panels }: Chart): Element =>
  h(
    'div.chart-panels',
    panels.map((panel) => drawPanel(panel, axis)),
  );

function keyOf({ kind, series }: Panel): Element[] {
  return series.map(({ label }, index) =>
    h('span.chart-key', [s('svg', kind === 'lines' ? lineSwatch(index) : fill(index)), label]),
  );
}

function drawPanel(panel: Panel, axis: Axis): Element {
  const { parts, left, right, foot, named } = DRAW[panel.kind](panel, axis);
  const margins = Object.entries({ left, right, foot }).flatMap(([side, ems]) =>
    ems === undefined ? [] : `--${side}:${ems.toFixed(1)}em`,
  );
  const style = [...margins, `--rows:${axis.points.length}`].join(';');
  // The drawing's own description says all that these do.
  const unread = { ariaHidden: 'true' };
  const axisName = axis.label === '' ? undefined : h('div.chart-axis', unread, axis.label);
  const stacked = panel.kind === 'stacked';
  return h('div', { className: ['chart-panel', `chart-${panel.kind}`], style }, [
    h('div.chart-head', unread, [
      panel.title === '' ? undefined : h('span.chart-title', panel.title),
      ...(panel.series.length > 1 && !named ? keyOf(panel) : []),
    ]),
    stacked ? axisName : undefined,
    h('div.chart-plot', s('svg', { role: 'img', ariaLabel: describe(panel, axis) }, s('g', unread, parts))),
    stacked ? undefined : axisName,
  ]);
}
