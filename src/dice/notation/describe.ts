import type { Range } from '../range.js';
import type { Expression, Pool, Scoring } from './syntax.js';

const OPERATORS = { '+': 'plus', '-': 'minus', '*': 'times', '/': 'divided by' };
const ROUNDINGS = { floor: 'down', ceil: 'up', round: 'to the nearest, halves up' };
const SPECIAL_DICE: Record<string, string> = {
  dF: ' (faces -1, 0 and +1)',
  d66: ' (one d6 as tens, one as units)',
  d666: ' (one d6 each as hundreds, tens and units)',
};

/** What an expression means, in plain words. */
export function describe(expression: Expression): string {
  switch (expression.kind) {
    case 'number':
      return `${expression.value}`;
    case 'abs':
      return `${bracketed(expression.of)}, ignoring its sign`;
    case 'min':
    case 'max':
      return `the ${expression.kind === 'min' ? 'lower' : 'higher'} of ${bracketed(expression.left)} and ${bracketed(expression.right)}`;
    case 'group':
      return [expression.members.map(bracketed).join(' and '), ...scoringSteps(expression, true)].join(', ');
    case 'pool':
      return describePool(expression);
  }
  const { kind, left, right } = expression;
  if (kind === '-' && left.kind === 'number' && left.value === 0) return `minus ${bracketed(right)}`;
  const rounded = kind === '/' ? `, rounded ${ROUNDINGS[expression.rounding ?? 'floor']}` : '';
  const first = kind === '+' || kind === '-' ? `${describe(left)},` : bracketed(left);
  return `${first} ${OPERATORS[kind]} ${bracketed(right)}${rounded}`;
}

function bracketed(expression: Expression): string {
  const words = describe(expression);
  return /,| and | times /.test(words) ? `(${words})` : words;
}

function faces({ min, max }: Range): string {
  if (min === max) return `${min}`;
  return min === -Infinity ? `${max} or less` : `${min} or more`;
}

function describePool(pool: Pool): string {
  const { count, die, reroll, least, most, explode } = pool;
  const name =
    'faces' in die
      ? die.name + (SPECIAL_DICE[die.name] ?? '')
      : die.sides.kind === 'number'
        ? `d${die.sides.value}`
        : `dice with as many sides as ${bracketed(die.sides)} shows`;
  const steps = [
    count.kind === 'number'
      ? `${count.value === 1 ? 'one' : count.value} ${name}`
      : `as many ${name} as ${bracketed(count)} shows`,
  ];
  if (reroll)
    steps.push(`rerolling any ${faces(reroll.on)} ${reroll.once ? 'once' : 'until it is something else'}`);
  if (least !== undefined) steps.push(`each counting as at least ${least}`);
  if (most !== undefined) steps.push(`each counting as at most ${most}`);
  if (explode) {
    const effect = explode.compounds ? 'adding another roll to that die' : 'adding another such die';
    steps.push(
      `${explode.on ? `each ${faces(explode.on)}` : 'each highest face'} ${effect} (at most ${explode.depth} times a die)`,
    );
  }
  const several =
    count.kind !== 'number' || count.value !== 1 || (explode !== undefined && !explode.compounds);
  return [...steps, ...scoringSteps(pool, several)].join(', ');
}

function scoringSteps({ selections, successes, failures }: Scoring, several: boolean): string[] {
  const steps = selections.map(
    ({ action, count, end }, index) =>
      `${index > 0 ? 'then ' : ''}${action === 'keep' ? 'keeping' : 'dropping'} the ${count === 1 ? '' : `${count} `}${end}`,
  );
  if (successes)
    steps.push(
      `counting those that show ${faces(successes)}${failures ? ` less those that show ${faces(failures)}` : ''}`,
    );
  else if (several && !selections.some(({ action, count }) => action === 'keep' && count === 1))
    steps.push('added up');
  return steps;
}
