import { Problem } from '../../diagnostics/problem.js';
import { oddsOf } from '../../dice/evaluate/program.js';
import type { Depth } from '../../dice/notation/depth.js';
import type { Expression } from '../../dice/notation/syntax.js';
import type { Group } from '../../schema/data.js';
import type { TableSpec } from '../expressions/schema.js';
import { Scope, type Setting } from '../expressions/scope.js';
import type { Inputs } from '../game.js';
import { bindInputs, sharedAmong } from '../inputs.js';
import type { Mechanic } from '../mechanic.js';
import { rollMechanic } from './roll.js';
import { diceOf, type Row, rowsOf, tableData } from './table-rows.js';

export type Final = Extract<Row, { result: string }>;

/** One table by itself. Its roll's outcomes are the ranges of its rows. */
export class RollTable {
  readonly rows: Row[];
  readonly roll: Mechanic;
  readonly data: Group;

  constructor(
    readonly name: string,
    readonly spec: TableSpec,
    readonly setting: Setting,
    /** The names of all the tables. */
    names: readonly string[],
  ) {
    const dice = diceOf(spec);
    if (dice === undefined)
      throw new Problem('missing-key', '"dice" is missing', { hint: 'add a line "dice: …"' });
    this.rows = rowsOf(name, spec, names, () => {
      const scope = new Scope(setting, {}, {});
      return scope.guarded(['dice'], () =>
        sharedAmong(dice, oddsOf(scope.parse(dice, ['dice'], false)).outcomes, Object.keys(spec.rows).length),
      );
    });
    const outcomes = Object.fromEntries(this.rows.map(({ range }) => [range, range]));
    this.roll = rollMechanic(
      name,
      { inputs: spec.inputs, dice, outcomes, cases: [], labels: {} },
      {
        ...setting,
        placeOf: (key = 'dice', ...rest) => setting.placeOf(key === 'outcomes' ? 'rows' : key, ...rest),
      },
    );
    this.data = tableData(dice, this.rows);
  }

  /** A table takes the inputs that it shares with the one that led to it. */
  inputsFrom(given: Inputs): Inputs {
    const shared = Object.entries(given).filter(([name]) => Object.hasOwn(this.spec.inputs, name));
    return bindInputs(this.name, this.roll.inputs, Object.fromEntries(shared));
  }

  rowFor(range: unknown): Row {
    return this.rows.find((row) => row.range === range) as Row;
  }

  /** Runs `work` on the amount of a row. With none, it is 1. */
  withAmount<T>(row: Final, given: Inputs, depth: Depth | undefined, work: (amount: Expression) => T): T {
    const scope = new Scope(this.setting, this.spec.inputs, this.inputsFrom(given), depth);
    const path = ['rows', row.key, 'amount'];
    return scope.guarded(path, () => work(scope.parse(row.amount ?? '1', path)));
  }
}
