import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Axis } from '../../rules/tables/axes.js';
import type { Panel, Plotted } from '../../rules/tables/chart.js';
import { type Drawing, everyNth } from './frame.js';
import { share, shortened, shownWhere, widest, widthOf } from './room.js';
import { fill, pinned, seriesClass } from './swatches.js';

/** chart.css stops a stack growing taller at this many rows. More are thinner, and lose their numbers. */
const ROOMY_ROWS = 24;

/** A number on a plate of its series' own tone, which keeps the hatching out of it. */
function plate(text: string, index: number, x: number, y: number, shown: string[]): Element {
  const width = widthOf(text) * 0.9 + 0.3;
  const box = {
    x: `${(-width / 2).toFixed(2)}em`,
    y: '-0.55em',
    width: `${width.toFixed(2)}em`,
    height: '1.1em',
  };
  const parts = [s('rect', box), s('text.chart-value', { dy: '0.34em' }, text)];
  return pinned(share(x), share(y), parts, ['chart-plate', seriesClass(index), ...shown]);
}

export function drawStacked({ series, percent }: Panel, axis: Axis): Drawing {
  const rows = axis.points.map((_, point) =>
    series.map(({ values }) => values[point] as Plotted['values'][0]),
  );
  const sums = rows.map((row) => row.reduce((sum, { size }) => sum + size, 0));
  const full = Math.max(...sums, percent ? 1 : 0) || 1;
  const names = axis.points.map(({ text }) => shortened(text));
  const left = names.some(Boolean) ? widest(names) + 0.6 : 0;
  const slot = 1 / rows.length;
  const roomy = rows.length <= ROOMY_ROWS;
  const labelled = everyNth(axis, Math.ceil(rows.length / ROOMY_ROWS));
  const parts = rows.flatMap((row, point) => {
    const middle = (point + 0.5) * slot;
    let x = 0;
    const pieces = row.flatMap(({ size, text }, index) => {
      const [start, length] = [x, size / full];
      x += length;
      if (size === 0) return [];
      const shown = roomy && shownWhere((width) => length * (width - left) >= widthOf(text) * 0.9 + 0.4);
      const box = {
        x: share(start),
        y: share(middle - slot * 0.41),
        width: share(length),
        height: share(slot * 0.82),
      };
      return [fill(index, box), shown ? plate(text, index, start + length / 2, middle, shown) : undefined];
    });
    const at = { x: 0, y: share(middle), dx: '-0.5em', dy: '0.33em' };
    return [labelled(point) ? s('text.chart-before', at, names[point]) : undefined, ...pieces];
  });
  return { parts, left, right: 0 };
}
