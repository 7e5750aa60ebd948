import { s } from 'hastscript';
import type { Axis } from '../../rules/tables/axes.js';
import type { Panel } from '../../rules/tables/chart.js';
import { type Drawing, upright, withFoot } from './frame.js';
import { share, widest } from './room.js';
import { marker, seriesClass } from './swatches.js';

const MAX_MARKERS = 24;
/** The share of the plot's height that a name takes, and the ems that it may run to. */
const NAME_HEIGHT = 0.09;
const NAME_WIDTH = 6;
const INSET = 0.03;

/** Rising numbers stand at their true distances; anything else is evenly spaced. */
function placesOf({ points }: Axis): number[] {
  const numbers = points.map(({ value }) => Number(value));
  const rising = numbers.every((number, index) => number > (numbers[index - 1] ?? -Infinity));
  const steps = rising ? numbers : points.map((_, index) => index);
  const [first, last] = [steps[0] as number, steps.at(-1) as number];
  return steps.map((step) =>
    first === last ? 0.5 : INSET + ((1 - 2 * INSET) * (step - first)) / (last - first),
  );
}

export function drawLines(panel: Panel, axis: Axis): Drawing {
  const { scale, grid, ticks, left } = upright(panel);
  const { series } = panel;
  const places = placesOf(axis);
  const heights = series.map(({ values }) => values.map(({ size }) => 1 - scale.place(size)));
  const ends = heights.map((line) => line.at(-1) as number).sort((a, b) => a - b);
  const nameWidth = widest(series.map(({ label }) => label));
  // Names go at the ends of the lines, unless the lines end too close together to tell apart.
  const named =
    series.length > 1 &&
    places.length > 1 &&
    nameWidth <= NAME_WIDTH &&
    ends.every((end, index) => end - (ends[index - 1] ?? -1) >= NAME_HEIGHT);
  const right = named ? nameWidth + 0.6 : 0.6;
  const stride = Math.ceil(places.length / MAX_MARKERS);
  const lines = heights.map((line, index) => {
    const points = line.map(
      (y, point) => `${((places[point] as number) * 100).toFixed(2)},${(y * 100).toFixed(2)}`,
    );
    const end = { x: '100%', y: share(line.at(-1) as number), dx: '0.3em', dy: '0.33em' };
    return s('g', { className: [seriesClass(index)] }, [
      s('svg.chart-pin', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' }, [
        s('polyline.chart-line', { points: points.join(' ') }),
      ]),
      ...line.flatMap((y, point) =>
        point % stride === index % stride ? marker(index, share(places[point] as number), share(y)) : [],
      ),
      named ? s('text.chart-name', end, series[index]?.label) : undefined,
    ]);
  });
  return withFoot({ parts: [...grid, ...ticks, ...lines], left, right, named }, axis, places);
}
