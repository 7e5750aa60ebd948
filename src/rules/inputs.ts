import { Problem } from '../diagnostics/problem.js';
import { nearest, suggest } from '../diagnostics/suggest.js';
import { spendOnTask } from '../dice/limits.js';
import {
  inRange,
  numbersIn,
  parseRange,
  plainDashes,
  RANGE_HINT,
  type Range,
  spellRange,
} from '../dice/range.js';
import type { Choice } from '../schema/data.js';
import { isList } from '../schema/data.js';
import type { InputSpec, InputSpecs, Inputs } from './game.js';

export type Input = { name: string; default?: Choice } & ({ range: Range } | { choices: readonly Choice[] });

const MAX_POINTS = 1_000;
const MAX_COMBINATIONS = 20_000;

export const SPACES_HINT = 'if this is part of a value that has spaces, put the whole value in quotes';

export function readRange(text: string): Range {
  const range = parseRange(text);
  if (!range)
    throw new Problem('bad-range', `"${text}" is not a range`, { hint: `${RANGE_HINT}, low end first` });
  return range;
}

export function readInput(name: string, spec: InputSpec): Input {
  if (typeof spec !== 'object') return { name, range: readRange(String(spec)) };
  if (isList(spec)) return { name, choices: spec };
  const input: Input =
    'range' in spec ? { name, range: readRange(String(spec.range)) } : { name, choices: spec.choices };
  return spec.default === undefined ? input : { ...input, default: valueFor(input, spec.default) };
}

export const readInputs = (specs: InputSpecs = {}): Input[] =>
  Object.entries(specs).map(([name, spec]) => readInput(name, spec));

export const spellDomain = (input: Input): string =>
  'range' in input ? spellRange(input.range) : input.choices.join(', ');

/** A representative value of an input: its default or its lowest. */
export function sampleOf(input: Input): Choice {
  if (input.default !== undefined) return input.default;
  if ('choices' in input) return input.choices[0] as Choice;
  return [input.range.min, input.range.max, 0].find(Number.isFinite) as number;
}

export const sampleInputs = (inputs: readonly Input[]): Inputs =>
  Object.fromEntries(inputs.map((input) => [input.name, sampleOf(input)]));

const MAX_TRIED = 8;

/** A few values that between them show what an input does: its choices, or its ends and some numbers near its usual one. */
export function valuesToTry(input: Input): Choice[] {
  if ('choices' in input) return input.choices.slice(0, MAX_TRIED);
  const usual = Number(sampleOf(input));
  const numbers = [usual, usual + 1, usual - 1, input.range.min, usual + 4, usual + 10, input.range.max];
  return [...new Set(numbers)].filter((number) => Number.isFinite(number) && inRange(number, input.range));
}

const FLAGS: Record<string, string> = { '': 'true', yes: 'true', no: 'false' };

export function valueFor(input: Input, given: Choice): Choice {
  const text = plainDashes(String(given)).trim().toLowerCase().replace(/^\+/, '');
  if ('range' in input) {
    if (/^-?\d{1,15}$/.test(text) && inRange(Number(text), input.range)) return Number(text);
  } else {
    const spelt = (choice: Choice): boolean =>
      String(choice).toLowerCase() === (typeof choice === 'boolean' ? (FLAGS[text] ?? text) : text);
    const choice = input.choices.find(spelt);
    if (choice !== undefined) return choice;
  }
  throw new Problem('input-out-of-range', `${input.name} cannot be ${given === '' ? 'empty' : given}`, {
    hint: `${input.name} takes ${'range' in input ? 'a whole number in ' : ''}${spellDomain(input)}`,
  });
}

export function inputNamed(owner: string, inputs: readonly Input[], name: string, given?: Choice): Input {
  const input = inputs.find((candidate) => candidate.name === name);
  if (input) return input;
  const names = inputs.map((known) => known.name);
  const hint = given === '' && !nearest(name, names) ? SPACES_HINT : suggest(name, names);
  throw new Problem('unknown-input', `${owner} has no input "${name}"`, { hint });
}

/** Checks what was given against what `owner` declares, and fills in defaults. */
export function bindInputs(owner: string, inputs: readonly Input[], given: Inputs): Inputs {
  for (const name of Object.keys(given)) inputNamed(owner, inputs, name, given[name]);
  return Object.fromEntries(
    inputs.map((input) => {
      const value = Object.hasOwn(given, input.name) ? given[input.name] : input.default;
      if (value !== undefined) return [input.name, valueFor(input, value)];
      throw new Problem('missing-input', `${owner} needs a value for ${input.name}`, {
        hint: `add ${input.name}=${sampleOf(input)}, or another of ${spellDomain(input)}`,
      });
    }),
  );
}

export const splitList = (text: string): string[] => text.split(/[\s,;]+/).filter((item) => item !== '');

/** The values that a table or claim runs over: those given in place (`1-12`, `1 4 8`), or else all. */
export function pointsOf(input: Input, given?: string): Choice[] {
  if (given === undefined) return 'choices' in input ? [...input.choices] : numbersOf(input, input.range);
  const items = 'choices' in input && given.includes(',') ? given.split(',') : splitList(given);
  return (items.length > 0 ? items : ['']).flatMap((item) => {
    const range = parseRange(item);
    if (!range) return [valueFor(input, item)];
    const declared = 'range' in input ? input.range : range;
    const min = Number.isFinite(range.min) ? range.min : declared.min;
    const max = Number.isFinite(range.max) ? range.max : declared.max;
    const ends = { min: Math.min(min, range.max), max: Math.max(max, range.min) };
    return numbersOf(input, ends).map((number) => valueFor(input, number));
  });
}

function numbersOf({ name }: Input, range: Range): number[] {
  const size = range.max - range.min + 1;
  spendOnTask(Math.min(size, MAX_POINTS) * 500);
  if (size <= MAX_POINTS) return numbersIn(range);
  const from = Number.isFinite(range.min) ? range.min : 1;
  const hint = `say how far to go, such as ${name}=${spellRange({ min: from, max: from + 11 })}`;
  if (size === Infinity) throw new Problem('open-range', `${name} needs a range with both ends`, { hint });
  throw new Problem('limit', `${name} passes the limit of ${MAX_POINTS} values in a range`, { hint });
}

/** Every way to take one value for each name. */
export function combinations(points: Record<string, readonly Choice[]>): Inputs[] {
  if (Object.values(points).reduce((product, values) => product * values.length, 1) > MAX_COMBINATIONS) {
    throw new Problem('limit', `this passes the limit of ${MAX_COMBINATIONS} combinations of inputs`, {
      hint: 'use narrower ranges',
    });
  }
  return Object.entries(points).reduce<Inputs[]>(
    (partial, [name, values]) =>
      partial.flatMap((inputs) => values.map((value) => ({ ...inputs, [name]: value }))),
    [{}],
  );
}

/** The ranges that give each of so many items an equal number of a die's `rolls`. */
export function sharedAmong(die: string, rolls: readonly number[], count: number): string[] {
  const share = rolls.length / count;
  if (!Number.isInteger(share)) {
    throw new Problem(
      'bad-option',
      `the ${rolls.length} rolls of ${die} cannot be shared among ${count} items`,
      {
        hint: `add or remove items, or use another die, such as d${count}`,
      },
    );
  }
  return Array.from({ length: count }, (_, index) =>
    spellRange({ min: rolls[index * share] as number, max: rolls[(index + 1) * share - 1] as number }),
  );
}
