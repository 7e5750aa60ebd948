import { humanize } from '../../locale/casing.js';
import { builtInHeading, type HeadingKey } from '../../locale/phrases/headings.js';
import { dotted, pathOf } from '../../schema/data.js';
import { distributionOf } from '../answer.js';
import type { Fact } from '../fact.js';
import type { Inputs } from '../game.js';
import { combinations, readRange, splitList } from '../inputs.js';
import { labelOf } from '../mechanic.js';
import { ask, inputsAt, type Query } from '../query.js';
import type { Subject } from '../rules.js';
import { type Axes, axesOf, fieldsAt, isOpen, isOutcomes, isTotal, pointsAlong } from './axes.js';

/** One column of a table, or one line of a chart: a field, perhaps at one value of a second input. */
export interface Series {
  label: string;
  /** The heading over several series, where there are both columns and fields. */
  group?: string;
  field: string;
  /** One for each row. */
  facts: Fact[];
}

/** Facts over one or two inputs. Tables and charts are two ways to show it. */
export interface Sweep extends Axes {
  series: Series[];
}

const TOTAL_FIELDS: Record<string, { heading: HeadingKey; band: (total: number) => string }> = {
  exactly: { heading: 'exactly', band: (total) => `${total}` },
  'at-least': { heading: 'atLeast', band: (total) => `${total}+` },
  'at-most': { heading: 'atMost', band: (total) => `${total}-` },
};

export const TOTAL_READINGS = Object.keys(TOTAL_FIELDS);

const fieldSubject = ({ subject }: Query, field: string): Subject =>
  field === subject.field
    ? subject
    : { ...subject, name: dotted(subject.mechanic?.name ?? '', field), field };

function fieldsShown(query: Query, { rows, columns }: Axes): string[] {
  const { mechanic, field } = query.subject;
  if (isOutcomes(query, rows.name) || isOutcomes(query, columns?.name)) return [''];
  if (query.options.show !== undefined) return splitList(query.options.show);
  if (isTotal(query, rows.name)) {
    return columns || query.inputs.total !== undefined ? ['exactly'] : TOTAL_READINGS;
  }
  if (isTotal(query, columns?.name) || (isTotal(query, 'total') && query.inputs.total !== undefined))
    return [field];
  if (field === '' && mechanic?.outcomes.length) return [...mechanic.outcomes];
  if (field === '' && mechanic?.usual) return [...mechanic.usual];
  return fieldsAt(query, { ...pointsAlong(rows)[0], ...pointsAlong(columns)[0] });
}

/** One cell. Down a column of totals, the fields are "exactly", "at-least" and "at-most". */
export function factAt(query: Query, point: Inputs, field: string): Fact {
  if (point.outcome !== undefined && isOutcomes(query, 'outcome')) {
    const { outcome, ...inputs } = point;
    return ask(query, inputs, fieldSubject(query, `${outcome}`));
  }
  const reading = Object.hasOwn(TOTAL_FIELDS, field) ? TOTAL_FIELDS[field] : undefined;
  if (!reading || point.total === undefined) return ask(query, point, fieldSubject(query, field));
  const { min, max } = readRange(String(point.total));
  if (field === 'exactly') return ask(query, point);
  const end = field === 'at-most' ? max : min;
  if (Number.isFinite(end)) return ask(query, { ...point, total: reading.band(end) });
  // Every roll is at least "6-" and at most "10+", so the band starts from the furthest total.
  const { total: _, ...inputs } = inputsAt(query, point);
  const whole = query.rules.fact(query.subject, inputs);
  const odds = distributionOf(whole.name, whole);
  if (isOpen(odds)) return ask(query, { ...point, total: '0+' });
  const furthest = odds.outcomes.at(field === 'at-most' ? -1 : 0) as number;
  return ask(query, { ...point, total: reading.band(furthest) });
}

export function fieldLabel({ subject, rules }: Query, field: string, language = rules.language): string {
  const heading = TOTAL_FIELDS[field]?.heading;
  if (heading) return builtInHeading(heading, language);
  return field === ''
    ? humanize(pathOf(subject.name).at(-1) ?? '')
    : labelOf(subject.mechanic, field, language);
}

export function sweep(query: Query): Sweep {
  const { rows, columns } = axesOf(query);
  combinations({
    rows: rows.points.map(({ value }) => value),
    columns: columns?.points.map(({ value }) => value) ?? [0],
  });
  const fields = fieldsShown(query, { rows, columns });
  const series = pointsAlong(columns).flatMap((across, index) =>
    fields.map((field): Series => {
      const heading = columns?.points[index]?.text;
      const facts = pointsAlong(rows).map((down) => factAt(query, { ...down, ...across }, field));
      if (heading !== undefined && fields.length === 1) return { label: heading, field, facts };
      const ofResults = facts.every(({ kind }) => kind === 'chance')
        ? 'chance'
        : query.subject.mechanic?.rolls
          ? 'average'
          : 'value';
      return {
        label: isOutcomes(query, rows.name)
          ? builtInHeading(ofResults, query.rules.language)
          : fieldLabel(query, field),
        group: heading,
        field,
        facts,
      };
    }),
  );
  return { rows, columns, series };
}
