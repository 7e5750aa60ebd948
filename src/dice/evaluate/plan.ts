// Decides how little of each `let` name must be remembered, and in what order to roll them.
import { childrenOf, holdingOf, keptChildren, variablesIn } from '../notation/inspect.js';
import type { Expression, Reading, Variable } from '../notation/syntax.js';

/** What a mention wants of a name: its total, all its dice, or one reading of them. */
type Ask = 'total' | 'hand' | Reading;

/** Something that is remembered between rolls. */
export type Slot = Variable | Reading;

/** The rolling of one name. */
export interface Stage {
  variable: Variable;
  /** What the name's own slot holds, if anything. */
  keeps?: 'total' | 'hand';
  /** These are read at once, so that the dice themselves can be forgotten. */
  readings: Reading[];
}

type Visit = (variable: Variable, ask: Ask) => void;

/** Visits each mention of a name. `asHand` means that the dice of `node` are wanted, and not only its total. */
function eachAsk(node: Expression, asHand: boolean, visit: Visit): void {
  if (node.kind === 'variable') visit(node.variable, asHand && node.variable.holds ? 'hand' : 'total');
  const hands = node.kind === 'reading' ? [node.of] : node.kind === 'cards' ? [...node.less] : [];
  if (asHand && holdingOf(node)) hands.push(...keptChildren(node));
  for (const child of childrenOf(node)) {
    if (node.kind === 'reading' && child === node.of && child.kind === 'variable')
      visit(child.variable, node);
    else eachAsk(child, hands.includes(child), visit);
  }
}

export class Plan {
  readonly stages: Stage[] = [];
  /** Where each remembered thing is kept. A name that has no slot is mentioned once, and is rolled there. */
  readonly slots = new Map<Slot, number>();
  private readonly asks = new Map<Variable, Ask[]>();
  private readonly started = new Set<Variable>();
  private readonly unfinished = new Set<Variable>();
  private readonly reads = new Map<Expression, number[]>();

  /** `given` are known from the start, and take the first slots. */
  constructor(
    readonly roots: readonly Expression[],
    given: readonly Variable[],
  ) {
    for (const variable of given) this.slots.set(variable, this.slots.size);
    const note: Visit = (variable, ask) => this.asks.set(variable, [...(this.asks.get(variable) ?? []), ask]);
    for (const root of roots) eachAsk(root, false, note);
    for (const variable of [...variablesIn(roots)].reverse()) {
      const asHand = this.asks.get(variable)?.some((ask) => ask !== 'total') ?? false;
      if (variable.definition) eachAsk(variable.definition, asHand, note);
    }
    this.scheduleAll(roots);
  }

  private scheduleAll(nodes: readonly Expression[]): void {
    for (const node of nodes) eachAsk(node, false, (variable) => this.schedule(variable));
  }

  private schedule(variable: Variable): void {
    const { definition } = variable;
    if (!definition || this.started.has(variable)) return;
    this.started.add(variable);
    this.unfinished.add(variable);
    this.scheduleAll([definition]);
    const asks = this.asks.get(variable) ?? [];
    if (asks.length > 1) this.addStage(variable, asks);
    this.unfinished.delete(variable);
  }

  private addStage(variable: Variable, asks: readonly Ask[]): void {
    const readings = asks.filter((ask) => typeof ask !== 'string');
    const operands = readings.flatMap((reading) => reading.operands);
    // A reading such as count(@p = highest(@p)) cannot be made until the dice are known.
    const waits = [...variablesIn(operands)].some((needed) => this.unfinished.has(needed));
    const stage: Stage =
      waits || asks.includes('hand')
        ? { variable, keeps: 'hand', readings: [] }
        : { variable, keeps: asks.includes('total') ? 'total' : undefined, readings };
    if (stage.readings.length > 0) this.scheduleAll(operands);
    for (const slot of [variable, ...stage.readings]) this.slots.set(slot, this.slots.size);
    this.stages.push(stage);
  }

  /** The slots that an expression depends on. */
  slotsRead(node: Expression): number[] {
    let read = this.reads.get(node);
    if (!read) {
      const slot = this.slots.get(node.kind === 'variable' ? node.variable : (node as Reading));
      const parts = node.kind === 'variable' ? [node.variable.definition as Expression] : childrenOf(node);
      read = slot === undefined ? [...new Set(parts.flatMap((part) => this.slotsRead(part)))] : [slot];
      this.reads.set(node, read);
    }
    return read;
  }

  /** For each stage, the slots that are still needed after it. */
  liveSlots(): number[][] {
    const live = new Set(this.roots.flatMap((root) => this.slotsRead(root)));
    const after = this.stages.toReversed().map(({ variable, readings }) => {
      const needed = [...live];
      for (const slot of [variable, ...readings]) live.delete(this.slots.get(slot) as number);
      for (const node of [variable.definition as Expression, ...readings.flatMap(({ operands }) => operands)])
        for (const slot of this.slotsRead(node)) live.add(slot);
      return needed;
    });
    return after.reverse();
  }
}
