import type { Element } from 'hast';
import { s } from 'hastscript';
import type { Axis } from '../../rules/tables/axes.js';
import type { Panel } from '../../rules/tables/chart.js';
import { share, shortened, shownWhere, WIDTHS, widest, widthOf } from './room.js';
import { type Scale, scaleFor } from './scale.js';
import { pinned } from './swatches.js';

/** What one kind of chart makes of a panel. */
export interface Drawing {
  parts: (Element | undefined)[];
  /** The ems that labels need beside the plot. */
  left: number;
  right: number;
  /** The same under the plot, if more than one line. */
  foot?: number;
  /** True if the series are named in the drawing, and need no key. */
  named?: boolean;
}

/** The scale of an upright chart, with its grid, its numbers and the room that they take. */
export function upright({ series, percent, language }: Panel): {
  scale: Scale;
  grid: Element[];
  ticks: Element[];
  left: number;
} {
  const scale = scaleFor(
    series.flatMap(({ values }) => values.map(({ size }) => size)),
    percent,
    language,
  );
  const heightOf = (size: number): string => share(1 - scale.place(size));
  const across = (selector: string, size: number): Element =>
    s(selector, { x1: 0, x2: '100%', y1: heightOf(size), y2: heightOf(size) });
  const numbers = scale.ticks.map(({ size, text }) =>
    s('text.chart-tick.chart-before', { x: 0, y: heightOf(size), dx: '-0.5em', dy: '0.33em' }, text),
  );
  return {
    scale,
    grid: scale.ticks.map(({ size }) => across('line.chart-grid', size)),
    ticks: [across('line.chart-zero', 0), ...numbers],
    left: widest(scale.ticks.map(({ text }) => text)) + 0.6,
  };
}

/** Even on a slant, more names than this would touch. */
const MAX_NAMES = 16;
const STRIDES = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000];

/** The points to label when only every `stride`-th has room: round numbers, if the axis has them. */
export function everyNth({ points }: Axis, stride: number): (index: number) => boolean {
  const numbers = points.map(({ value }) => Number.parseInt(String(value), 10));
  const step = Math.abs((numbers[2] ?? 0) - (numbers[1] ?? 0)) || 1;
  const round = numbers.findIndex((number, index) => index > 0 && number % (step * stride) === 0);
  return (index) => index % stride === Math.max(round, 0) % stride;
}

/** An upright plot with its labels underneath. A reader can count past a missing number, but not a name. */
export function withFoot(drawing: Drawing, axis: Axis, places: number[]): Drawing {
  const { parts, left, right } = drawing;
  const names = axis.points.map(({ text }) => shortened(text));
  const room = (WIDTHS.narrow - left - right) / names.length;
  const crowded = widest(axis.points.map(({ text }) => text)) + 0.25 > room;
  if (!crowded || names.length > MAX_NAMES || !names.some((name) => /\p{L}/u.test(name)))
    return { ...drawing, parts: [...footLabels(axis, places, left + right), ...parts] };
  const slanted = names.map((name, index) =>
    pinned(share(places[index] as number), '100%', [
      s('text.chart-before', { dx: '-0.5em', dy: '0.8em', transform: 'rotate(-45)' }, name),
    ]),
  );
  const reach = (name: string): number => (widthOf(name) + 1) * Math.SQRT1_2;
  return {
    ...drawing,
    parts: [...slanted, ...parts],
    left: Math.max(left, ...names.map((name, index) => reach(name) - index * 0.8)),
    foot: Math.max(...names.map(reach)) + 0.6,
  };
}

/** Labels thinned at each width until they do not touch. */
function footLabels(axis: Axis, places: number[], margins: number): Element[] {
  const texts = axis.points.map(({ text }) => text);
  const needed = widest(texts) + 0.25;
  const gap = Math.min(1, ...places.slice(1).map((place, index) => place - (places[index] as number)));
  const even = gap * places.length > 0.9;
  const labelled = (width: number): boolean[] => {
    const plot = width - margins;
    if (even) {
      const stride = STRIDES.find((nth) => nth * gap * plot >= needed + (nth > 1 ? 0.6 : 0)) ?? places.length;
      const chosen = everyNth(axis, stride);
      return places.map((_, index) => chosen(index));
    }
    let last = -Infinity;
    return places.map((place) => {
      const clear = (place - last) * plot >= needed;
      if (clear) last = place;
      return clear;
    });
  };
  const byWidth = new Map<number, boolean[]>();
  return texts.flatMap((text, index) => {
    const className = shownWhere((width) => {
      byWidth.set(width, byWidth.get(width) ?? labelled(width));
      return byWidth.get(width)?.[index] === true;
    });
    if (!className || text === '') return [];
    const x = share(places[index] as number);
    return s('g', { className }, [
      s('line.chart-zero', { x1: x, x2: x, y1: '100%', y2: '102%' }),
      s('text', { x, y: '100%', dy: '1.35em' }, text),
    ]);
  });
}
