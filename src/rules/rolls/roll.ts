import { type Driver, naming } from '../../dice/driver.js';
import { enumerate } from '../../dice/enumerate.js';
import { valueOdds } from '../../dice/evaluate/program.js';
import { Roller } from '../../dice/evaluate/roll.js';
import { mapOdds } from '../../dice/mix.js';
import type { Depth } from '../../dice/notation/depth.js';
import { variableFor } from '../../dice/notation/inspect.js';
import { OPERATORS } from '../../dice/notation/operators.js';
import { applied, mention, type Variable } from '../../dice/notation/syntax.js';
import { inRange, parseRange } from '../../dice/range.js';
import { asNumber } from '../../dice/value.js';
import type { Data, Group } from '../../schema/data.js';
import { withChoices } from '../expressions/at-names.js';
import { isCondition, Outcomes, rangeOf } from '../expressions/outcomes.js';
import type { RollSpec } from '../expressions/schema.js';
import { asData, hasTotal, type Path, Scope, type Setting } from '../expressions/scope.js';
import type { Inputs } from '../game.js';
import { type Input, inputNamed, readInputs, valueFor } from '../inputs.js';
import type { FieldOdds, Mechanic, Results } from '../mechanic.js';
import { type FaceTest, faceTest } from './faces.js';
import { sameDeckWarnings } from './same-deck.js';

/** The names that the text uses for the roll itself. */
const TAKEN = ['total', 'outcome', 'outcomes', 'dice'];

/** A mechanic from a roll in rules.yaml, or from the `dice=` of a directive. */
export function rollMechanic(name: string, spec: RollSpec, setting: Setting): Mechanic {
  const inputs = readInputs(withChoices(spec.inputs, setting.values));
  const typed = [spec, ...spec.cases].flatMap((variant) => Object.entries(variant.outcomes ?? {}));
  const at = (given: Inputs, depth?: Depth): Roll => {
    const chosen = spec.cases.findIndex(({ when }) => applies(when, inputs, given));
    return new Roll(spec, chosen, new Scope(setting, spec.inputs, given, depth));
  };
  const isOrdered = typed.some(
    ([, test]) => typeof test === 'string' && (isCondition(test) || spec.let || /^@\S+ - /.test(test)),
  );
  return {
    name,
    inputs,
    outcomes: [...new Set(typed.map(([outcome]) => outcome))],
    labels: spec.labels,
    formats: spec.formats ?? {},
    rolls: true,
    throws: Object.keys(spec.let ?? {}),
    usual: spec.dice === undefined ? undefined : ['total'],
    listsResults: spec.dice === undefined,
    placeOfOutcome: isOrdered ? (outcome) => setting.placeOf('outcomes', outcome) : undefined,
    odds: at,
    play: (given, driver) => at(given).play(driver),
  };
}

function applies(when: Inputs, inputs: readonly Input[], given: Inputs): boolean {
  return Object.entries(when).every(([name, wanted]) => {
    const input = inputNamed('this roll', inputs, name);
    const range = parseRange(String(wanted));
    return range ? inRange(Number(given[name]), range) : valueFor(input, wanted) === given[name];
  });
}

/** A roll at one set of inputs, ready to be computed or played. */
class Roll implements Results {
  readonly fields: string[];
  readonly warnings: Results['warnings'];
  private readonly lets: Variable[];
  private readonly total?: Variable;
  private readonly sides?: [mine: Variable, theirs: Variable];
  private readonly outcomes?: Outcomes;
  /** These come before all other outcomes. */
  private readonly byFaces: [name: string, test: FaceTest][] = [];
  private readonly path: Path;

  /** `chosen` is the index of the case that applies, if any does. */
  constructor(
    spec: RollSpec,
    chosen: number,
    private readonly scope: Scope,
  ) {
    const exception = spec.cases[chosen];
    const { dice = spec.dice, against = spec.against, outcomes = spec.outcomes } = exception ?? {};
    const pathTo = (key: 'dice' | 'against' | 'outcomes'): Path =>
      exception?.[key] === undefined ? [key] : ['cases', chosen, key];
    const side = (name: string, key: 'dice' | 'against', text: string): Variable =>
      variableFor(name, scope.parse(text, pathTo(key), spec.let !== undefined));
    this.path = pathTo('dice');
    this.lets = scope.define('let', spec.let, dice === undefined ? ['outcome'] : TAKEN);
    if (against === undefined) this.total = dice === undefined ? undefined : side('total', 'dice', dice);
    else {
      this.sides = [side('myTotal', 'dice', dice ?? '0'), side('theirTotal', 'against', against)];
      this.total = variableFor('total', applied(OPERATORS['-'], this.sides.map(mention)));
    }
    if (this.total && !scope.has('total')) scope.variables.set('total', this.total);
    this.fields = [...(this.total ? [this.total] : []), ...this.lets.filter(hasTotal)].map(
      ({ name }) => name,
    );
    this.warnings = scope.warnings;
    scope.warnings.push(
      ...sameDeckWarnings([...this.lets, ...(this.sides ?? (this.total ? [this.total] : []))], scope),
    );
    if (!outcomes) return;

    const byText: [string, string][] = [];
    for (const [name, test] of Object.entries(outcomes)) {
      if (typeof test === 'string') byText.push([name, test]);
      else
        this.byFaces.push([
          name,
          faceTest(test, (typed) => rangeOf(typed, scope, [...pathTo('outcomes'), name])),
        ]);
    }
    this.outcomes = new Outcomes(byText, scope, pathTo('outcomes'), this.total);
  }

  oddsOf(field: string): FieldOdds | undefined {
    const { outcomes, total } = this;
    return this.scope.guarded(this.path, () => {
      if (field === 'outcome') {
        if (this.byFaces.length > 0) return enumerate((driver) => this.rolled(driver).outcome);
        return outcomes?.allNamed(valueOdds(outcomes.expression));
      }
      if (!this.fields.includes(field)) return undefined;
      const variable = this.lets.find(({ name }) => name === field) ?? (total as Variable);
      const odds = valueOdds(mention(variable));
      if (variable === total) mapOdds(odds, asNumber);
      return odds as FieldOdds;
    });
  }

  play(driver: Driver): Group {
    return this.scope.guarded(this.path, () => this.rolled(driver));
  }

  private rolled(driver: Driver): Group {
    const { lets, total, sides, outcomes } = this;
    let rolling: string | undefined;
    const roller = new Roller(naming(driver, () => rolling));
    const define = (variable: Variable): Data => {
      rolling = variable === total ? undefined : variable.name;
      return asData(roller.define(variable));
    };
    const result: Record<string, Data> = {};
    const roll = (variable: Variable): number => {
      result[variable.name] = define(variable);
      return Number(result[variable.name]);
    };
    const named = lets.map((variable) => [variable.name, define(variable)]);
    if (sides) result.margin = Math.abs(roll(sides[0]) - roller.apart(() => roll(sides[1])).result);
    const sum = total ? roll(total) : 0;
    const { dice, kept } = roller.thrown;
    const special = this.byFaces.filter(([, test]) => test(roller.thrown, sum)).map(([name]) => name);
    if (special.length > 1) outcomes?.refuseOverlap(special, `the dice ${dice.join(' ')}`);
    const outcome =
      outcomes &&
      (special[0] ?? outcomes.named(roller.apart(() => roller.value(outcomes.expression)).result));
    const { total: shown, myTotal, theirTotal, margin } = result;
    return {
      ...(outcome !== undefined && { outcome }),
      ...(total && { total: shown as Data }),
      // With names, the dice that count are plain from those.
      ...(lets.length === 0 && { kept }),
      ...(sides && ({ myTotal, theirTotal, margin } as Group)),
      ...Object.fromEntries(named),
    };
  }
}
