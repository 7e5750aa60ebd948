import { parseRange } from '../dice/range.js';
import { dotted } from './data.js';
import type { Fact } from './fact.js';
import type { Inputs } from './game.js';
import { inputNamed, pointsOf, sampleInputs } from './inputs.js';
import { labelOf } from './mechanic.js';
import { ask, type Query } from './query.js';
import { factAt, fieldLabel, fieldsAt, isTotal, TOTAL_READINGS } from './sweep.js';
import { itemsOf } from './table.js';

const comparable = (text: string): string => text.toLowerCase().replace(/\(.*\)|[^\p{L}\d]/gu, '');

/** Says which fact each cell of an author's own table stands for, from its row's key and its column's heading. */
export class TypedTable {
  /** The input runs along the top, and the fields down the side. */
  readonly sideways: boolean;
  readonly fields: string[];
  private readonly down: string | undefined;
  private readonly across: string | undefined;

  constructor(private readonly query: Query) {
    const { subject, options, inputs } = query;
    const free = subject.inputs.find(({ name, default: usual }) => usual === undefined && !(name in inputs));
    this.sideways = options.rows === undefined && options.columns !== undefined;
    this.down = options.rows ?? options.columns ?? (subject.mechanic && (free?.name ?? 'total'));
    this.across = this.sideways ? undefined : options.columns;
    this.fields = this.findFields();
  }

  private findFields(): string[] {
    const { query, down } = this;
    const { subject } = query;
    if (!subject.mechanic) {
      return [
        ...new Set(
          itemsOf(ask(query)).flatMap(({ data }) => (typeof data === 'object' ? Object.keys(data) : [''])),
        ),
      ];
    }
    for (const name of [down, this.across])
      if (name && !isTotal(query, name)) inputNamed(subject.name, subject.inputs, name);
    if (isTotal(query, down)) return TOTAL_READINGS;
    return fieldsAt(
      query,
      sampleInputs(subject.inputs.filter(({ name }) => name === down || name === this.across)),
    );
  }

  /** The column that names each row, or -1 for a list whose rows simply count from 1. */
  keyColumn(headings: readonly string[]): number {
    const { down = '', query } = this;
    const names = [down, labelOf(query.subject.mechanic, down)].map(comparable);
    const named = headings.findIndex((heading) => down !== '' && names.includes(comparable(heading)));
    if (named >= 0) return named;
    return !query.subject.mechanic &&
      (headings.length === 1 || this.namedField(headings[0] ?? '') !== undefined)
      ? -1
      : 0;
  }

  skips(heading: string): boolean {
    return (this.query.options.skip ?? '')
      .split(',')
      .some((name) => name !== '' && comparable(name) === comparable(heading));
  }

  knows(heading: string): boolean {
    return this.across !== undefined || this.fieldFor(heading) !== undefined;
  }

  private namedField(heading: string): string | undefined {
    return this.fields.find((field) =>
      [field, fieldLabel(this.query, field)].some((name) => comparable(name) === comparable(heading)),
    );
  }

  private fieldFor(heading: string): string | undefined {
    // Where there is only one thing to check, the author may head its column as they like.
    const onlyOne = this.fields.length === 1 && this.fields[0] === this.query.subject.field;
    const chance = isTotal(this.query, this.down) && /^(chance|odds|probability|%)$/i.test(heading);
    return this.namedField(heading) ?? (onlyOne || chance ? this.fields[0] : undefined);
  }

  /** A key such as `1-4` stands for several facts, and the cell must agree with each. */
  facts(key: string, heading: string): Fact[] {
    const { query, down = '', across } = this;
    const field = (across === undefined ? this.fieldFor(heading) : this.fields[0]) as string;
    if (!query.subject.mechanic) {
      const item = itemsOf(ask(query)).find((candidate) => comparable(candidate.key) === comparable(key));
      return [query.rules.fact(dotted(query.subject.name, item?.key ?? key, field))];
    }
    const columns = across === undefined ? [{}] : this.points(across, heading);
    const shown = across === undefined || isTotal(query, down) ? field : query.subject.field;
    return this.points(down, key).flatMap((row) =>
      columns.map((column) => factAt(query, { ...row, ...column }, shown)),
    );
  }

  private points(name: string, typed: string): Inputs[] {
    const { subject } = this.query;
    if (isTotal(this.query, name)) return [{ total: typed }];
    const input = inputNamed(subject.name, subject.inputs, name);
    // "Level 3" names the same row as "3".
    const bare = 'range' in input && !parseRange(typed) ? typed.replace(/^\p{L}+\s+/u, '') : typed;
    return pointsOf(input, parseRange(bare) ? bare.replace(/\s/g, '') : bare).map((value) => ({
      [name]: value,
    }));
  }
}
