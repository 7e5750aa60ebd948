import type { Warning } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { parseRange, type Range, spellRange } from '../../dice/range.js';
import { vocabularyOf } from '../../locale/languages.js';
import type { Vocabulary } from '../../locale/vocabulary.js';
import type { Choice } from '../../schema/data.js';
import { dotted, itemName } from '../../schema/data.js';
import { itemsOf } from '../collections/select.js';
import type { Fact } from '../fact.js';
import type { Inputs } from '../game.js';
import { type Input, inputNamed, pointsOf, sampleInputs, splitList } from '../inputs.js';
import { labelOf } from '../mechanic.js';
import { ask, type Query } from '../query.js';
import { fieldsAt, isOfDice, isTotal } from '../tables/axes.js';
import { factAt, fieldLabel, TOTAL_READINGS } from '../tables/sweep.js';
import { comparable, DICE, headingWarning, holdsName, isNegated, isPercentHeading } from './headings.js';
import { rangeIn } from './holds.js';
import { compareLabel, unreadWarning } from './label.js';
import { keysFor } from './list-rows.js';
import { sameText, sameWord, withPlainDice } from './same-words.js';
import { readStatement } from './statement.js';
import { wordsIn } from './tokens.js';

type Warn = (warning: Warning | undefined) => void;

/** Says which fact each cell of an author's own table stands for, from its row's key and its column's heading. */
export class TypedTable {
  /** The input runs along the top, and the fields down the side. */
  readonly sideways: boolean;
  readonly fields: string[];
  readonly words: Vocabulary;
  private readonly down: string | undefined;
  private readonly across: string | undefined;

  constructor(private readonly query: Query) {
    const { subject, options, inputs, rules } = query;
    const free = subject.inputs.find(({ name, default: usual }) => usual === undefined && !(name in inputs));
    this.words = vocabularyOf(rules.language);
    this.sideways = options.rows === undefined && options.columns !== undefined;
    this.down = options.rows ?? options.columns ?? (subject.mechanic && (free?.name ?? 'total'));
    this.across = this.sideways ? undefined : options.columns;
    this.fields = this.findFields();
  }

  private findFields(): string[] {
    const { query, down, across } = this;
    const { subject } = query;
    if (!subject.mechanic) {
      const items = itemsOf(ask(query));
      return [...new Set(items.flatMap(({ data }) => (typeof data === 'object' ? Object.keys(data) : [''])))];
    }
    if (down === across)
      throw new Problem('bad-option', `rows and columns are both ${down}`, {
        hint: 'name two different inputs',
      });
    for (const name of [down, across])
      if (name && !isTotal(query, name)) inputNamed(subject.name, subject.inputs, name);
    if (isTotal(query, down)) return TOTAL_READINGS;
    return fieldsAt(
      query,
      sampleInputs(subject.inputs.filter(({ name }) => name === down || name === across)),
    );
  }

  private namesOf(name: string): string[] {
    const { subject, rules } = this.query;
    return [name, labelOf(subject.mechanic, name), labelOf(subject.mechanic, name, rules.language)];
  }

  private isHeadedBy(name: string, heading: string): boolean {
    return name !== '' && this.namesOf(name).some((own) => comparable(own) === comparable(heading));
  }

  /** The column that names each row, or -1 for a list whose rows simply count from 1. */
  keyColumn(headings: readonly string[]): number {
    const { down = '', query } = this;
    const [first = ''] = headings;
    const named = headings.findIndex((heading) => this.isHeadedBy(down, heading));
    if (named >= 0) return named;
    if (!query.subject.mechanic)
      return headings.length === 1 || this.namedField(first) !== undefined ? -1 : 0;
    const other = query.subject.inputs.find(
      ({ name }) => name !== this.across && this.isHeadedBy(name, first),
    );
    if (!other) return 0;
    throw new Problem('wrong-heading', `the rows are read as ${down}, but are headed "${first}"`, {
      hint: `change the heading, or write ${this.sideways ? 'columns' : 'rows'}=${other.name}`,
    });
  }

  /** The heading of the column of keys may say "Roll at least", which the keys do not. */
  keyWarning(heading: string): Warning | undefined {
    const { query, words } = this;
    const names = [this.down, this.across].flatMap((name) => (name ? this.namesOf(name) : []));
    const [die] = (isOfDice(query) && withPlainDice(heading, words).match(DICE)) || [];
    const rolled = query.subject.name.match(DICE) ?? [];
    if (die && !query.subject.name.includes('@') && !rolled.some((one) => sameText(one, die, words))) {
      throw new Problem(
        'wrong-heading',
        `the heading says ${die}, and the check rolls ${rolled.join(' and ')}`,
        {
          hint: 'change one of the two',
        },
      );
    }
    return query.subject.mechanic && headingWarning(heading, names, words);
  }

  skips(heading: string): boolean {
    return (this.query.options.skip ?? '')
      .split(',')
      .some((name) => name !== '' && comparable(name) === comparable(heading));
  }

  /** What the cells under a heading are to be compared with. Gives nothing if the rules have no such column. */
  column(heading: string, warn: Warn): Column | undefined {
    const { query, across, words } = this;
    const percent = across === undefined && isPercentHeading(heading, words);
    if (across !== undefined) {
      const field = isTotal(query, this.down) ? (this.fields[0] as string) : query.subject.field;
      return { field, points: this.points(across, heading, warn), percent };
    }
    const field = this.namedField(heading) ?? this.onlyField(heading);
    if (field === undefined) return undefined;
    const given = Object.entries(query.inputs).flat();
    const rest = heading.replace(/\((.*)\)/, (whole, note) => (this.isRangeOf(field, note) ? '' : whole));
    warn(headingWarning(rest, [field, fieldLabel(query, field), ...given], words));
    return { field, points: [{}], percent };
  }

  /** Whether a note such as the "6−" of "Miss (6−)" gives the totals of an outcome. */
  private isRangeOf(outcome: string, note: string): boolean {
    const { rules, subject } = this.query;
    try {
      const fact = rules.fact(dotted(subject.mechanic?.name ?? '', 'outcomes', outcome));
      return compareLabel(note, fact, { words: this.words }).correction === undefined;
    } catch (error) {
      if (error instanceof Problem) return false;
      throw error;
    }
  }

  private namedField(heading: string): string | undefined {
    const isNamed = (field: string): boolean =>
      [field, fieldLabel(this.query, field), fieldLabel(this.query, field, 'en')].some(
        (name) => comparable(name) === comparable(heading),
      );
    const exact = this.fields.find((field) => fieldLabel(this.query, field) === heading);
    return exact ?? this.fields.find(isNamed);
  }

  /** If there is only one field to check, any heading will do except the name of another field. */
  private onlyField(heading: string): string | undefined {
    const { query, words, fields } = this;
    const { mechanic, field, name } = query.subject;
    if (isTotal(query, this.down))
      return wordsIn(heading).every((word) => words.chance.includes(word)) && heading ? fields[0] : undefined;
    if (fields.length !== 1 || fields[0] !== field) return undefined;
    const isIn = (one: string): boolean => this.namesOf(one).some((own) => holdsName(heading, own, words));
    const whole = { ...query, subject: { ...query.subject, field: '' } };
    const siblings = mechanic ? fieldsAt(whole, sampleInputs(mechanic.inputs)) : [];
    // "Partial success" holds the name "success", so the longest name counts.
    const length = (one: string): number =>
      wordsIn(labelOf(mechanic, one)).length + Number(one === field) / 2;
    const sharesWord = (one: string): boolean =>
      this.namesOf(one)
        .flatMap(wordsIn)
        .some((word) => wordsIn(heading).some((own) => sameWord(own, word, words)));
    const hinted = sharesWord(field) ? undefined : mechanic?.outcomes.find(sharesWord);
    const [named = hinted ?? field] = siblings.filter(isIn).sort((a, b) => length(b) - length(a));
    const negated = isNegated(heading, words) && !this.namesOf(field).some((own) => isNegated(own, words));
    if (named === field ? !(negated && isIn(field)) : negated && siblings.length <= 3) return field;
    throw new Problem('wrong-heading', `the column "${heading}" would be checked as ${name}`, {
      hint: `change the heading, or write of=${mechanic?.name} to check each column by its name`,
    });
  }

  /** The key of a row that has none: that of the item which its first cell names, or else its number. */
  keyOfRow(first: string, row: number): string {
    const items = itemsOf(ask(this.query));
    const named = items.filter(({ data }) => itemName(data) === first);
    return (named.length === 1 && named[0]?.key) || `${row + 1}`;
  }

  /** A key such as `1-4` stands for several facts, and the cell must agree with each. */
  facts(key: string, { field, points }: Column, warn: Warn): Fact[] {
    const { query, down = '' } = this;
    if (!query.subject.mechanic) {
      const items = itemsOf(ask(query));
      const keys = keysFor(items, key, down, () => this.rangeOf(key, down, warn));
      return keys.map((one) => query.rules.fact(dotted(query.subject.name, one, field)));
    }
    return this.points(down, key, warn).flatMap((row) =>
      points.map((column) => factAt(query, { ...row, ...column }, field)),
    );
  }

  private points(name: string, typed: string, warn: Warn): Inputs[] {
    const { subject } = this.query;
    if (isTotal(this.query, name)) return [{ total: spellRange(this.rangeOf(typed, name, warn)) }];
    const input = inputNamed(subject.name, subject.inputs, name);
    return this.valuesOf(input, typed, warn).map((value) => ({ [name]: value }));
  }

  private valuesOf(input: Input, typed: string, warn: Warn): Choice[] {
    const isList = splitList(typed).length > 1 && splitList(typed).every((item) => parseRange(item));
    if ('range' in input)
      return pointsOf(
        input,
        isList && !parseRange(typed) ? typed : spellRange(this.rangeOf(typed, input.name, warn)),
      );
    const isTyped = (choice: Choice): boolean =>
      [`${choice}`, this.query.subject.mechanic?.labels[`${input.name}=${choice}`]].some(
        (text) => text?.toLowerCase() === typed.toLowerCase(),
      );
    const choice = input.choices.find(isTyped);
    return choice === undefined ? pointsOf(input, typed) : [choice];
  }

  /** "Level 3", "Minus 1" or "5 or more". */
  private rangeOf(typed: string, name: string, warn: Warn): Range {
    const { query, words } = this;
    const isIn = (one: string): boolean => this.namesOf(one).some((own) => holdsName(typed, own, words));
    const other = isIn(name) ? undefined : query.subject.inputs.find((input) => isIn(input.name));
    if (other) {
      throw new Problem('wrong-heading', `"${typed}" is read as a value of ${name}`, {
        hint: 'change the heading, or swap rows= and columns=',
      });
    }
    // A second word after the number is a condition, as in "+1 with advantage", and no unit.
    const statement = readStatement(typed, words, this.namesOf(name).flatMap(wordsIn), 1);
    const range = rangeIn({ ...statement, die: false });
    warn(unreadWarning(typed, statement));
    if (range) return range;
    throw new Problem('unreadable-number', `"${typed}" does not say which values of ${name} it is for`, {
      hint: 'give a whole number or a range, such as 3, −1, 1–4 or 5+',
    });
  }
}

export interface Column {
  field: string;
  /** The values of the input along the top that it stands for. */
  points: Inputs[];
  percent: boolean;
}
