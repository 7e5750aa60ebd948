import Fraction from 'fraction.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { approximate } from '../../dice/chance.js';
import { type Fact, numberOf } from '../fact.js';
import { formatFact, readFormat } from '../format.js';
import type { Query } from '../query.js';
import { limitWork } from '../work.js';
import { type Axis, isTotal, pointLabel } from './axes.js';
import { type ChartSweep, chartSweep, isChance } from './chart-sweep.js';
import type { Series } from './sweep.js';

export const CHART_OPTIONS = ['kind', 'rows', 'columns', 'show', 'headings', 'as', 'digits'];

const KINDS = ['bars', 'stacked', 'lines'] as const;
const MAX_SERIES = 12;
const MAX_PANELS = 12;
/** Past this, stacked bars are too thin for their numbers, and lines show more. */
const MAX_STACKS = 24;

export type ChartKind = (typeof KINDS)[number];

export interface Plotted {
  label: string;
  /** One for each point of the axis. `size` is for drawing only. */
  values: { fact: Fact; text: string; size: number }[];
}

/** One drawing, with one scale. */
export interface Panel {
  title: string;
  kind: ChartKind;
  percent: boolean;
  language: string;
  series: Plotted[];
}

export interface Chart {
  axis: Axis;
  panels: Panel[];
}

interface Grouped {
  title: string;
  series: Series[];
}

export function buildChart(query: Query): Chart {
  const asked = readKind(query.options.kind);
  const format = readFormat(query.options);
  const swept = limitWork('chart', () => chartSweep(query));
  const groups = groupsOf(swept, asked);
  checkCount(groups.length, MAX_PANELS, 'panels');
  const panels = groups.map(({ title, series }): Panel => {
    checkCount(series.length, MAX_SERIES, 'series');
    const plotted = series.map(({ label, facts }) => ({
      label,
      values: facts.map((fact) => ({
        fact,
        text: formatFact(fact, format),
        size: approximate(numberOf(fact)),
      })),
    }));
    const kind = asked ?? usualKind(query, swept.rows, series);
    if (kind === 'stacked' && plotted.some(({ values }) => values.some(({ size }) => size < 0))) {
      throw new Problem('bad-option', 'numbers below zero cannot be stacked', {
        hint: 'use kind=bars or kind=lines',
      });
    }
    const percent = format.as === 'percent' || series.every(isChance);
    return { title, kind, percent, language: query.rules.language, series: plotted };
  });
  const chart = { axis: swept.rows, panels };
  if (query.options.headings !== undefined) rename(chart, query.options.headings);
  return chart;
}

function readKind(typed: string | undefined): ChartKind | undefined {
  if (typed === undefined) return undefined;
  const kind = KINDS.find((known) => [known, known.replace(/(s|ed)$/, '')].includes(typed.toLowerCase()));
  if (kind) return kind;
  throw new Problem('bad-option', `there is no kind of chart "${typed}"`, { hint: suggest(typed, KINDS) });
}

function checkCount(count: number, most: number, what: string): void {
  if (count <= most) return;
  throw new Problem('limit', `${count} ${what} pass the limit of ${most} in a chart`, {
    hint: 'give the input in columns= fewer values, name fewer things in show=, or use ::table',
  });
}

/** Whether the series are chances that add up to 1 at every point. */
const areWhole = (series: Series[]): boolean =>
  series.length > 1 &&
  series.every(isChance) &&
  (series[0] as Series).facts.every((_, point) =>
    series.reduce((sum, { facts }) => sum.add(numberOf(facts[point] as Fact)), new Fraction(0)).equals(1),
  );

function usualKind(query: Query, { name, points }: Axis, series: Series[]): ChartKind {
  if (isTotal(query, name)) return series.length > 1 && points.length > 1 ? 'lines' : 'bars';
  if (points.length <= MAX_STACKS && areWhole(series)) return 'stacked';
  return points.length > 1 && points.every(({ value }) => typeof value === 'number') ? 'lines' : 'bars';
}

function splitBy<Key>(series: Series[], keyOf: (one: Series) => Key): [Series, ...Series[]][] {
  const keys = [...new Set(series.map(keyOf))];
  return keys.map((key) => series.filter((one) => keyOf(one) === key) as [Series, ...Series[]]);
}

/** Chances and plain numbers never share a scale, and two inputs with several fields need a panel each. */
function groupsOf({ columns, series, fieldTitle }: ChartSweep, asked: ChartKind | undefined): Grouped[] {
  if (!columns) {
    return splitBy(series, isChance).map((alike) => ({
      title: alike.length === 1 ? fieldTitle(alike[0]) : '',
      series: alike,
    }));
  }
  const across = ({ group, label }: Series): string => pointLabel(columns, group ?? label);
  const stacks = splitBy(series, ({ group }) => group);
  const oneScale = splitBy(series, isChance).length === 1;
  if (series[0]?.group !== undefined && (asked ? asked === 'stacked' && oneScale : stacks.every(areWhole)))
    return stacks.map((stack) => ({ title: across(stack[0]), series: stack }));
  return splitBy(series, ({ field }) => field).map((alike) => ({
    title: fieldTitle(alike[0]) + (alike.length === 1 ? ` (${across(alike[0])})` : ''),
    series: alike.map((one) => ({ ...one, label: across(one) })),
  }));
}

/** As in a table, the first heading is for the rows and the rest are for the series. */
function rename({ axis, panels }: Chart, headings: string): void {
  const [first = '', ...names] = headings.split(',').map((name) => name.trim());
  const old = [...new Set(panels.flatMap(({ series }) => series.map(({ label }) => label)))];
  if (names.length !== old.length) {
    throw new Problem('bad-option', `headings gives ${names.length + 1} names for ${old.length + 1} things`, {
      hint: `give one for each of these, with commas between: ${[axis.label, ...old].join(', ')}`,
    });
  }
  axis.label = first;
  for (const panel of panels) {
    for (const one of panel.series) one.label = names[old.indexOf(one.label)] as string;
    if (panel.series.length === 1) panel.title = (panel.series[0] as Plotted).label;
  }
}
