import { s } from 'hastscript';
import type { Axis } from '../../rules/tables/axes.js';
import type { Panel } from '../../rules/tables/chart.js';
import { type Drawing, upright, withFoot } from './frame.js';
import { share, shownWhere, widest } from './room.js';
import { fill } from './swatches.js';

const RIGHT = 0.6;
/** As a share of the plot, so that a lone bar is still a bar. */
const BROADEST = 0.16;

export function drawBars(panel: Panel, axis: Axis): Drawing {
  const { scale, grid, ticks, left } = upright(panel);
  const { series } = panel;
  const slot = 1 / axis.points.length;
  const places = axis.points.map((_, index) => (index + 0.5) * slot);
  const breadth = Math.min((slot * 0.8) / series.length, BROADEST);
  const longest = Math.max(...series.map(({ values }) => widest(values.map(({ text }) => text))));
  const pitch = series.length === 1 ? slot : breadth;
  const numbersFit = (width: number): boolean => pitch * (width - left - RIGHT) >= longest * 0.9 + 0.2;
  const className = shownWhere(numbersFit);
  // Bars that carry their numbers need no grid, which would strike through them.
  const gridShown = shownWhere((width) => !numbersFit(width));
  const bars = series.flatMap(({ values }, index) =>
    values.flatMap(({ size, text }, point) => {
      const x = (places[point] as number) + (index - series.length / 2) * breadth;
      const top = 1 - scale.place(Math.max(size, 0));
      const height = Math.abs(scale.place(size) - scale.place(0));
      const at = { x: share(x + breadth / 2), y: share(top), dy: '-0.4em' };
      return [
        fill(index, { x: share(x), y: share(top), width: share(breadth), height: share(height) }),
        className && s('text', { ...at, className: ['chart-value', ...className] }, text),
      ];
    }),
  );
  const parts = [gridShown && s('g', { className: gridShown }, grid), ...ticks, ...bars];
  return withFoot({ parts, left, right: RIGHT }, axis, places);
}
