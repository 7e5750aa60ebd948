import type { Related } from '../diagnostics/diagnostic.js';
import { messageOf, Problem } from '../diagnostics/problem.js';
import { DiceError } from '../dice/error.js';
import { asTask, meteredApart, TaskTooLarge } from '../dice/limits.js';
import { DEFAULT_DEPTH, type Depth, depthOf } from '../dice/notation/depth.js';
import type { Callee } from '../dice/notation/syntax.js';
import { pathOf } from '../schema/data.js';
import { Calls, calleeFor } from './expressions/calls.js';
import { keyOf } from './fact.js';
import type { Inputs } from './game.js';
import type { FieldOdds, Mechanic, Results } from './mechanic.js';
import { isInYaml, type RuleSource } from './source.js';
import { WatchedValues } from './values.js';
import { limitWork } from './work.js';

/** Explosion depths to compare with the default, each with its budget of steps. The first that fits is used. */
const DEEPER = [
  [100, 5e7],
  [2 * DEFAULT_DEPTH, 3e8],
] as const;

/** Runs mechanics, keeps their results, and notes which values and other mechanics each one uses. */
export class Engine {
  readonly watched: WatchedValues;
  private readonly uses = new Map<string, Set<string>>();
  private readonly calls = new Calls();
  private readonly results = new Map<string, Results | Problem>();
  private readonly depths = new Map<string, Depth>();
  private readonly deepest = new Map<string, number>();

  constructor(private readonly source: RuleSource) {
    this.watched = new WatchedValues(source.yaml.data.values);
  }

  /** Runs a book's own code on behalf of `name`. Whatever it throws becomes a Problem at the line that threw. */
  run<T>(name: string, work: () => T): T {
    const uses = this.uses.get(name) ?? new Set();
    this.uses.set(name, uses);
    try {
      return this.watched.noting(uses, work);
    } catch (error) {
      if (error instanceof TaskTooLarge) throw error;
      if (error instanceof DiceError && error.code === 'wrong-dice')
        throw new Problem(error.code, error.message, {
          hint: error.hint,
          ...this.origins(this.usesOf(name)),
        });
      const coded =
        !isInYaml(this.source.yaml.data, pathOf(name)[0] ?? '') && !/^(dice|where|derive)\(/.test(name);
      const place = coded ? this.source.code?.placeOf(error, name) : undefined;
      if (error instanceof Problem) throw new Problem(error.code, error.message, { place, ...error.details });
      if (error instanceof DiceError)
        throw new Problem(error.code, error.message, { place, hint: error.hint });
      const hint = 'fix this line of the rules code';
      throw new Problem('rules-exception', `${name || 'rules.ts'} failed: ${messageOf(error)}`, {
        place,
        hint,
      });
    }
  }

  /** The values that `name` has read, itself or through what it calls. */
  usesOf(name: string): string[] {
    const read = [...this.calls.reachedFrom(name).keys()].flatMap((user) => {
      const own = this.uses.get(user);
      // If the code read its values only while loading, all of those count as used.
      return [...(own?.size ? own : (this.uses.get('') ?? []))];
    });
    return [...new Set(read)];
  }

  /** The positions in rules.yaml of the values behind a wrong number. */
  origins(uses: readonly string[]): { related: Related[] } {
    const { placeOf } = this.source.yaml;
    return {
      related: uses.map((name) => ({
        ...placeOf(['values', ...pathOf(name)]),
        message: `${name} is set here`,
      })),
    };
  }

  /** `mechanic`, as an expression of `caller` sees it. */
  callee(caller: string, mechanic: Mechanic, depth = DEFAULT_DEPTH): Callee {
    this.calls.add(caller, mechanic.name);
    return calleeFor(mechanic, {
      results: (inputs) => this.resultsOf(mechanic, inputs, depth),
      play: (inputs, driver) => this.run(mechanic.name, () => mechanic.play(inputs, driver)),
    });
  }

  /** Errors are kept as well as results, since reaching a limit takes time. */
  resultsOf(mechanic: Mechanic, inputs: Inputs, depth = DEFAULT_DEPTH): Results {
    const { name } = mechanic;
    const once = <T>(kept: Map<string, T | Problem>, key: string, work: () => T): T => {
      try {
        if (!kept.has(key))
          kept.set(
            key,
            limitWork('mechanic', () => this.run(name, () => meteredApart(work))),
          );
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        kept.set(key, error);
      }
      const found = kept.get(key);
      if (found instanceof Problem) throw found;
      return found as T;
    };
    return once(this.results, `${depth} ${keyOf({ name, inputs })}`, (): Results => {
      const results = mechanic.odds(inputs, this.depthFor(name, depth));
      const fields = new Map<string, FieldOdds | undefined | Problem>();
      const oddsOf = (field: string): FieldOdds | undefined =>
        once(fields, field, () => results.oddsOf(field));
      return { fields: results.fields, isFixed: results.isFixed, warnings: results.warnings, oddsOf };
    });
  }

  private depthFor(name: string, most: number): Depth {
    const key = `${name} ${most}`;
    if (!this.depths.has(key)) this.depths.set(key, depthOf(most));
    return this.depths.get(key) as Depth;
  }

  /** Whether it, or anything that it calls, has met an explosion that gives no depth. */
  usesDefaultDepth({ name }: Mechanic): boolean {
    return [...this.calls.reachedFrom(name).keys()].some((user) => this.depthFor(user, DEFAULT_DEPTH).used);
  }

  /** The greatest depth at which `work` is not too large. `key` names the work. */
  deepestFor(key: string, work: (depth: number) => unknown): number {
    const fits = ([depth, allowance]: (typeof DEEPER)[number]): boolean => {
      try {
        return asTask(
          allowance,
          () => work(depth) !== undefined,
          () => false,
        );
      } catch (error) {
        if (error instanceof Problem) return false;
        throw error;
      }
    };
    if (!this.deepest.has(key)) this.deepest.set(key, DEEPER.find(fits)?.[0] ?? DEFAULT_DEPTH + 1);
    return this.deepest.get(key) as number;
  }
}
