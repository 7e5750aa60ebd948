import type { Place, Related } from '../diagnostics/diagnostic.js';
import { messageOf, Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import { suggest } from '../diagnostics/suggest.js';
import type { Driver } from '../dice/driver.js';
import { DiceError } from '../dice/error.js';
import { asTask, TaskTooLarge } from '../dice/limits.js';
import { DEFAULT_DEPTH, type Depth, depthOf } from '../dice/notation/depth.js';
import { spellRange } from '../dice/range.js';
import type { Played } from '../dice/script.js';
import type { Weighted } from '../dice/weighted.js';
import type { Data } from '../schema/data.js';
import { dig, dotted, type Group, isGroup, leafNames, namesInList, pathOf } from '../schema/data.js';
import { answerFrom, chanceOfTotal, fieldsOf } from './answer.js';
import { creationRules } from './characters/creation.js';
import { answerFor, type Fact, keyOf } from './fact.js';
import type { CharacterSpec, Game, Inputs } from './game.js';
import { bindInputs, type Input, readRange, sampleInputs } from './inputs.js';
import { type Mechanic, mechanicFrom, rivalsOf } from './mechanic.js';
import { namesIn, rangeFormulas, rollData } from './rolls/quotes.js';
import { rollMechanic } from './rolls/roll.js';
import { trialInputs } from './rolls/trial-inputs.js';
import type { RuleSource } from './source.js';
import { WatchedValues } from './values.js';
import { limitWork, MAX_STEPS } from './work.js';

/** What a name refers to: a value, or a mechanic and maybe one of its fields. */
export interface Subject {
  name: string;
  inputs: readonly Input[];
  mechanic?: Mechanic;
  field: string;
}

/** Explosion depths to compare with the default, each with its budget of steps. The first that fits is used. */
const DEEPER = [
  [100, 5e7],
  [2 * DEFAULT_DEPTH, 3e8],
] as const;

/** The resolver: it looks up or computes, by name, every number that a book prints or checks. */
export class Rules {
  readonly game: Game;
  readonly creation?: CharacterSpec;
  readonly mechanics = new Map<string, Mechanic>();
  /** Values, and the characters that passed the creation rules. */
  private data: Group;
  characters: Group = {};
  private readonly formulas = new Map<string, Mechanic>();
  private readonly watched: WatchedValues;
  private readonly uses = new Map<string, Set<string>>();
  private readonly results = new Map<string, Weighted<Data> | Problem>();
  private readonly depths = new Map<string, Depth>();
  private readonly deepest = new Map<string, number>();

  constructor(
    readonly source: RuleSource,
    report: Report,
    /** The language of the book's text. */
    readonly language = 'en',
  ) {
    const { yaml, code } = source;
    this.data = yaml.data.values;
    this.watched = new WatchedValues(yaml.data.values);
    const start = yaml.placeOf([]);
    this.game =
      report.attempt(start, () => code && this.run('', () => ({ ...code.define(this.watched.view) }))) ?? {};
    this.creation = report.attempt(yaml.placeOf(['characters']), () => this.creationRules());
    for (const [name, spec] of Object.entries(this.game.mechanics ?? {})) {
      report.attempt(start, () => this.run(name, () => this.add(mechanicFrom(name, spec))));
    }
    for (const [name, spec] of Object.entries(yaml.data.rolls)) {
      const placeOf = (...path: PropertyKey[]): Place => yaml.placeOf(['rolls', name, ...path]);
      report.attempt(placeOf(), () => {
        const mechanic = rollMechanic(name, spec, this.watched.view, placeOf);
        this.add(mechanic);
        this.data = { ...this.data, [name]: { ...rollData(spec), ...(dig(this.data, [name]) as Group) } };
        for (const formula of rangeFormulas(mechanic, spec, this.watched.view, placeOf()))
          this.formulas.set(formula.name, formula);
        // Gaps and overlaps are faults of the rules, whether or not the text asks about those inputs.
        const tryAll = (): unknown =>
          trialInputs(mechanic.inputs).map((inputs) => this.oddsOf(mechanic, inputs));
        asTask(MAX_STEPS / 2, tryAll, () => 'the rest are tried when the text uses them');
      });
    }
  }

  private creationRules(): CharacterSpec | undefined {
    const { data, placeOf } = this.source.yaml;
    if (!data.characters) return this.game.characters;
    if (this.game.characters) {
      throw new Problem('duplicate-name', 'rules.ts has rules for characters too', {
        hint: 'keep them in one of the two files',
      });
    }
    return creationRules(data.characters, this.watched.view, (...path) => placeOf(['characters', ...path]));
  }

  private add(mechanic: Mechanic): void {
    const { name } = mechanic;
    const value = dig(this.data, [name]);
    if (this.mechanics.has(name) || (value !== undefined && !isGroup(value))) {
      throw new Problem('duplicate-name', `"${name}" is defined twice`, { hint: 'rename one of the two' });
    }
    const hidden = mechanic.outcomes.find((outcome) => dig(value, [outcome]) !== undefined);
    if (hidden) {
      throw new Problem('duplicate-name', `"${name}.${hidden}" is a value and an outcome`, {
        hint: 'rename one',
      });
    }
    this.mechanics.set(name, mechanic);
  }

  /** Runs a book's own code on behalf of `name`. Whatever it throws becomes a Problem at the line that threw. */
  run<T>(name: string, work: () => T): T {
    const uses = this.uses.get(name) ?? new Set();
    this.uses.set(name, uses);
    try {
      return this.watched.noting(uses, work);
    } catch (error) {
      if (error instanceof TaskTooLarge) throw error;
      if (error instanceof DiceError && error.code === 'wrong-dice') {
        throw new Problem(error.code, error.message, {
          hint: error.hint,
          ...this.origins(this.usesOf(name)),
        });
      }
      const coded = !Object.hasOwn(this.source.yaml.data.rolls, name) && !name.startsWith('dice(');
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

  usesOf(name: string): string[] {
    const read = this.uses.get(name);
    // If the code read its values only while loading, all of those count as used.
    return [...(read?.size ? read : (this.uses.get('') ?? []))];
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

  addCharacters(characters: Group): void {
    this.characters = characters;
    this.data = { ...this.data, characters };
  }

  knows(first: string): boolean {
    return this.mechanics.has(first) || Object.hasOwn(this.data, first);
  }

  subject(name: string): Subject {
    const formula = this.formulas.get(name);
    if (formula) return { name, inputs: formula.inputs, mechanic: formula, field: '' };
    const [first = '', ...rest] = pathOf(name);
    const mechanic = this.mechanics.get(first);
    const value = name === '' ? undefined : dig(this.data, pathOf(name));
    if (value !== undefined && !(mechanic && name === first)) return { name, inputs: [], field: '' };
    if (mechanic) return { name, inputs: mechanic.inputs, mechanic, field: rest.join('.') };
    throw this.unknown(name);
  }

  /** Dice notation as a subject. `offered` are the attributes beside it, which `@names` may refer to. */
  diceSubject(dice: string, offered: readonly string[]): Subject {
    const name = `dice(${dice.replace(/\s/g, '')})`;
    const used = offered.filter((input) => namesIn(dice).includes(input));
    const inputs = Object.fromEntries(used.map((input) => [input, '-1000000+']));
    const mechanic = rollMechanic(
      name,
      { dice, inputs, cases: [], labels: {} },
      this.watched.view,
      () => undefined,
    );
    return { name, inputs: mechanic.inputs, mechanic, field: '' };
  }

  private unknown(name: string): Problem {
    const names = [...this.names().map((known) => known.name), ...this.mechanics.keys()];
    const family = names.filter((known) => pathOf(known)[0] === pathOf(name)[0]);
    const likely = namesInList(this.data, name) ?? (family.length > 0 ? family : names);
    const hint = suggest(name, likely, 'add it to rules.yaml');
    return new Problem('unknown-name', `the rules have nothing called "${name}"`, {
      hint,
      cause: `"${name}" is unknown`,
    });
  }

  /** `total` among the inputs asks for the chance that the number falls in that range. */
  fact(of: string | Subject, given: Inputs = {}): Fact {
    const subject = typeof of === 'string' ? this.subject(of) : of;
    const fact = this.factAt(subject, given, DEFAULT_DEPTH);
    const { mechanic } = subject;
    if (!mechanic || fact.kind === 'data' || !this.depthFor(mechanic, DEFAULT_DEPTH).used) return fact;
    const { total: _, ...rest } = fact.inputs;
    const inputs = mechanic.inputs.some(({ name }) => name === 'total') ? fact.inputs : rest;
    return { ...fact, deeper: () => this.factAt(subject, given, this.deepestFor(mechanic, inputs)) };
  }

  private deepestFor(mechanic: Mechanic, inputs: Inputs): number {
    const key = keyOf({ name: mechanic.name, inputs });
    const works = ([depth, allowance]: (typeof DEEPER)[number]): boolean =>
      asTask(
        allowance,
        () => !(this.resultsOf(mechanic, inputs, depth) instanceof Problem),
        () => false,
      );
    if (!this.deepest.has(key)) this.deepest.set(key, DEEPER.find(works)?.[0] ?? DEFAULT_DEPTH + 1);
    return this.deepest.get(key) as number;
  }

  private depthFor({ name }: Mechanic, most: number): Depth {
    const key = `${name} ${most}`;
    if (!this.depths.has(key)) this.depths.set(key, depthOf(most));
    return this.depths.get(key) as Depth;
  }

  private factAt(subject: Subject, given: Inputs, depth: number): Fact {
    const { total, ...rest } = given;
    if (total === undefined || subject.inputs.some(({ name }) => name === 'total'))
      return this.plainFact(subject, given, depth);
    const range = readRange(String(total));
    const fact = this.plainFact(subject, rest, depth);
    const inputs = { ...fact.inputs, total: spellRange(range) };
    return { name: fact.name, uses: fact.uses, inputs, ...chanceOfTotal(fact.name, fact, range) };
  }

  private plainFact(
    { name, mechanic, field, inputs: declared }: Subject,
    given: Inputs,
    depth: number,
  ): Fact {
    const inputs = bindInputs(mechanic?.name ?? name, declared, given);
    if (!mechanic)
      return {
        name,
        inputs,
        uses: this.valuesUnder(name),
        ...answerFor(dig(this.data, pathOf(name)) as Data),
      };
    const results = this.oddsOf(mechanic, inputs, depth);
    const answer =
      answerFrom(mechanic, results, field) ??
      (field === '' ? answerFrom(mechanic, results, 'total') : undefined);
    const rivals =
      field === 'outcome' && answer?.kind === 'data' ? rivalsOf(mechanic, answer.value) : undefined;
    if (answer)
      return {
        name,
        inputs,
        uses: this.usesOf(mechanic.name),
        style: mechanic.formats[field],
        rivals,
        ...answer,
      };
    if (field !== '') throw this.unknown(name);
    const names = [...mechanic.outcomes, ...fieldsOf(results)].map((part) => dotted(name, part));
    throw new Problem('not-one-value', `${name} has several results, so name one`, {
      hint: `use one of: ${names.join(', ')}`,
    });
  }

  private valuesUnder(name: string): string[] {
    return leafNames(this.source.yaml.data.values).filter(
      (leaf) => `${leaf}.`.startsWith(`${name}.`) || name.startsWith(`${leaf}.`),
    );
  }

  /** The exact odds of every result of a mechanic. */
  oddsOf(mechanic: Mechanic, inputs: Inputs, depth = DEFAULT_DEPTH): Weighted<Data> {
    const results = this.resultsOf(mechanic, inputs, depth);
    if (results instanceof Problem) throw results;
    return results;
  }

  /** Caches errors as well as results, since reaching a limit takes time. */
  private resultsOf(mechanic: Mechanic, inputs: Inputs, depth: number): Weighted<Data> | Problem {
    const { name } = mechanic;
    const key = `${depth} ${keyOf({ name, inputs })}`;
    let results = this.results.get(key);
    try {
      results ??= limitWork('mechanic', () =>
        this.run(name, () => mechanic.odds(inputs, this.depthFor(mechanic, depth))),
      );
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      results = error;
    }
    this.results.set(key, results);
    return results;
  }

  /** Plays once. `how` is the driver's entry point: a replay or a random roll. */
  play(
    mechanic: Mechanic,
    inputs: Inputs,
    how: (play: (driver: Driver) => Data) => Played<Data>,
  ): Played<Data> {
    return this.run(mechanic.name, () => how((driver) => mechanic.play(inputs, driver)));
  }

  /** Every name that gives a fact. */
  names(): Subject[] {
    const values = Object.keys(this.data).length > 0 ? leafNames(this.data) : [];
    const fields = [...this.mechanics.values()].flatMap((mechanic) =>
      [...mechanic.outcomes, ...this.sampleFields(mechanic)].map((field) => dotted(mechanic.name, field)),
    );
    return [...values, ...fields].map((name) => this.subject(name));
  }

  private sampleFields(mechanic: Mechanic): string[] {
    try {
      return fieldsOf(this.oddsOf(mechanic, sampleInputs(mechanic.inputs)));
    } catch {
      // The fault is reported where the book uses the mechanic.
      return [''];
    }
  }
}
