// A roll table as a mechanic, whose outcomes are the final rows of it and of every table that it leads to.
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { endingOf } from '../../dice/chains/chain.js';
import { Numbering } from '../../dice/chains/process.js';
import { naming } from '../../dice/driver.js';
import { valueOdds } from '../../dice/evaluate/program.js';
import { Roller } from '../../dice/evaluate/roll.js';
import { checkLimit } from '../../dice/limits.js';
import { mapOdds, mix } from '../../dice/mix.js';
import type { Depth } from '../../dice/notation/depth.js';
import { asNumber, keyOf, type Value } from '../../dice/value.js';
import { certain, type Weighted } from '../../dice/weighted.js';
import { capitalize } from '../../locale/casing.js';
import { bare, dig, type Group } from '../../schema/data.js';
import { asData, Scope } from '../expressions/scope.js';
import type { Inputs } from '../game.js';
import type { FieldOdds, Mechanic, PlacedWarning, Results } from '../mechanic.js';
import type { Final, RollTable } from './roll-table.js';
import type { Row } from './table-rows.js';

type Tables = ReadonlyMap<string, RollTable>;

/** Each final row that a table can lead to, in the order met, with the table that it is in. */
function finalRowsOf(
  table: RollTable,
  all: Tables,
  found = new Map<Final, RollTable>(),
  seen = new Set([table]),
): typeof found {
  for (const row of table.rows) {
    if (!('table' in row)) {
      found.set(row, table);
      continue;
    }
    const next = all.get(row.table);
    if (!next) {
      const place = table.setting.placeOf('rows', row.key, 'table');
      throw new Problem('unknown-name', `there is no table "${row.table}"`, {
        place,
        hint: suggest(row.table, all.keys()),
      });
    }
    if (!seen.has(next)) finalRowsOf(next, all, found, seen.add(next));
  }
  return found;
}

/** The first of each set of texts that are alike, by their bare form. */
const firstOfEach = (texts: readonly string[]): Map<string | undefined, string> =>
  texts.reduce((firsts, text) => (firsts.has(bare(text)) ? firsts : firsts.set(bare(text), text)), new Map());

function doubtsOf({ rows, spec, setting }: RollTable): PlacedWarning[] {
  const inWords = rows.filter(
    (row) => 'result' in row && typeof (spec.rows as Record<string, unknown>)[row.key] === 'string',
  );
  const finals = inWords
    .filter(({ text }) => /^(re-?)?roll (on|again|twice)\b/i.test(text))
    .map(({ key, text }) => ({
      place: setting.placeOf('rows', key),
      code: 'unclear-rule',
      message: `"${text}" counts as a final result, and leads to no other roll`,
      hint: `to lead to a table, write { table: NAME }; to keep it as it is, write { result: "${text}" }`,
    }));
  // The rules are the same in every language, so their amounts are written as in English.
  const otherDice = inWords.flatMap(({ key, text }) => {
    const [typed] =
      /^(\d+[wkкд]\d+|[wд]\d+(?= )|\d+ (?:bis|to|tot|à|a|do) \d+|\d+(?:\.\d+|,\d\d?\b))/i.exec(text) ?? [];
    if (!typed) return [];
    const amount = typed
      .replace(/^(\d+) \S+ (\d+)$/, '"d{$1..$2}"')
      .replace(/[wkкд]/i, 'd')
      .replace(/\.(?=\d{3}$)/, '')
      .replace(',', '.');
    return {
      place: setting.placeOf('rows', key),
      code: 'unclear-rule',
      message: `"${typed}" is not read as the amount of "${text}"`,
      hint: `write { amount: ${amount}, result: NAME, text: "${text}" }`,
    };
  });
  return [...finals, ...otherDice];
}

export function tableMechanic(first: RollTable, all: Tables): Mechanic {
  const owners = finalRowsOf(first, all);
  const finals = [...owners.keys()];
  const texts = firstOfEach(finals.map(({ text }) => text));
  const counted = firstOfEach(
    finals.filter(({ amount }) => amount !== undefined).map(({ result }) => result),
  );
  const outcomeOf = ({ text }: Final): string => texts.get(bare(text)) as string;
  const ownerOf = (row: Final): RollTable => owners.get(row) as RollTable;

  function rowOdds(given: Inputs, depth: Depth): Weighted<Final> {
    // A state is the name of a table to roll on, or the position of a final row.
    const states = new Numbering<string | number>();
    const numberOf = (row: Row): number => states.numberOf('table' in row ? row.table : finals.indexOf(row));
    const ending = endingOf({
      start: certain(states.numberOf(first.name)),
      exitsOf(state) {
        const table = all.get(states.all[state] as string);
        const ranges = table?.roll.odds(table.inputsFrom(given), depth).oddsOf('outcome');
        return table && ranges && mapOdds(ranges, (range) => numberOf(table.rowFor(range)), Number);
      },
      spell: (state) => `the table ${states.all[state]}`,
    });
    return mapOdds(ending.states, (state) => finals[states.all[state] as number] as Final);
  }

  function odds(given: Inputs, depth: Depth): Results {
    const rows = new Scope(first.setting, first.spec.inputs, given).guarded(['rows'], () =>
      rowOdds(given, depth),
    );
    const amounts = (wanted: (row: Final) => boolean): FieldOdds => {
      const ofRow = (row: Final): Weighted<Value> =>
        wanted(row)
          ? ownerOf(row).withAmount(row, given, depth, (amount) => mapOdds(valueOdds(amount), asNumber))
          : certain(0);
      return mix(rows, ofRow, keyOf) as FieldOdds;
    };
    const things = [...counted.values()];
    return {
      warnings: doubtsOf(first),
      fields:
        things.length > 0
          ? [
              'total',
              ...things.filter((thing) => !texts.has(bare(thing))),
              ...things.map((thing) => `amount.${thing}`),
            ]
          : [],
      oddsOf(field) {
        if (field === 'outcome') return mapOdds(rows, outcomeOf, String);
        if (field === 'total') return things.length > 0 ? amounts(() => true) : undefined;
        const thing = bare(field.replace(/^amount\./, ''));
        const isThing = (row: Final): boolean => bare(row.result) === thing;
        if (!finals.some(isThing)) return undefined;
        return field.startsWith('amount.') ? amounts(isThing) : mapOdds(rows, isThing, keyOf);
      },
    };
  }

  const labels = [...counted.values()].map((thing) => [`amount.${thing}`, capitalize(thing)]);
  return {
    name: first.name,
    inputs: first.roll.inputs,
    outcomes: [...texts.values()],
    labels: {
      ...Object.fromEntries([...labels, ...[...texts.values()].map((text) => [text, text])]),
      ...first.spec.labels,
    },
    formats: {},
    rolls: true,
    listsResults: true,
    isTable: true,
    throws: [...all.keys()],
    table: { dice: String(first.data.dice), rows: first.rows },
    placeOfOutcome(outcome) {
      const row = finals.find((one) => outcomeOf(one) === outcome) as Final;
      return ownerOf(row).setting.placeOf('rows', row.key);
    },
    odds,
    play(given, driver) {
      for (let [table, rolls] = [first, 1]; ; checkLimit('steps', ++rolls)) {
        const rolled = table.roll.play(
          table.inputsFrom(given),
          naming(driver, () => table.name),
        );
        const row = table.rowFor(dig(rolled, ['outcome']));
        if ('table' in row) table = all.get(row.table) as RollTable;
        else {
          const total = table.withAmount(row, given, undefined, (amount) =>
            asData(new Roller(naming(driver, () => `amount.${counted.get(bare(row.result))}`)).value(amount)),
          );
          const amount = row.amount === undefined ? {} : { total, result: `${total} ${row.result}` };
          return { outcome: outcomeOf(row), ...amount } as Group;
        }
      }
    },
  };
}
