// What runs down the rows and across the columns of a table or chart.
import { Problem } from '../../diagnostics/problem.js';
import { isSteps } from '../../dice/chains/steps.js';
import { numbersIn, spellRange } from '../../dice/range.js';
import type { Distribution } from '../../dice/weighted.js';
import { builtInHeading } from '../../locale/phrases/headings.js';
import type { Choice } from '../../schema/data.js';
import { distributionOf } from '../answer.js';
import { formatData, typesetRange } from '../format.js';
import type { Inputs } from '../game.js';
import { bindInputs, inputNamed, pointsOf, readRange, splitList } from '../inputs.js';
import { labelOf, outcomeNamed } from '../mechanic.js';
import { ask, inputsAt, type Query } from '../query.js';

/** An input that a table or chart runs over, or the totals of a roll. */
export interface Axis {
  name: string;
  label: string;
  points: { value: Choice; text: string }[];
}

export interface Axes {
  rows: Axis;
  columns?: Axis;
}

export const isTotal = (query: Query, name: string | undefined): boolean =>
  name === 'total' && !query.subject.inputs.some((input) => input.name === 'total');

/** The axis "outcome" runs over a mechanic's results: those that `show` names, or else its outcomes, or else its fields. */
export const isOutcomes = ({ subject }: Query, name: string | undefined): boolean =>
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

export const pointsAlong = (axis: Axis | undefined): Inputs[] =>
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

export function axesOf(query: Query): Axes {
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

/** A heading for one value of an input. A bare number needs the input's name before it. */
export const pointLabel = ({ label }: Axis, text: string): string =>
  /^[+−]?\d/.test(text) ? `${label} ${text}` : text;
