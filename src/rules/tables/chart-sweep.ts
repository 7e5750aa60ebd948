import { Problem } from '../../diagnostics/problem.js';
import { chartPhrases } from '../../locale/phrases/charts.js';
import { builtInHeading } from '../../locale/phrases/headings.js';
import { filled } from '../../locale/tags.js';
import { typesetRange } from '../format.js';
import { splitList } from '../inputs.js';
import type { Query } from '../query.js';
import { axesOf, distributionsAlong, isOfDice, isTotal, rowsName } from './axes.js';
import { totalsToPlot } from './chart-totals.js';
import { factAt, fieldLabel, type Series, type Sweep, sweep, TOTAL_READINGS } from './sweep.js';

export interface ChartSweep extends Sweep {
  /** Says what a series measures, such as "Average total". */
  fieldTitle(series: Series): string;
}

export const isChance = ({ facts }: Series): boolean => facts.every(({ kind }) => kind === 'chance');

/** The same data as for a table, without text fields, and with totals grouped if there are too many to draw. */
export function chartSweep(query: Query): ChartSweep {
  const { name, mechanic } = query.subject;
  if (!mechanic) {
    throw new Problem('not-a-roll', `${name} is a value, and has no odds to chart`, {
      hint: 'name a roll, or give dice="2d6"; for a list, use ::table or ::list',
    });
  }
  const rows = rowsName(query);
  // A few outcomes share one bar. A table's many results each have their own.
  const chances =
    isTotal(query, rows) || (rows === 'outcome' && !mechanic.isTable) ? sweepChances(query) : undefined;
  const swept = chances ?? (isTotal(query, rows) ? sweepTotals(query) : sweep(query));
  const numeric = swept.series.filter(({ facts }) => facts.every(({ kind }) => kind !== 'data'));
  // Text that was asked for by name stays, and is later reported as not a number.
  const series = query.options.show === undefined && numeric.length > 0 ? numeric : swept.series;
  return { ...swept, series, fieldTitle: (one) => titleOf(query, swept, one) };
}

/** A chance has no totals, so with no input to run over it is drawn as it stands. */
function sweepChances(query: Query): Sweep | undefined {
  const { options, inputs, subject } = query;
  const shown = splitList(options.show ?? '');
  const ofTotals = options.rows !== undefined || inputs.total !== undefined;
  if (ofTotals || shown.some((field) => TOTAL_READINGS.includes(field))) return undefined;
  const outcomes = subject.field === '' ? (subject.mechanic?.outcomes ?? []) : [];
  const fields = [shown, outcomes].find(({ length }) => length > 0) ?? [subject.field];
  const swept: Sweep =
    options.columns === undefined
      ? {
          rows: { name: '', label: '', points: [{ value: '', text: '' }] },
          series: fields.map((field) => ({
            label: fieldLabel(query, field),
            field,
            facts: [factAt(query, {}, field)],
          })),
        }
      : sweep({ ...query, options: { ...options, rows: options.columns, columns: undefined } });
  return swept.series.every(isChance) ? swept : undefined;
}

function sweepTotals(query: Query): Sweep {
  const { options, inputs } = query;
  const show = options.show || 'exactly';
  const total =
    inputs.total ??
    totalsToPlot(
      distributionsAlong(query, axesOf({ ...query, inputs: { ...inputs, total: '0' } }).columns),
      !splitList(show).includes('exactly'),
    ).join(' ');
  return sweep({ ...query, options: { ...options, show }, inputs: { ...inputs, total } });
}

function titleOf(query: Query, { rows, columns }: Sweep, { field, facts }: Series): string {
  const { language } = query.rules;
  const ofTotals = isTotal(query, rows.name) || isTotal(query, columns?.name);
  if (rows.name === 'outcome' && facts.every(({ kind }) => kind === 'chance'))
    return builtInHeading('chance', language);
  if (ofTotals && (field === 'exactly' || !TOTAL_READINGS.includes(field)))
    return builtInHeading('chance', language);
  const label = fieldLabel(query, field === '' && isOfDice(query) ? 'total' : field);
  const band = !ofTotals && isTotal(query, 'total') ? query.inputs.total : undefined;
  if (band !== undefined) return `${label} ${typesetRange(band, language)}`;
  return facts.some((fact) => fact.kind === 'number' && fact.odds)
    ? filled(chartPhrases(language).average, { label })
    : label;
}
