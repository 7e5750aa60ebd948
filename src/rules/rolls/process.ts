import { nearest, suggest } from '../../diagnostics/suggest.js';
import { type Field, StateProcess } from '../../dice/chains/state-process.js';
import type { Driver } from '../../dice/driver.js';
import type { Depth } from '../../dice/notation/depth.js';
import { holdingOf, rollsDice, textsIn, variableFor } from '../../dice/notation/inspect.js';
import { OPERATORS, type Operator } from '../../dice/notation/operators.js';
import { wholeHand } from '../../dice/notation/readings.js';
import { applied, constant, type Expression, mention, type Variable } from '../../dice/notation/syntax.js';
import { asWhole } from '../../dice/value.js';
import type { Group } from '../../schema/data.js';
import { withChoices } from '../expressions/at-names.js';
import { conditionOf, Outcomes } from '../expressions/outcomes.js';
import type { ProcessSpec } from '../expressions/schema.js';
import { asData, hasTotal, Scope, type Setting } from '../expressions/scope.js';
import type { Inputs } from '../game.js';
import { readInputs } from '../inputs.js';
import type { FieldOdds, Mechanic, Results } from '../mechanic.js';

const TAKEN = ['steps', 'outcome'];
const WHOLE: Operator = { words: '$1', run: asWhole };

export function processMechanic(name: string, spec: ProcessSpec, setting: Setting): Mechanic {
  const at = (given: Inputs, depth?: Depth): Process =>
    new Process(spec, new Scope(setting, spec.inputs, given, depth));
  return {
    name,
    inputs: readInputs(withChoices(spec.inputs, setting.values)),
    outcomes: Object.keys(spec.outcomes ?? {}),
    labels: spec.labels,
    formats: spec.formats ?? {},
    rolls: true,
    usual: spec.until === undefined ? undefined : ['steps'],
    listsResults: true,
    placeOfOutcome: (outcome) => setting.placeOf('outcomes', outcome),
    odds: at,
    play: (given, driver) => at(given).play(driver),
  };
}

/** A field that starts as a draw keeps its cards. Any other is a plain value, even if dice gave it. */
function stateFor({ name, holds, texts }: Variable): Variable {
  return holds?.decks.length ? { name, random: true, holds: { ...holds }, texts } : { name, random: true };
}

/** Every text that a field can be given, if all that it can be given is known text. */
function textsAmong(values: readonly Expression[], field: Variable): string[] | undefined {
  const lists = values.map((node) => {
    if (node.kind === 'if') return textsAmong([node.yes, node.no], field);
    if (node.kind === 'variable' && node.variable === field) return [];
    if (node.kind === 'variable' && node.variable.definition)
      return textsAmong([node.variable.definition], field);
    return textsIn(node)?.length ? textsIn(node) : undefined;
  });
  return lists.includes(undefined) ? undefined : (lists.flat() as string[]);
}

const kept = (variable: Variable, value: Expression): Expression =>
  variable.holds ? wholeHand(value) : value;

/** A process at one set of inputs. */
class Process implements Results {
  readonly fields: string[];
  readonly warnings: Results['warnings'];
  private readonly state: Variable[];
  private readonly process: StateProcess;
  private readonly outcomes?: Outcomes;

  constructor(
    spec: ProcessSpec,
    private readonly scope: Scope,
  ) {
    const first = scope.define('start', spec.start, TAKEN, true);
    if (first.length === 0)
      throw scope.problem(
        ['start'],
        'bad-value',
        'a process needs a field to follow',
        'add one, as in start: { hp: 6 }',
      );
    const most =
      spec.steps === undefined ? undefined : variableFor('steps left', scope.parse(spec.steps, ['steps']));
    this.state = first.map(stateFor);
    for (const variable of this.state) scope.variables.set(variable.name, variable);
    const lets = scope.define('let', spec.let);
    const fields = first.map((start, index) =>
      this.fieldFor(this.state[index] as Variable, start, spec.step),
    );
    this.refuseStrays(Object.keys(spec.step));
    this.warnings = scope.warnings;
    for (const [index, { variable, step }] of fields.entries()) {
      const texts = textsAmong([mention(first[index] as Variable), step], variable);
      if (texts && !variable.holds) variable.texts = texts;
    }
    // Only now are the texts of the state known, so the steps are read again to catch a misspelt one.
    for (const key of this.state.some(({ texts }) => texts?.length) ? (['let', 'step'] as const) : [])
      for (const [name, text] of Object.entries(spec[key] ?? {})) scope.parse(text, [key, name]);

    for (const { name } of lets) {
      scope.variables.delete(name);
      const hint = `keep it in a field of the state: give it a first value under start, and set it to @${name} under step`;
      scope.barred.set(name, { message: `@${name} is known only during a step`, hint });
    }
    const stepsHint =
      'ask for NAME.steps with total= in the text, or count the steps in a field of the state';
    if (!scope.has('steps'))
      scope.barred.set('steps', { message: 'the number of steps is no part of the state', hint: stepsHint });
    let until = spec.until === undefined ? constant(false) : conditionOf(spec.until, scope, ['until']);
    if (rollsDice(until)) {
      const hint = 'roll under step, keep the result in a field of the state, and test that field here';
      throw scope.problem(['until'], 'dice-invalid', 'until tests the state, and cannot roll dice', hint);
    }
    if (most) {
      // A number of steps is one more field, which counts down.
      const left: Variable = { name: most.name, random: true };
      const start = { ...applied(WHOLE, [mention(most)]), source: most.definition?.source };
      fields.push({ variable: left, start, step: applied(OPERATORS['-'], [mention(left), constant(1)]) });
      until = {
        kind: 'if',
        test: applied(OPERATORS['<='], [mention(left), constant(0)]),
        yes: constant(true),
        no: until,
      };
    }
    this.process = new StateProcess({ fields, first: most ? [...first, most] : first, lets, until });
    this.outcomes = spec.outcomes && new Outcomes(Object.entries(spec.outcomes), scope, ['outcomes']);
    this.fields = ['steps', ...this.state.filter(hasTotal).map(({ name }) => name)];
  }

  private fieldFor(variable: Variable, first: Variable, steps: ProcessSpec['step']): Field {
    const { name } = variable;
    const step = Object.hasOwn(steps, name)
      ? this.scope.parse(steps[name] as string, ['step', name])
      : mention(variable);
    if (variable.holds && !holdingOf(step)) {
      const hint = `add to it, as in @${name} + draw(1, @deck - @${name}), or start it as a number, as in draw(1, @deck).value`;
      throw this.scope.problem(
        ['step', name],
        'dice-invalid',
        `${name} starts as cards, so it must stay cards`,
        hint,
      );
    }
    if (variable.holds) variable.holds.several ||= holdingOf(step)?.several === true;
    return { variable, start: kept(variable, mention(first)), step: kept(variable, step) };
  }

  private refuseStrays(stepped: readonly string[]): void {
    const names = this.state.map(({ name }) => name);
    const stray = stepped.find((name) => !names.includes(name));
    if (stray === undefined) return;
    const hint = nearest(stray, names) ? suggest(stray, names) : 'give it a first value under start';
    throw this.scope.problem(['step', stray], 'unknown-name', `the state has no field "${stray}"`, hint);
  }

  oddsOf(field: string): FieldOdds | undefined {
    const { outcomes, process } = this;
    return this.scope.guarded(['until'], () => {
      if (field === 'outcome') return outcomes?.allNamed(process.atEnd(outcomes.expression));
      if (field === 'steps') return process.steps;
      const variable = this.state.filter(hasTotal).find(({ name }) => name === field);
      return variable && (process.atEnd(mention(variable)) as FieldOdds);
    });
  }

  play(driver: Driver): Group {
    const { outcomes } = this;
    return this.scope.guarded(['until'], () => {
      const { roller, steps } = this.process.play(driver);
      const state = this.state.map((variable) => [
        variable.name,
        asData(roller.value(kept(variable, mention(variable)))),
      ]);
      return {
        ...(outcomes && { outcome: outcomes.named(roller.value(outcomes.expression)) }),
        steps,
        ...Object.fromEntries(state),
      };
    });
  }
}
