import { spell } from '../value.js';
import { OPERATORS } from './operators.js';
import type { Expression, Faces, Pool, Scoring } from './syntax.js';

const SPECIAL_DICE: Record<string, string> = {
  dF: ' (faces -1, 0 and +1)',
  d66: ' (one d6 as tens, one as units)',
  d666: ' (one d6 each as hundreds, tens and units)',
};

/** What an expression means, in plain words. */
export function describe(node: Expression): string {
  switch (node.kind) {
    case 'constant':
      return spell(node.value);
    case 'variable':
      return node.variable.name;
    case 'if':
      if (node.no.kind === 'constant' && node.no.value === false)
        return filled('$1 and $2', [node.test, node.yes]);
      if (node.yes.kind === 'constant' && node.yes.value === true)
        return filled('$1 or $2', [node.test, node.no]);
      return filled('if $1, then $2, or else $3', [node.test, node.yes, node.no]).replaceAll('whether ', '');
    case 'average':
      return filled('the average of $1', [node.of]);
    case 'call':
      return `${node.callee.name}${node.field && `.${node.field}`}`;
    case 'reading':
      return filled(node.words, [node.of, ...node.operands]).replace(/,? added up/, '');
    case 'cards':
      return `${bracketed(node.count)} ${node.replaced ? 'rolled on' : 'drawn from'} ${node.deck.name}`;
    case 'group':
      return [node.members.map(bracketed).join(' and '), ...scoringSteps(node, true)].join(', ');
    case 'pool':
      return node.late
        ? `${bracketed(node.count)} dice, with modifiers that other rolls decide`
        : describePool(node);
  }
  const { operator, operands } = node;
  const [left, right] = operands as [Expression, Expression];
  if (operator !== OPERATORS['+'] && operator !== OPERATORS['-']) return filled(operator.words, operands);
  if (operator === OPERATORS['-'] && left.kind === 'constant' && left.value === 0)
    return `minus ${bracketed(right)}`;
  return `${describe(left)},${filled(operator.words.slice(2), operands)}`;
}

const filled = (words: string, parts: readonly Expression[]): string =>
  words.replace(/\$(\d)/g, (_, place) => bracketed(parts[place - 1] as Expression));

function bracketed(expression: Expression): string {
  const words = describe(expression);
  return /,| and | times /.test(words) ? `(${words})` : words;
}

function faces({ min, max, only }: Faces): string {
  if (only) return only.join(' or ');
  if (min === max) return `${min}`;
  return min === -Infinity ? `${max} or less` : `${min} or more`;
}

function describePool(pool: Pool): string {
  const { count, die, reroll, least, most, explode } = pool;
  const name =
    'faces' in die
      ? die.name + (SPECIAL_DICE[die.name] ?? '')
      : die.sides.kind === 'constant'
        ? `d${die.sides.value}`
        : `dice with as many sides as ${bracketed(die.sides)} shows`;
  const steps = [
    count.kind === 'constant'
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
    count.kind !== 'constant' || count.value !== 1 || (explode !== undefined && !explode.compounds);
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
