// What can be told of an expression without rolling it.
import { textsOf } from '../hands/deck.js';
import { keptRanks } from '../pools/select.js';
import { OPERATORS } from './operators.js';
import type { Expression, Holding, Variable } from './syntax.js';

export function childrenOf(node: Expression): Expression[] {
  switch (node.kind) {
    case 'constant':
    case 'variable':
      return [];
    case 'apply':
    case 'call':
      return node.operands;
    case 'if':
      return [node.test, node.yes, node.no];
    case 'average':
      return [node.of];
    case 'reading':
      return [node.of, ...node.operands];
    case 'cards':
      return [node.count, ...node.less];
    case 'group':
      return [...node.members, ...(node.late?.amounts ?? [])];
    case 'pool':
      return [node.count, ...('sides' in node.die ? [node.die.sides] : []), ...(node.late?.amounts ?? [])];
  }
}

export const nodesIn = (node: Expression): Expression[] => [node, ...childrenOf(node).flatMap(nodesIn)];

/** The variables that expressions depend on, each after those that it depends on itself. */
export function variablesIn(nodes: readonly Expression[], found = new Set<Variable>()): Set<Variable> {
  for (const node of nodes) {
    if (node.kind !== 'variable') variablesIn(childrenOf(node), found);
    else if (!found.has(node.variable)) {
      if (node.variable.definition) variablesIn([node.variable.definition], found);
      found.add(node.variable);
    }
  }
  return found;
}

/** Whether it rolls or draws anything itself, apart from what its names hold. */
export function rollsDice(node: Expression): boolean {
  if (node.kind === 'pool' || node.kind === 'cards' || (node.kind === 'call' && node.callee.rolls))
    return true;
  return node.kind !== 'average' && childrenOf(node).some(rollsDice);
}

export const isRandom = (node: Expression): boolean =>
  rollsDice(node) || nodesIn(node).some((part) => part.kind === 'variable' && part.variable.random);

/** The children whose dice are its own too: those that it adds up, or chooses between. */
export function keptChildren(node: Expression): Expression[] {
  if (node.kind === 'if') return [node.yes, node.no];
  if (node.kind !== 'apply') return [];
  if (node.operator === OPERATORS['+']) return node.operands;
  return node.operator === OPERATORS['-'] ? node.operands.slice(0, 1) : [];
}

const isOne = (count: Expression): boolean => count.kind === 'constant' && count.value === 1 && !count.chosen;

/** The dice or cards that an expression keeps. Undefined if it has none, or has lost some in arithmetic. */
export function holdingOf(node: Expression): Holding | undefined {
  if (node.kind === 'variable') return node.variable.holds;
  if (node.kind === 'cards') return { decks: [node.deck], several: !isOne(node.count), pure: true };
  if (node.kind === 'pool' || node.kind === 'group') {
    const single = node.kind === 'pool' && isOne(node.count) && (!node.explode || node.explode.compounds);
    const { from, to } = keptRanks(node.selections, single ? 1 : Infinity);
    return { decks: [], several: to - from !== 1, pure: !node.successes };
  }
  const kept = keptChildren(node);
  const holdings = kept.map(holdingOf);
  const held = holdings.filter((holding) => holding !== undefined);
  const others = node.kind === 'apply' ? node.operands : kept;
  if (held.length === 0 || others.some((part, index) => !holdings[index] && rollsDice(part)))
    return undefined;
  return {
    decks: held.flatMap(({ decks }) => decks),
    several: held.some(({ several }) => several) || (node.kind === 'apply' && held.length > 1),
    adjusted:
      held.some(({ adjusted }) => adjusted) ||
      (node.kind === 'apply' && held.length === 1 && !held[0]?.several),
    pure: held.every(({ pure }) => pure) && (node.kind === 'if' || held.length === others.length),
  };
}

/** Every text that an expression can come to. An input's choices do not count where they stand for numbers or dice. */
export const textsIn = (node: Expression): readonly string[] | undefined =>
  node.chosen === undefined || (node.kind === 'constant' && typeof node.value === 'string')
    ? node.texts
    : undefined;

export function variableFor(name: string, definition: Expression): Variable {
  const holds = holdingOf(definition);
  const texts = holds?.decks.length ? textsOf(holds.decks, ({ face }) => face) : textsIn(definition);
  return { name, definition, random: isRandom(definition), holds, texts };
}
