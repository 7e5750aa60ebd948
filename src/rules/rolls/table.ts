// A roll table as a mechanic, whose outcomes are the final results of it and of every table that it leads to.
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { endingOf } from '../../dice/chains/chain.js';
import { oddsOf, valueOdds } from '../../dice/evaluate/program.js';
import { Roller } from '../../dice/evaluate/roll.js';
import { checkLimit, metered } from '../../dice/limits.js';
import { mapOdds, mix } from '../../dice/mix.js';
import type { Depth } from '../../dice/notation/depth.js';
import type { Expression } from '../../dice/notation/syntax.js';
import { asNumber, keyOf, type Value } from '../../dice/value.js';
import { certain, type Weighted } from '../../dice/weighted.js';
import { capitalize } from '../../locale/casing.js';
import { bare, dig, type Group } from '../../schema/data.js';
import type { TableSpec } from '../expressions/schema.js';
import { asData, Scope, type Setting } from '../expressions/scope.js';
import type { Inputs } from '../game.js';
import { bindInputs, sharedAmong } from '../inputs.js';
import type { FieldOdds, Mechanic, Results } from '../mechanic.js';
import { rollMechanic } from './roll.js';
import { diceOf, type Row, rowsOf, tableData } from './table-rows.js';

type Final = Extract<Row, { result: string }>;

/** One table by itself. Its roll's outcomes are the ranges of its rows. */
export class RollTable {
  readonly rows: Row[];
  readonly roll: Mechanic;
  readonly data: Group;

  constructor(
    readonly name: string,
    readonly spec: TableSpec,
    readonly setting: Setting,
  ) {
    const dice = diceOf(spec);
    if (dice === undefined)
      throw new Problem('missing-key', '"dice" is missing', { hint: 'add a line "dice: …"' });
    this.rows = rowsOf(name, spec, () => {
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

/** A table, and all those that it leads to. */
function reachedFrom(first: RollTable, all: ReadonlyMap<string, RollTable>): Map<string, RollTable> {
  const reached = new Map([[first.name, first]]);
  for (const { rows, setting } of reached.values()) {
    for (const row of rows) {
      if (!('table' in row)) continue;
      const next = all.get(row.table);
      if (next) reached.set(row.table, next);
      else {
        const place = setting.placeOf('rows', row.key, 'table');
        throw new Problem('unknown-name', `there is no table "${row.table}"`, {
          place,
          hint: suggest(row.table, all.keys()),
        });
      }
    }
  }
  return reached;
}

export function tableMechanic(first: RollTable, all: ReadonlyMap<string, RollTable>): Mechanic {
  const tables = reachedFrom(first, all);
  const owners = new Map<Final, RollTable>();
  const seen = new Set<RollTable>();
  const collect = (table: RollTable): void => {
    seen.add(table);
    for (const row of table.rows) {
      if (!('table' in row)) owners.set(row, table);
      else if (!seen.has(tables.get(row.table) as RollTable)) collect(tables.get(row.table) as RollTable);
    }
  };
  collect(first);
  // Rows that differ only in their amounts have one result, named as it is first written.
  const alike = new Map<string | undefined, Final[]>();
  for (const row of owners.keys()) alike.set(bare(row.result), [...(alike.get(bare(row.result)) ?? []), row]);
  const nameOf = (row: Final): string => alike.get(bare(row.result))?.[0]?.result as string;
  const groups = [...alike.values()] as [Final, ...Final[]][];
  const labels = groups.map(([row, ...rest]) => [
    row.result,
    rest.every(({ text }) => text === row.text) ? row.text : capitalize(row.result),
  ]);
  const counted = groups
    .filter((rows) => rows.some(({ amount }) => amount !== undefined))
    .map(([row]) => row.result);

  function finalRows(given: Inputs, depth: Depth): Weighted<Final> {
    const states: (RollTable | Final)[] = [first];
    const numberOf = (row: Row): number => {
      const state = 'table' in row ? (tables.get(row.table) as RollTable) : row;
      return states.includes(state) ? states.indexOf(state) : states.push(state) - 1;
    };
    const ending = endingOf({
      start: certain(0),
      exitsOf(state) {
        const table = states[state];
        if (!(table instanceof RollTable)) return undefined;
        const ranges = table.roll.odds(table.inputsFrom(given), depth).oddsOf('outcome') as FieldOdds;
        return mapOdds(ranges, (range) => numberOf(table.rowFor(range)), Number);
      },
      spell: (state) => `the table ${(states[state] as RollTable).name}`,
    });
    return mapOdds(ending.states, (state) => states[state] as Final);
  }

  function odds(given: Inputs, depth: Depth): Results {
    const scope = new Scope(first.setting, first.spec.inputs, given);
    const rows = scope.guarded(['rows'], () => metered(() => finalRows(given, depth)));
    const amounts = (wanted: (row: Final) => boolean): FieldOdds => {
      const ofRow = (row: Final): Weighted<Value> =>
        wanted(row)
          ? (owners.get(row) as RollTable).withAmount(row, given, depth, (amount) =>
              mapOdds(valueOdds(amount), asNumber),
            )
          : certain(0);
      return mix(rows, ofRow, keyOf) as FieldOdds;
    };
    return {
      fields: counted.length > 0 ? ['total', ...counted.map((result) => `amount.${result}`)] : [],
      oddsOf(field) {
        if (field === 'outcome') return mapOdds(rows, nameOf, String);
        if (field === 'total') return counted.length > 0 ? amounts(() => true) : undefined;
        const result = bare(/^amount\.(.*)/.exec(field)?.[1]);
        return alike.has(result) ? amounts((row) => bare(row.result) === result) : undefined;
      },
    };
  }

  return {
    name: first.name,
    inputs: first.roll.inputs,
    outcomes: groups.map(([row]) => row.result),
    labels: { outcome: 'Result', ...Object.fromEntries(labels), ...first.spec.labels },
    formats: {},
    rolls: true,
    isTable: true,
    placeOfOutcome(result) {
      const [row] = alike.get(bare(result)) as [Final];
      return owners.get(row)?.setting.placeOf('rows', row.key);
    },
    odds,
    play(given, driver) {
      for (let [table, rolls] = [first, 1]; ; checkLimit('steps', ++rolls)) {
        const row = table.rowFor(dig(table.roll.play(table.inputsFrom(given), driver), ['outcome']));
        if ('table' in row) table = tables.get(row.table) as RollTable;
        else {
          const total = table.withAmount(row, given, undefined, (amount) =>
            asData(new Roller(driver).value(amount)),
          );
          return { outcome: nameOf(row), ...(counted.length > 0 && { total }) };
        }
      }
    },
  };
}
