import { valueOdds } from '../../dice/evaluate/program.js';
import type { Depth } from '../../dice/notation/depth.js';
import { variableFor } from '../../dice/notation/inspect.js';
import { mention, type Variable } from '../../dice/notation/syntax.js';
import type { Value } from '../../dice/value.js';
import { humanize } from '../../locale/casing.js';
import { withChoices } from '../expressions/at-names.js';
import type { FormulaSpec } from '../expressions/schema.js';
import { asData, Scope, type Setting } from '../expressions/scope.js';
import type { Inputs } from '../game.js';
import { readInputs } from '../inputs.js';
import type { FieldOdds, Mechanic, Results } from '../mechanic.js';

/** A mechanic that rolls no dice. What it `is` goes by the name "result". */
export function formulaMechanic(name: string, typed: FormulaSpec, setting: Setting): Mechanic {
  const spec: Exclude<FormulaSpec, string> =
    typeof typed === 'string' ? { inputs: {}, is: typed, labels: {} } : typed;
  const { is, labels, formats = {} } = spec;

  function at(given: Inputs, depth?: Depth): Results {
    const scope = new Scope(setting, spec.inputs, given, depth);
    const lets = scope.define('let', spec.let, is === undefined ? [] : ['result']);
    const variables = is === undefined ? lets : [variableFor('result', scope.parse(is, ['is'])), ...lets];
    const rolled = [...lets, ...variables].find(({ random }) => random)?.definition?.source;
    if (rolled) {
      const hint = 'put the dice inside average( ), or move this under rolls';
      throw scope.problem(
        rolled.path,
        'not-a-number',
        `a formula cannot roll dice, and "${rolled.text}" does`,
        hint,
      );
    }
    const oddsOf = (variable: Variable | undefined): FieldOdds | undefined =>
      variable && scope.guarded([], () => valueOdds(mention(variable)) as FieldOdds);
    return {
      warnings: scope.warnings,
      fields: variables.map((variable) => variable.name),
      oddsOf: (field) => oddsOf(variables.find((variable) => variable.name === field)),
    };
  }

  return {
    name,
    inputs: readInputs(withChoices(spec.inputs, setting.values)),
    outcomes: [],
    labels: { result: labels[name] ?? humanize(name), ...labels },
    formats: { ...(formats[name] && { result: formats[name] }), ...formats },
    rolls: false,
    main: 'result',
    listsResults: true,
    usual: is === undefined ? undefined : ['result'],
    odds: at,
    play(given) {
      const { fields, oddsOf } = at(given);
      return Object.fromEntries(fields.map((field) => [field, asData(oddsOf(field)?.outcomes[0] as Value)]));
    },
  };
}
