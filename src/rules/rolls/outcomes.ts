import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { type Lookup, NAME, parseDice } from '../../dice/notation/parse.js';
import type { Rolled } from '../../dice/notation/roll.js';
import { setSizes } from '../../dice/pools/sets.js';
import { inRange, parseRange, plainDashes, RANGE_HINT, type Range, spellRange } from '../../dice/range.js';
import type { OutcomeSpec } from './schema.js';

const END = `(?:[+-]?\\d+|${NAME.source}|\\(.*?\\))`;
const RANGE_WITH_NAMES = new RegExp(`^(${END})\\s*(?:([+-])|(?:\\.\\.|-)\\s*(${END}))?$`, 'u');

/** A range whose ends may be `@names` or arithmetic in brackets. It may come out empty. */
export function rangeOf(typed: string, lookup: Lookup, place: Place): Range {
  const plain = parseRange(typed);
  if (plain) return plain;
  const [, first, open, last = first] =
    (/[@(]/.test(typed) && RANGE_WITH_NAMES.exec(plainDashes(typed).trim())) || [];
  const [min, max] = [first, last].map((end) => (end === undefined ? undefined : parseDice(end, lookup)));
  if (min?.kind === 'number' && max?.kind === 'number') {
    return { min: open === '-' ? -Infinity : min.value, max: open === '+' ? Infinity : max.value };
  }
  throw new Problem('bad-range', `"${typed}" is not a range`, {
    place,
    hint: `${RANGE_HINT}; or as "@skill-", or with arithmetic in brackets, as "1-(floor(@skill/5))"`,
  });
}

/** Names the outcome of a roll. One that looks at faces comes before one that looks at the total alone. */
export class Outcomes {
  private readonly byFaces: { name: string; matches(rolled: Rolled): boolean }[] = [];
  private readonly byTotal: { name: string; range: Range }[] = [];
  private readonly otherwise: string[] = [];

  /** `where` says for which inputs, as in " at stat=1". */
  constructor(
    specs: Record<string, OutcomeSpec>,
    lookup: Lookup,
    private readonly placeOf: (outcome?: string) => Place,
    private readonly where: string,
  ) {
    for (const [name, spec] of Object.entries(specs)) {
      const read = (typed: string | undefined): Range | undefined =>
        typed === undefined ? undefined : rangeOf(typed, lookup, placeOf(name));
      if (typeof spec !== 'string') this.byFaces.push({ name, matches: faceTest(spec, read) });
      else if (/^otherwise$/i.test(spec.trim())) this.otherwise.push(name);
      else this.addRange(name, read(spec) as Range);
    }
    this.refuseOverlap(this.otherwise, 'everything else');
  }

  get needFaces(): boolean {
    return this.byFaces.length > 0;
  }

  private addRange(name: string, range: Range): void {
    for (const other of this.byTotal) {
      const shared = { min: Math.max(range.min, other.range.min), max: Math.min(range.max, other.range.max) };
      if (shared.min <= shared.max) this.refuseOverlap([other.name, name], spellRange(shared));
    }
    this.byTotal.push({ name, range });
  }

  private refuseOverlap([first, second]: string[], what: string): void {
    if (second === undefined) return;
    throw new Problem('outcomes-overlap', `${first} and ${second} both take ${what}${this.where}`, {
      place: this.placeOf(second),
      hint: 'each roll must have exactly one outcome: narrow one of them',
    });
  }

  of(rolled: Rolled): string {
    const special = this.byFaces.filter(({ matches }) => matches(rolled)).map(({ name }) => name);
    if (special.length > 1) this.refuseOverlap(special, `the dice ${rolled.dice.join(' ')}`);
    const outcome =
      special[0] ?? this.byTotal.find(({ range }) => inRange(rolled.total, range))?.name ?? this.otherwise[0];
    if (outcome !== undefined) return outcome;
    throw new Problem('outcomes-gap', `no outcome covers a total of ${rolled.total}${this.where}`, {
      place: this.placeOf(),
      hint: 'widen a range (6- is six or less, 10+ is ten or more), or make one outcome "otherwise"',
    });
  }
}

function faceTest(
  spec: Exclude<OutcomeSpec, string>,
  read: (typed?: string) => Range | undefined,
): (rolled: Rolled) => boolean {
  const [face, count, matching, total] = [spec.face, spec.count, spec.matching, spec.total].map((typed) =>
    read(typed),
  );
  return (rolled) => {
    const faces = spec.kept ? rolled.kept : rolled.dice;
    if (face && !inRange(faces.filter((shown) => inRange(shown, face)).length, count as Range)) return false;
    return (
      (!matching || inRange(setSizes(faces)[0] ?? 0, matching)) && (!total || inRange(rolled.total, total))
    );
  };
}
