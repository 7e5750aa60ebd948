// Checks a character that is not finished. Each field that is still unknown is tried at many values, and only
// what comes out the same every time is kept. So rules written for whole characters also serve while one is typed.
import type { Range } from '../../dice/range.js';
import { type Choice, type Data, type Group, isGroup, isList } from '../../schema/data.js';
import { checkData } from '../coded.js';
import type { CharacterSpec, FieldSpec, FieldSpecs, InputSpec } from '../game.js';
import { type Input, readInput, valueFor } from '../inputs.js';
import { type FieldPath, isBlank, itemSpec, keyOf, partSpecs, valueAt } from './paths.js';

export interface Creation extends CharacterSpec<Group> {
  /** Fields that the rules read, though they do not say what these may hold. */
  undeclared: readonly string[];
  /** A file may have no fields but those declared. */
  isStrict: boolean;
}

export type Fault = { path: FieldPath } & (
  | { kind: 'missing' }
  /** With no `input`, it is a list or a group where that does not belong, or the reverse. */
  | { kind: 'invalid'; value: Data; input?: Input }
  | { kind: 'rule'; rule: string; message: string }
  /** The player has written over what the rules give. */
  | { kind: 'changed'; value: Data; given: Data }
  | { kind: 'failed'; error: unknown }
);

export interface Review {
  /** The character as far as the rules can tell: its declared fields, their defaults, and what is derived. */
  given: Group;
  faults: Fault[];
}

const TRIALS = 16;
/** How many values of a range with an open end are tried. */
const OPEN_SPAN = 12;

export const isText = (spec: FieldSpec | undefined): boolean =>
  spec === 'text' || (typeof spec === 'object' && 'text' in spec);

/** What a field takes, if that is a range or a choice. */
export const inputFor = (spec: FieldSpec | undefined): Input | undefined =>
  spec === undefined || isText(spec) || itemSpec(spec) || partSpecs(spec)
    ? undefined
    : readInput('', spec as InputSpec);

export function accepted(input: Input, value: Data): Choice | undefined {
  try {
    return typeof value === 'object' ? undefined : valueFor(input, value);
  } catch {
    return undefined;
  }
}

const lowEnd = ({ min, max }: Range): number =>
  Number.isFinite(min) ? min : Number.isFinite(max) ? max - OPEN_SPAN + 1 : 0;

/** Reads a character once, with this trial's stand-in for each field that is missing or wrong. */
class Trial {
  readonly faults: Fault[] = [];
  private state: number;

  constructor(private readonly number: number) {
    this.state = number * 7_919 + 1;
  }

  /** The first trial takes every lowest value, the second every highest, and the rest mix them. */
  private pick(count: number): number {
    this.state = (this.state * 48_271) % 2_147_483_647;
    return [0, count - 1][this.number] ?? (this.faults.length === 1 ? this.number : this.state) % count;
  }

  private standIn(fault: Fault, input?: Input): Choice {
    this.faults.push(fault);
    if (!input) return this.number + 1;
    if ('choices' in input) return input.choices[this.pick(input.choices.length)] as Choice;
    const count = input.range.max - input.range.min + 1;
    return lowEnd(input.range) + this.pick(Number.isFinite(count) ? count : OPEN_SPAN);
  }

  private read(spec: FieldSpec, value: Data | undefined, path: FieldPath): Data {
    const [item, parts, input] = [itemSpec(spec), partSpecs(spec), inputFor(spec)];
    const fault: Fault = isBlank(value)
      ? { kind: 'missing', path }
      : { kind: 'invalid', path, value: value as Data, input };
    if (item || parts) {
      if (fault.kind === 'invalid' && !(item ? isList(value) : isGroup(value))) this.faults.push(fault);
      if (parts) return this.group(parts, isGroup(value) ? value : {}, path);
      return (isList(value) ? value : []).map((one, index) =>
        this.read(item as FieldSpec, one, [...path, `${index + 1}`]),
      );
    }
    if (input)
      return (isBlank(value) ? input.default : accepted(input, value as Data)) ?? this.standIn(fault, input);
    if (isBlank(value) && spec !== 'text') return (spec as { default?: string }).default ?? '';
    return `${isBlank(value) || typeof value === 'object' || typeof value === 'boolean' ? this.standIn(fault) : value}`;
  }

  private group(specs: FieldSpecs, group: Group, path: FieldPath): Group {
    return Object.fromEntries(
      Object.entries(specs).map(([key, spec]) => [
        key,
        this.read(spec, valueAt(group, [key]), [...path, key]),
      ]),
    );
  }

  character({ fields, undeclared }: Creation, typed: Group): Group {
    const others = undeclared.map((name) => {
      const value = valueAt(typed, [name]);
      return [name, isBlank(value) ? this.standIn({ kind: 'missing', path: [name] }) : value];
    });
    return { ...this.group(fields, typed, []), ...Object.fromEntries(others) };
  }
}

/** The part that all the trials have in common. */
function agreed(all: readonly (Data | undefined)[]): Data | undefined {
  const [first] = all;
  if (all.every((one) => JSON.stringify(one) === JSON.stringify(first))) return first;
  if (isGroup(first) && all.every(isGroup))
    return Object.fromEntries(
      Object.keys(first).flatMap((key) => {
        const part = agreed(all.map((one) => one[key]));
        return part === undefined ? [] : [[key, part]];
      }),
    );
  const isAlike = (one: Data | undefined): one is readonly Data[] =>
    isList(one) && one.length === (first as Data[]).length && one.every(isGroup);
  return isList(first) && all.every(isAlike)
    ? first.map((_, index) => agreed(all.map((one) => one[index])) as Data)
    : undefined;
}

function judge(creation: Creation, character: Group): Review {
  const faults: Fault[] = [];
  // The player's other characters are no party, so rules about a whole party find nobody else.
  creation.check?.(
    character,
    (rule, message, path = []) => {
      const spelt = path.map((key) => (typeof key === 'number' ? `${key + 1}` : key));
      faults.push({ kind: 'rule', rule, message, path: spelt });
    },
    [],
  );
  const derived = creation.derive?.(character) ?? {};
  checkData('', derived);
  return { given: { ...character, ...derived }, faults };
}

/** The declared lists of `typed` must have no gaps. */
export function review(creation: Creation, typed: Group): Review {
  const first = new Trial(0);
  const characters = [first.character(creation, typed)];
  while (first.faults.length > 0 && characters.length < TRIALS)
    characters.push(new Trial(characters.length).character(creation, typed));
  const errors: unknown[] = [];
  // Where little is unknown, many trials are the same character.
  const judged = new Map<string, Review>();
  const reviews = characters.flatMap((character) => {
    const key = JSON.stringify(character);
    try {
      if (!judged.has(key)) judged.set(key, judge(creation, structuredClone(character)));
      return judged.get(key) as Review;
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  // The rules may fail on a stand-in, but then a few trials that agree prove little.
  if (errors.length >= reviews.length) {
    const failed: Fault[] = reviews.length > 0 ? [] : [{ kind: 'failed', path: [], error: errors[0] }];
    return { given: agreed(characters) as Group, faults: [...first.faults, ...failed] };
  }
  const unknown = new Set(first.faults.map(({ path }) => keyOf(path)));
  const spelt = reviews.map(({ faults }) => new Set(faults.map((fault) => JSON.stringify(fault))));
  const broken = (reviews[0] as Review).faults.filter(
    (fault) => !unknown.has(keyOf(fault.path)) && spelt.every((faults) => faults.has(JSON.stringify(fault))),
  );
  return { given: agreed(reviews.map(({ given }) => given)) as Group, faults: [...first.faults, ...broken] };
}
