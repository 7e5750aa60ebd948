// The `where` of a list: an expression in which @, and the quotes around one word, may be left out.
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import { DiceError } from '../../dice/error.js';
import { Roller } from '../../dice/evaluate/roll.js';
import { rollsDice } from '../../dice/notation/inspect.js';
import type { Variable } from '../../dice/notation/syntax.js';
import { exactly, isTrue, type Value } from '../../dice/value.js';
import { type Data, dig, isList } from '../../schema/data.js';
import { conditionOf } from '../expressions/outcomes.js';
import { Scope, type Setting } from '../expressions/scope.js';
import { fieldNamed, findField, isNo, isYes, type Labels, numberIn } from './fields.js';

const WORD = String.raw`[\p{L}_][\p{L}\d_]*`;
const TEXT = `"[^"]*"|'[^']*'|[“„][^“”]*[“”]|‘[^’]*’`;
/** Text; or a word, with the text or word that it is compared with, if there is one. */
const PART = new RegExp(
  String.raw`${TEXT}|(?<![\p{L}\d_.])(@?)(${WORD}(?:\.[\p{L}\d_]+)*)(?:\s*(==?|!=|≠|<>)\s*(${TEXT}|[\p{L}_][\p{L}\d_-]*(?![\p{L}\d_-]|\s*\()))?`,
  'gu',
);
const KEYWORD = /^(and|or|not|true|false)$/i;
const BEFORE_CONDITION = /(^|\b(and|or|not)|\()\s*$/i;
const AFTER_CONDITION = /^\s*($|(and|or)\b|\))/i;

/** The words of a cell that holds several, as "undead, flying" does, and the cell itself. */
function wordsIn(cell: Data | undefined): string[] {
  const all = isList(cell) ? cell.map(String) : [`${cell ?? ''}`, ...`${cell ?? ''}`.split(/[,;]|(?<!\d)\//)];
  const flags = typeof cell === 'boolean' ? [cell ? 'yes' : 'no'] : [];
  return [...all, ...flags].map((word) => word.trim().toLowerCase());
}

export interface Filter {
  /** Throws if a cell is text where a number belongs. */
  passes(item: Data): boolean;
  /** Text that it looks for, and that no item has. */
  unmatched: { message: string; hint: string }[];
}

export function filterFor(
  typed: string,
  items: readonly Data[],
  { name: owner, labels, hidden }: { name: string; labels: Labels; hidden: Labels },
  setting: Setting,
): Filter {
  const [doubtful] = /(?<![\d.'"])[1-9]\d{0,2}\.\d\d0(?![\d'"])/.exec(typed) ?? [];
  if (doubtful)
    throw new Problem(
      'unreadable-number',
      `${doubtful} could be ${doubtful.replace('.', '')} or ${Number(doubtful)}`,
      {
        hint: 'write the one that you mean',
      },
    );
  const readers = new Map<Variable, (item: Data) => Value>();
  const unmatched: Filter['unmatched'] = [];
  const scope = new Scope(setting, {}, {});
  const standIn = (read: (item: Data) => Value): string => {
    const variable: Variable = { name: `field${readers.size}`, random: false };
    readers.set(variable, read);
    scope.variables.set(variable.name, variable);
    return `@${variable.name}`;
  };
  // A blank is no number, so every comparison with it is false.
  const cellValue =
    (field: string) =>
    (item: Data): Value => {
      const cell = dig(item, [field]);
      const number = numberIn(cell);
      return number !== undefined ? exactly(number) : cell === undefined ? Number.NaN : `${cell}`;
    };

  function comparison(field: string, sign: string, right: string): string {
    const text = right.replace(/^["'“„‘](.*).$/s, '$1');
    const has = (item: Data): boolean => {
      const cell = dig(item, [field]);
      return (
        wordsIn(cell).includes(text.toLowerCase()) ||
        (/^(no|false)$/i.test(text) && isNo(cell)) ||
        (/^(yes|true)$/i.test(text) && isYes(cell))
      );
    };
    if (!items.some(has)) {
      const other = text === right ? findField(right, labels) : undefined;
      if (other) return `${standIn(cellValue(field))} ${sign} ${standIn(cellValue(other))}`;
      const known = items.flatMap((item) => wordsIn(dig(item, [field]))).filter((word) => word !== '');
      unmatched.push({ message: `nothing in ${owner} has ${field} = ${right}`, hint: suggest(text, known) });
    }
    return standIn((item) => has(item) === sign.startsWith('='));
  }

  const text = typed.replace(
    PART,
    (
      whole: string,
      at: string,
      word: string | undefined,
      sign: string | undefined,
      right: string,
      index: number,
    ) => {
      const after = typed.slice(index + whole.length);
      if (word === undefined || (!sign && !at && (KEYWORD.test(word) || /^\s*\(/.test(after)))) return whole;
      if (at && findField(word, labels) === undefined && scope.has(word.split('.')[0] as string))
        return whole;
      if (!at && /^d\d/i.test(word) && findField(word, labels) === undefined) return whole;
      const field = fieldNamed(word, labels, owner, hidden);
      if (sign) return comparison(field, sign, right);
      const isAlone =
        BEFORE_CONDITION.test(typed.slice(0, index)) &&
        AFTER_CONDITION.test(after) &&
        !/(?<!\b(and|or|not))(?<=\p{L})\(\s*$/iu.test(typed.slice(0, index));
      return standIn(isAlone ? (item) => !isNo(dig(item, [field])) : cellValue(field));
    },
  );

  const test = asTyped(typed, () => conditionOf(text, scope, []));
  if (rollsDice(test))
    throw new Problem('bad-option', 'where cannot roll dice', {
      hint: "to look for dice, put them in quotes, as in damage = 'd6'",
    });
  const roller = new Roller(() => undefined as never);
  return {
    unmatched,
    passes(item) {
      for (const [variable, read] of readers) roller.set(variable, read(item));
      try {
        return isTrue(roller.value(test));
      } catch (error) {
        if ([...readers.values()].some((read) => Number.isNaN(read(item)))) return false;
        if (error instanceof DiceError)
          throw new Problem(error.code, error.message, { hint: 'correct the cell, or leave it blank' });
        throw error;
      }
    },
  };
}

/** A fault is told of the text that was typed, and not of the one that was parsed. */
function asTyped<T>(typed: string, parse: () => T): T {
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const hint = `write as in where="level >= 3 and kind = undead", with 'single quotes' around text of several words`;
    throw new Problem(
      error.code,
      `where="${typed}" cannot be read: ${error.message.replace(/, at column .*/, '')}`,
      { hint },
    );
  }
}
