import type { Place } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import { suggest } from '../diagnostics/suggest.js';
import type { Driver } from '../dice/driver.js';
import { DEFAULT_DEPTH } from '../dice/notation/depth.js';
import { spellRange } from '../dice/range.js';
import type { Played } from '../dice/script.js';
import type { Data } from '../schema/data.js';
import {
  dig,
  dotted,
  type Group,
  isGroup,
  leafNames,
  namesInList,
  pathInto,
  pathOf,
} from '../schema/data.js';
import { answerFrom, chanceOfTotal } from './answer.js';
import { creationQuotes, creationRules } from './characters/creation.js';
import { mechanicFrom } from './coded.js';
import { leftOut } from './collections/fields.js';
import { valuesWithout } from './collections/without.js';
import { Engine } from './engine.js';
import type { Path, Setting } from './expressions/scope.js';
import { answerFor, type Fact, keyOf } from './fact.js';
import type { CharacterSpec, Game, Inputs } from './game.js';
import { bindInputs, type Input, readRange, sampleInputs } from './inputs.js';
import { type Mechanic, type Results, rivalsOf } from './mechanic.js';
import { formulaMechanic } from './rolls/formula.js';
import { processMechanic } from './rolls/process.js';
import { namesIn, rangeFormulas, rollData } from './rolls/quotes.js';
import { rollMechanic } from './rolls/roll.js';
import { RollTable } from './rolls/roll-table.js';
import { tableMechanic } from './rolls/table.js';
import { tryMechanic } from './rolls/trials.js';
import { leavesOut, MECHANIC_PARTS, type RuleSource } from './source.js';

/** What a name refers to: a value, or a mechanic and maybe one of its fields. */
export interface Subject {
  name: string;
  inputs: readonly Input[];
  mechanic?: Mechanic;
  field: string;
}

export interface Origin {
  place: Place;
  /** Its file, from the book's folder. */
  path: string;
  isMarkdown: boolean;
  /** It is the rest of a file, so that its lines are those of the file. */
  isFile: boolean;
}

/** The resolver: it looks up or computes, by name, every number that a book prints or checks. */
export class Rules {
  readonly game: Game;
  readonly creation?: CharacterSpec;
  readonly mechanics = new Map<string, Mechanic>();
  /** The values that this edition may print. */
  readonly values: Group;
  /** Those values, and the characters that passed the creation rules. */
  private data: Group;
  characters: Group = {};
  /** The characters that this edition leaves out. */
  absent?: readonly string[];
  /** Rules that the text may quote, where those must be worked out. */
  private readonly quotes = new Map<string, Mechanic>();
  readonly engine: Engine;

  constructor(
    readonly source: RuleSource,
    report: Report,
    /** The language of the book's text. */
    readonly language = 'en',
    /** Whether each mechanic is tried at once. Rules that only serve to derive fields are not. */
    private readonly tries = true,
  ) {
    const { yaml, code } = source;
    this.values = valuesWithout(yaml.data.values, source.without?.map(({ name }) => name) ?? []);
    this.data = this.values;
    this.engine = new Engine(source);
    const { engine } = this;
    const start = yaml.placeOf([]);
    this.game =
      report.attempt(start, () => code && engine.run('', () => ({ ...code.define(engine.watched.view) }))) ??
      {};
    for (const [name, spec] of Object.entries(this.game.mechanics ?? {}))
      report.attempt(start, () => engine.run(name, () => this.add(mechanicFrom(name, spec))));
    this.addFromYaml(report);
    this.creation = report.attempt(yaml.placeOf(['characters']), () => this.creationRules());
  }

  private addFromYaml(report: Report): void {
    const { data, placeOf } = this.source.yaml;
    const each = <Spec>(
      part: (typeof MECHANIC_PARTS)[number],
      specs: Record<string, Spec> = {},
      visit: (name: string, spec: Spec, setting: Setting) => void,
    ): void => {
      for (const [name, spec] of Object.entries(specs))
        report.attempt(placeOf([part, name]), () => visit(name, spec, this.settingFor(name, [part, name])));
    };
    const quote = (name: string, quoted: Group): void => {
      this.data = { ...this.data, [name]: { ...quoted, ...(dig(this.data, [name]) as Group) } };
    };
    each('rolls', data.rolls, (name, spec, setting) => {
      const mechanic = rollMechanic(name, spec, setting);
      this.add(mechanic);
      quote(name, rollData(spec));
      for (const formula of rangeFormulas(mechanic, spec, setting)) this.quotes.set(formula.name, formula);
    });
    each('formulas', data.formulas, (name, spec, setting) => this.add(formulaMechanic(name, spec, setting)));
    each('processes', data.processes, (name, spec, setting) =>
      this.add(processMechanic(name, spec, setting)),
    );
    const tables = new Map<string, RollTable>();
    each('tables', data.tables, (name, spec, setting) =>
      tables.set(name, new RollTable(name, spec, setting, Object.keys(data.tables ?? {}))),
    );
    // A mechanic that could not be read would be reported again as unknown by each one that names it.
    if (report.failed) return;
    each('tables', Object.fromEntries(tables), (name, table) => {
      const leadsTo = table.rows.flatMap((row) => ('table' in row ? row.table : []));
      this.add({ ...tableMechanic(table, tables), leadsTo });
      quote(name, table.data);
    });
    for (const part of this.tries ? MECHANIC_PARTS : []) {
      each<unknown>(part, data[part], (name) => {
        const mechanic = this.mechanics.get(name);
        if (mechanic) tryMechanic(mechanic, (inputs) => this.resultsOf(mechanic, inputs), report);
      });
    }
  }

  /** `path` leads to the mechanic in rules.yaml, if it is there. */
  settingFor(caller: string, path?: Path): Setting {
    const { engine, mechanics, source } = this;
    return {
      values: engine.watched.view,
      placeOf: (...rest) => path && source.yaml.placeOf([...path, ...rest]),
      callees: (depth) => ({
        names: () => [...mechanics.keys()],
        named: (name) => engine.callee(caller, mechanics.get(name) as Mechanic, depth?.most),
      }),
    };
  }

  private creationRules(): CharacterSpec | undefined {
    const { characters } = this.source.yaml.data;
    if (!characters) return this.game.characters;
    if (this.game.characters) {
      throw new Problem('duplicate-name', 'rules.ts has rules for characters too', {
        hint: 'keep them in one of the two files',
      });
    }
    const setting = this.settingFor('characters', ['characters']);
    for (const quote of creationQuotes(characters, setting)) this.quotes.set(quote.name, quote);
    return creationRules(characters, setting, this.language);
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

  addCharacters(characters: Group): void {
    this.characters = characters;
    this.data = { ...this.data, characters };
  }

  knows(first: string): boolean {
    return this.mechanics.has(first) || Object.hasOwn(this.data, first);
  }

  leavesOut(name: string): boolean {
    const [first, id = ''] = pathOf(name);
    return leavesOut(this.source, name) || (first === 'characters' && this.absent?.includes(id) === true);
  }

  subject(name: string): Subject {
    const path = pathOf(name);
    if (
      this.leavesOut(name) ||
      (dig(this.source.yaml.data.values, path) !== undefined && dig(this.values, path) === undefined)
    ) {
      throw leftOut(name);
    }
    const formula = this.quotes.get(name);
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
    const mechanic = rollMechanic(name, { dice, inputs, cases: [], labels: {} }, this.settingFor(name));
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
    const at = (depth: number): Fact => ({ ...this.factAt(subject, given, depth), language: this.language });
    const fact = at(DEFAULT_DEPTH);
    const { mechanic } = subject;
    if (!mechanic || fact.kind === 'data' || !this.engine.usesDefaultDepth(mechanic)) return fact;
    const { total: _, ...rest } = fact.inputs;
    const inputs = mechanic.inputs.some(({ name }) => name === 'total') ? fact.inputs : rest;
    const deepest = (): number =>
      this.engine.deepestFor(keyOf({ name: subject.name, inputs }), (depth) =>
        this.plainFact(subject, inputs, depth),
      );
    return { ...fact, deeper: () => at(deepest()) };
  }

  private factAt(subject: Subject, given: Inputs, depth: number): Fact {
    const { total, ...rest } = given;
    if (total === undefined || subject.inputs.some(({ name }) => name === 'total'))
      return this.plainFact(subject, given, depth);
    const range = readRange(String(total));
    const fact = this.plainFact(subject, rest, depth);
    const inputs = { ...fact.inputs, total: spellRange(range) };
    const chance = this.engine.run(subject.mechanic?.name ?? '', () => chanceOfTotal(fact.name, fact, range));
    return { name: fact.name, uses: fact.uses, inputs, ...chance };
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
    const results = this.resultsOf(mechanic, inputs, depth);
    const main = mechanic.main ?? 'total';
    const answer =
      answerFrom(mechanic, results, field) ??
      (field === '' ? answerFrom(mechanic, results, main) : undefined);
    const rivals =
      field === 'outcome' && answer?.kind === 'data' ? rivalsOf(mechanic, answer.value) : undefined;
    if (answer)
      return {
        name,
        inputs,
        uses: this.engine.usesOf(mechanic.name),
        style: mechanic.formats[field] ?? (field === '' ? mechanic.formats[main] : undefined),
        rivals,
        ...answer,
      };
    if (field !== '') throw this.unknown(name);
    const names = [...mechanic.outcomes, ...results.fields].map((part) => dotted(name, part));
    throw new Problem('not-one-value', `${name} has several results, so name one`, {
      hint: `use one of: ${names.join(', ')}`,
    });
  }

  /** Where a value is written, and whether its text is Markdown. */
  originOf(name: string): Origin | undefined {
    const { yaml, collections = {} } = this.source;
    const [list = '', item, field] = pathInto(yaml.data.values, name);
    if (!Object.hasOwn(yaml.data.values, list)) return undefined;
    const collection = Object.hasOwn(collections, list) ? collections[list] : undefined;
    return {
      place: yaml.placeOf(['values', ...pathInto(yaml.data.values, name)]),
      path: collection?.paths[item as number] ?? '',
      isMarkdown: collection !== undefined,
      isFile: field !== undefined && field === collection?.body,
    };
  }

  private valuesUnder(name: string): string[] {
    return leafNames(this.source.yaml.data.values).filter(
      (leaf) => `${leaf}.`.startsWith(`${name}.`) || name.startsWith(`${leaf}.`),
    );
  }

  resultsOf(mechanic: Mechanic, inputs: Inputs, depth?: number): Results {
    return this.engine.resultsOf(mechanic, inputs, depth);
  }

  /** Plays once. `how` is the driver's entry point: a replay or a random roll. */
  play(
    mechanic: Mechanic,
    inputs: Inputs,
    how: (play: (driver: Driver) => Data) => Played<Data>,
  ): Played<Data> {
    return this.engine.run(mechanic.name, () => how((driver) => mechanic.play(inputs, driver)));
  }

  /** Every name that gives a fact. */
  names(): Subject[] {
    const values = Object.keys(this.data).length > 0 ? leafNames(this.data) : [];
    const fields = [...this.mechanics.values()].flatMap((mechanic) =>
      [...mechanic.outcomes, ...this.sampleFields(mechanic)].map((field) => dotted(mechanic.name, field)),
    );
    return [...values, ...fields].map((name) => this.subject(name));
  }

  private sampleFields(mechanic: Mechanic): readonly string[] {
    try {
      return this.resultsOf(mechanic, sampleInputs(mechanic.inputs)).fields;
    } catch {
      // The fault is reported where the book uses the mechanic.
      return [''];
    }
  }
}
