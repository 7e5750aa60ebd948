import type { Element, Properties } from 'hast';
import { s } from 'hastscript';

const MARKERS = [
  'M-2.7 0a2.7 2.7 0 1 0 5.4 0a2.7 2.7 0 1 0-5.4 0Z',
  'M-2.4-2.4h4.8v4.8h-4.8Z',
  'M0-3.2 3.1 2.3h-6.2Z',
  'M0-3.3 3.3 0 0 3.3-3.3 0Z',
  'M0 3.2 3.1-2.3h-6.2Z',
];

const WHOLE = { width: '100%', height: '100%' };

export const seriesClass = (index: number): string => `series-${index + 1}`;

/**
 * A box in the tone and hatching of a series. Each hatch is one very broad dashed line, cut off by the
 * box: unlike an SVG pattern, that needs no id and stays sharp in a PDF.
 */
export const fill = (index: number, box: Properties = WHOLE): Element =>
  s('g', { className: [seriesClass(index)] }, [
    s('rect.chart-fill', box),
    // The first series is always solid, and may be a thousand bars.
    index > 0
      ? s('svg', box, [
          s('path.chart-rising', { d: 'M0 0 800 800' }),
          s('path.chart-falling', { d: 'M-300 300 600-600' }),
        ])
      : undefined,
  ]);

/** Draws `parts` with their origin at a place given in shares of the plot. */
export const pinned = (x: string, y: string, parts: Element[], className: string[] = []): Element =>
  s('svg', { x, y, className: ['chart-pin', ...className] }, parts);

export const marker = (index: number, x: string, y: string): Element =>
  pinned(x, y, [s('path.chart-marker', { d: MARKERS[index % MARKERS.length] })]);

export const lineSwatch = (index: number): Element =>
  s('g', { className: [seriesClass(index)] }, [
    s('line.chart-line', { x1: 0, x2: '100%', y1: '50%', y2: '50%' }),
    marker(index, '50%', '50%'),
  ]);
