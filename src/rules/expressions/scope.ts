// The names that the expressions of one mechanic can use, at one set of inputs.
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { DiceError } from '../../dice/error.js';
import { valueOdds } from '../../dice/evaluate/program.js';
import { readHand, TOTAL } from '../../dice/hands/readers.js';
import { spendOnTask } from '../../dice/limits.js';
import type { Depth } from '../../dice/notation/depth.js';
import { isRandom, variableFor } from '../../dice/notation/inspect.js';
import { type Lookup, type ParseOptions, parseDice } from '../../dice/notation/parse.js';
import type { Expression, Variable } from '../../dice/notation/syntax.js';
import { isHand, type Value } from '../../dice/value.js';
import { type Data, type Group, pathOf } from '../../schema/data.js';
import { spellInputs } from '../fact.js';
import type { Inputs } from '../game.js';
import type { PlacedWarning } from '../mechanic.js';
import { choiceIn, lookupIn } from './at-names.js';
import type { TypedInputs } from './schema.js';

export type Path = readonly (string | number)[];

/** What a mechanic of rules.yaml is written among. */
export interface Setting {
  values: Group;
  /** Where a part of the mechanic is written. Dice in a directive have no place of their own. */
  placeOf(...path: Path): Place | undefined;
  callees(depth?: Depth): ParseOptions['callees'];
}

/** Faults that some inputs have and others do not. */
const DEPENDS_ON_INPUTS = /invalid|limit|too-few|never-ends|out-of-range/;

export class Scope {
  readonly variables = new Map<string, Variable>();
  /** Names that cannot be used yet, or any more, each with the reason. */
  readonly barred = new Map<string, { message: string; hint: string }>();
  readonly warnings: PlacedWarning[] = [];
  /** Says for which inputs, as in " at stat=1". */
  readonly where: string;
  private readonly lookup: Lookup;
  private readonly options: ParseOptions;

  constructor(
    readonly setting: Setting,
    private readonly specs: TypedInputs,
    given: Group,
    depth?: Depth,
  ) {
    const { values } = setting;
    const named = Object.entries(given).filter(([name]) => Object.hasOwn(specs, name));
    this.where = named.length > 0 ? ` at ${spellInputs(Object.fromEntries(named) as Inputs).join(' ')}` : '';
    const lookup = lookupIn(given, specs, values, () => this.variables.keys());
    this.lookup = (name) => {
      const barred = this.barred.get(pathOf(name)[0] as string);
      if (barred) throw new Problem('used-too-soon', barred.message, { hint: barred.hint });
      return lookup(name);
    };
    const { variables } = this;
    this.options = {
      depth,
      variables,
      choiceOf: choiceIn(given, specs, values),
      callees: setting.callees(depth),
    };
  }

  /** Whether an input or a value has this name. */
  has(name: string): boolean {
    return Object.hasOwn(this.specs, name) || Object.hasOwn(this.setting.values, name);
  }

  parse(text: string, path: Path, plain = true): Expression {
    spendOnTask(10_000 + text.length * 1_000);
    const doubt = (message: string, hint: string): void => this.doubt(path, message, hint);
    return this.guarded(path, () =>
      parseDice(text, this.lookup, { ...this.options, plain, doubt, source: { text, path } }),
    );
  }

  /** The value of an expression that must not depend on dice. */
  fixed(expression: Expression, path: Path, hint: string): Value {
    if (expression.kind === 'constant') return expression.value;
    if (isRandom(expression))
      throw this.problem(path, 'not-a-number', `"${expression.source?.text}" rolls dice`, hint);
    return this.guarded(path, () => valueOdds(expression).outcomes[0] as Value);
  }

  /** Defines names in order. None may be one of `taken`, or an input unless `hidesInputs`. */
  define(
    key: string,
    texts: Record<string, string> = {},
    taken: readonly string[] = [],
    hidesInputs = false,
  ): Variable[] {
    const names = Object.keys(texts);
    const isInput = (name: string): boolean => Object.hasOwn(this.specs, name);
    for (const name of names) {
      if (taken.includes(name) || this.variables.has(name) || (isInput(name) && !hidesInputs))
        throw this.problem(
          [key, name],
          'duplicate-name',
          `"${name}" already means something else here`,
          'give this another name',
        );
      const hint = `move ${name} above the names that use it; no name can use itself`;
      if (!isInput(name)) this.barred.set(name, { message: `@${name} is used before it is set`, hint });
    }
    return names.map((name) => {
      // In `die: d@die`, the name still stands for the value that it hides.
      if (this.has(name)) this.barred.delete(name);
      const variable = variableFor(name, this.parse(texts[name] as string, [key, name]));
      this.barred.delete(name);
      this.variables.set(name, variable);
      return variable;
    });
  }

  doubt(path: Path, message: string, hint: string): void {
    this.warnings.push({ place: this.setting.placeOf(...path), code: 'unclear-rule', message, hint });
  }

  problem(path: Path, code: string, message: string, hint: string): Problem {
    return new Problem(code, message, { place: this.setting.placeOf(...path), hint });
  }

  /** Runs `work`, and gives any fault its place: that of the expression at fault, or else `path`. */
  guarded<T>(path: Path, work: () => T): T {
    try {
      return work();
    } catch (error) {
      if (error instanceof Problem)
        throw new Problem(error.code, error.message, {
          ...error.details,
          place: error.details.place ?? this.setting.placeOf(...path),
        });
      if (!(error instanceof DiceError) || error.code === 'wrong-dice') throw error;
      const { code, message, hint, column, source } = error;
      const at = column && source ? `, at column ${column} of "${source.text}"` : '';
      throw this.problem(
        source?.path ?? path,
        code,
        `${message}${at}${DEPENDS_ON_INPUTS.test(code) ? this.where : ''}`,
        hint,
      );
    }
  }
}

/** Cards with names have no total. */
export const hasTotal = ({ holds, texts }: Variable): boolean => !(holds?.several && texts?.length);

/** A value as an example or the web edition shows it. */
export function asData(value: Value): Data {
  if (!isHand(value)) return typeof value === 'object' ? value.valueOf() : value;
  const cards = value.items.filter(({ face }) => face !== undefined);
  const isNamed = cards.length > 1 && cards.some(({ points }) => typeof points === 'string');
  return isNamed ? cards.map(({ label }) => label) : asData(readHand(TOTAL, value.items));
}
