import { type Data, type Group, isGroup, isList } from '../../schema/data.js';
import type { FieldSpec } from '../game.js';
import {
  asWritten,
  type FieldPath,
  IN_PLAY,
  isBlank,
  itemSpec,
  keyLike,
  leavesOf,
  locate,
  partSpecs,
  specBelow,
  unmarked,
  valueAt,
  wholeOf,
  withValue,
} from './paths.js';
import { accepted, type Creation, type Fault, inputFor, review } from './review.js';

export const NO_RULES: Creation = { fields: {}, undeclared: [], isStrict: false };

const spelt = (data: Data | undefined): string =>
  JSON.stringify(typeof data === 'object' ? data : `${unmarked(data)}`);

export const isSame = (a: Data | undefined, b: Data | undefined): boolean => spelt(a) === spelt(b);

/** Declared fields as the rules spell them, and their lists with no gaps. The rest is left as it is. */
function tidied(data: Data, spec: FieldSpec | undefined): Data {
  const [item, parts, input] = [itemSpec(spec), partSpecs(spec), inputFor(spec)];
  if (item && isList(data)) return data.filter((one) => !isBlank(one)).map((one) => tidied(one, item));
  if (!parts || !isGroup(data)) return asWritten(input && accepted(input, data), data) ?? data;
  const entries = Object.entries(data).flatMap(([typed, part]) => {
    const declared = keyLike(typed, Object.keys(parts));
    const key = declared === undefined || Object.hasOwn(data, declared) ? typed : declared;
    return isBlank(part) ? [] : [[key, tidied(part, parts[key] && specBelow(spec, key))]];
  });
  return Object.fromEntries(entries);
}

/** A player may skip a row, which the rules never see. Gives a path as the other side counts, if it has one. */
function renumbered(
  [key, ...rest]: FieldPath,
  data: Data | undefined,
  spec: FieldSpec | undefined,
  to: 'rules' | 'sheet',
): FieldPath | undefined {
  if (key === undefined) return [];
  let other = key;
  if (itemSpec(spec) && isList(data) && /^\d+$/.test(key)) {
    const rows = data.flatMap((item, index) => (isBlank(item) ? [] : index + 1));
    const [row, gaps] = [Number(key), data.length - rows.length];
    const own = to === 'sheet' ? (rows[row - 1] ?? row + gaps) : rows.indexOf(row) + 1;
    if (own === 0 && row <= data.length) return undefined;
    other = `${own || row - gaps}`;
  }
  const below = renumbered(rest, valueAt(data, [to === 'sheet' ? other : key]), specBelow(spec, key), to);
  return below && [other, ...below];
}

/** A character as a player has it so far, with what the creation rules make of that. It never changes. */
export class Draft {
  readonly faults: readonly Fault[];
  private readonly spec: FieldSpec;
  private readonly given: Group;

  constructor(
    /** Only what the player has entered, so that derived fields follow a change of the rules. */
    readonly typed: Group,
    readonly creation: Creation,
  ) {
    this.spec = { group: creation.fields };
    const { given, faults } = review(creation, tidied(typed, this.spec) as Group);
    this.given = given;
    const changed = leavesOf(typed).flatMap(([path, value]): Fault[] => {
      const derived = this.derivedAt(path);
      return derived === undefined || isSame(derived, value)
        ? []
        : [{ kind: 'changed', path, value, given: derived }];
    });
    this.faults = [
      ...faults.map((fault) => ({ ...fault, path: renumbered(fault.path, typed, this.spec, 'sheet') ?? [] })),
      ...changed,
    ];
  }

  static fromFile(file: Group, creation: Creation): Draft {
    return new Draft(wholeOf(file), creation);
  }

  specAt(path: FieldPath): FieldSpec | undefined {
    return path.reduce(specBelow, this.spec);
  }

  /** Whether the rules take this from the player. */
  isRead(path: FieldPath): boolean {
    return this.specAt(path) !== undefined || keyLike(path[0] ?? '', this.creation.undeclared) !== undefined;
  }

  /** What the rules put there: a default, a derived value, or the player's own as they read it. */
  givenAt(path: FieldPath): Data | undefined {
    const own = renumbered(locate(this.typed, path), this.typed, this.spec, 'rules');
    const value = own && valueAt(this.given, own);
    return isBlank(value) ? undefined : value;
  }

  derivedAt(path: FieldPath): Data | undefined {
    return this.isRead(path) ? undefined : this.givenAt(path);
  }

  typedAt(path: FieldPath): Data | undefined {
    const value = valueAt(this.typed, path);
    return isBlank(value) ? undefined : value;
  }

  /** What the sheet prints. */
  shownAt(path: FieldPath): Data | undefined {
    return this.isRead(path)
      ? (asWritten(this.givenAt(path), this.typedAt(path)) ?? this.typedAt(path))
      : (this.typedAt(path) ?? this.givenAt(path));
  }

  /** A value that the rules give anyway is not kept, so that it goes on following them. */
  with(path: FieldPath, value: Data | undefined): Draft {
    const isKept = !isBlank(value) && !isSame(value, this.derivedAt(path));
    return new Draft(withValue(this.typed, path, isKept ? value : undefined) as Group, this.creation);
  }

  /** As `handouts/characters/` takes it. What the rules would replace or refuse goes under `in-play`. */
  toFile(): Group {
    const tidy = new Draft(tidied(this.typed, this.spec) as Group, this.creation);
    const split = (data: Data, path: FieldPath): [made?: Data, inPlay?: Data] => {
      const spec = tidy.specAt(path);
      if (!tidy.isRead(path) && (this.creation.isStrict || tidy.givenAt(path) !== undefined))
        return [undefined, data];
      if (!(itemSpec(spec) ? isList(data) : partSpecs(spec) && isGroup(data))) return [data];
      const parts = Object.entries(data).map(([index, part]) => {
        const key = isList(data) ? `${Number(index) + 1}` : index;
        return { key, halves: split(part, [...path, key]) };
      });
      const half = (side: number): Group =>
        Object.fromEntries(
          parts.flatMap(({ key, halves }) => (halves[side] === undefined ? [] : [[key, halves[side]]])),
        );
      return [isList(data) ? Object.values(half(0)) : half(0), isBlank(half(1)) ? undefined : half(1)];
    };
    const [made, inPlay] = split(tidy.typed, []);
    return { ...(made as Group), ...(inPlay && { [IN_PLAY]: inPlay }) };
  }
}
