import { Problem } from '../../diagnostics/problem.js';
import { isSteps } from '../../dice/chains/steps.js';
import { numbersIn, spellRange } from '../../dice/range.js';
import type { Distribution } from '../../dice/weighted.js';
import { humanize } from '../../locale/casing.js';
import { builtInHeading, type HeadingKey } from '../../locale/phrases/headings.js';
import type { Choice } from '../../schema/data.js';
import { dotted, pathOf } from '../../schema/data.js';
import { distributionOf } from '../answer.js';
import type { Fact } from '../fact.js';
import { formatData, typesetRange } from '../format.js';
import type { Inputs } from '../game.js';
import { bindInputs, combinations, inputNamed, pointsOf, readRange, splitList } from '../inputs.js';
import { labelOf, outcomeNamed } from '../mechanic.js';
import { ask, inputsAt, type Query } from '../query.js';
import type { Subject } from '../rules.js';

/** An input that a table or chart runs over, or the totals of a roll. */
export interface Axis {
  name: string;
  label: string;
  points: { value: Choice; text: string }[];
}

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
export interface Sweep {
  rows: Axis;
  columns?: Axis;
  series: Series[];
}

const TOTAL_FIELDS: Record<string, { heading: HeadingKey; band: (total: number) => string }> = {
  exactly: { heading: 'exactly', band: (total) => `${total}` },
  'at-least': { heading: 'atLeast', band: (total) => `${total}+` },
  'at-most': { heading: 'atMost', band: (total) => `${total}-` },
};

export const TOTAL_READINGS = Object.keys(TOTAL_FIELDS);

export const isTotal = (query: Query, name: string | undefined): boolean =>
  name === 'total' && !query.subject.inputs.some((input) => input.name === 'total');

/** The axis "outcome" runs over a mechanic's results: those that `show` names, or else its outcomes, or else its fields. */
const isOutcomes = ({ subject }: Query, name: string | undefined): boolean =>
  name === 'outcome' && subject.field === '' && !subject.inputs.some((input) => input.name === name);

function outcomeAxis(query: Query): Axis {
  const { mechanic } = query.subject;
  const { show } = query.options;
  const { language } = query.rules;
  const names =
    show !== undefined
      ? splitList(show)
      : mechanic?.outcomes.length
        ? mechanic.outcomes
        : fieldsAt(query, {});
  const points = names.map((value) => ({
    value,
    text: labelOf(mechanic, (mechanic && outcomeNamed(mechanic, value)) ?? value, language),
  }));
  return {
    name: 'outcome',
    label: mechanic?.outcomes.length
      ? labelOf(mechanic, 'outcome', language)
      : builtInHeading('result', language),
    points,
  };
}

export const fieldSubject = ({ subject }: Query, field: string): Subject =>
  field === subject.field
    ? subject
    : { ...subject, name: dotted(subject.mechanic?.name ?? '', field), field };

export const isOfDice = ({ subject }: Query): boolean => subject.name.startsWith('dice(');

function inputAxis(query: Query, name: string): Axis {
  const { inputs, mechanic } = query.subject;
  const { language } = query.rules;
  if (isOutcomes(query, name)) return outcomeAxis(query);
  const input = inputNamed(mechanic?.name ?? query.subject.name, inputs, name);
  const values = pointsOf(input, query.inputs[name]);
  // An input of dice= declares no range, and may be either a count of dice or a modifier.
  const goesNegative = isOfDice(query)
    ? values.some((value) => Number(value) < 0)
    : 'range' in input && input.range.min < 0;
  const as = mechanic?.formats[name] ?? (goesNegative ? 'signed' : undefined);
  const points = values.map((value) => ({
    value,
    text: mechanic?.labels[`${name}=${value}`] ?? formatData(value, { as, language }),
  }));
  return { name, label: labelOf(mechanic, name, language), points };
}

/** The odds of the query's number, at each value of the input that runs across its totals. */
export function distributionsAlong(query: Query, other: Axis | undefined): Distribution[] {
  const { total: _, ...inputs } = query.inputs;
  return pointsAlong(other).map((point) => {
    const fact = ask({ ...query, inputs }, point);
    return distributionOf(fact.name, fact);
  });
}

export const possibleTotals = (distributions: Distribution[]): number[] =>
  [...new Set(distributions.flatMap(({ outcomes }) => outcomes))].sort((a, b) => a - b);

/** Whether there are higher totals than those that it lists. */
export const isOpen = (odds: Distribution): boolean => isSteps(odds) && odds.isOpen;

function everyTotal(distributions: Distribution[]): string[] {
  const totals = possibleTotals(distributions);
  if (!distributions.some(isOpen)) return totals.map(String);
  const [min, max] = [totals[0] as number, totals.at(-1) as number];
  return numbersIn({ min, max }).map((total) => (total === max ? `${total}+` : `${total}`));
}

/** The bands given in `total="1 2-4 5+"`, or else every total that can come up. */
function totalAxis(query: Query, other: Axis | undefined): Axis {
  const { mechanic, field } = query.subject;
  const { total } = query.inputs;
  const { language } = query.rules;
  const bands =
    total === undefined
      ? everyTotal(distributionsAlong(query, other))
      : splitList(total).map((band) => spellRange(readRange(band)));
  const points = bands.map((value) => ({ value, text: typesetRange(value, language) }));
  return { name: 'total', label: labelOf(mechanic, field || 'total', language), points };
}

const pointsAlong = (axis: Axis | undefined): Inputs[] =>
  axis ? axis.points.map(({ value }) => ({ [axis.name]: value })) : [{}];

/** What runs down the rows: the input named, or the first with no one value, or else the totals or results. */
export function rowsName(query: Query): string {
  const free = query.subject.inputs.filter(
    (input) =>
      input.name !== query.options.columns &&
      input.default === undefined &&
      !/^(@.*|[+-]?\w+)$/.test(query.inputs[input.name] ?? ''),
  );
  const hasResults = query.subject.mechanic?.listsResults && isOutcomes(query, 'outcome');
  return query.options.rows ?? free[0]?.name ?? (hasResults ? 'outcome' : 'total');
}

export function axesOf(query: Query): Pick<Sweep, 'rows' | 'columns'> {
  const { columns: across } = query.options;
  const down = rowsName(query);
  if (down === across) {
    throw new Problem('bad-option', `rows and columns are both ${down}`, {
      hint: 'name two different inputs',
    });
  }
  if (isTotal(query, down)) {
    const columns = across === undefined ? undefined : inputAxis(query, across);
    return { rows: totalAxis(query, columns), columns };
  }
  const rows = inputAxis(query, down);
  if (across === undefined) return { rows };
  return { rows, columns: isTotal(query, across) ? totalAxis(query, rows) : inputAxis(query, across) };
}

/** The outcomes and the other fields of the query's mechanic, at one point. */
export function fieldsAt(query: Query, point: Inputs): string[] {
  const { mechanic, field } = query.subject;
  if (!mechanic || field !== '') return [field];
  const { total: _, ...given } = inputsAt(query, point);
  const inputs = bindInputs(
    mechanic.name,
    mechanic.inputs,
    isTotal(query, 'total') ? given : inputsAt(query, point),
  );
  return [...mechanic.outcomes, ...query.rules.resultsOf(mechanic, inputs).fields];
}

function fieldsShown(query: Query, { rows, columns }: Pick<Sweep, 'rows' | 'columns'>): string[] {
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

/** A heading for one value of an input. A bare number needs the input's name before it. */
export const pointLabel = ({ label }: Axis, text: string): string =>
  /^[+−]?\d/.test(text) ? `${label} ${text}` : text;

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
