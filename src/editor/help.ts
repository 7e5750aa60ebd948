// The names that the editor completes, and the facts that it shows.
import { MARKDOWN } from '../book/paths.js';
import { inFileOrder, type Place } from '../diagnostics/diagnostic.js';
import { numbersIn, type Range, spellRange } from '../dice/range.js';
import type { Prepared } from '../formats/prepare.js';
import { humanize } from '../locale/casing.js';
import type { Bookmark } from '../pdf/edit/outline.js';
import { writtenIn } from '../preview/source-map.js';
import { exactText, keyOf } from '../rules/fact.js';
import { formatData, formatFact, STYLES } from '../rules/format.js';
import { type Input, sampleOf, spellDomain } from '../rules/inputs.js';
import type { Mechanic } from '../rules/mechanic.js';
import type { Rules } from '../rules/rules.js';
import { type Data, dig, isGroup, isList, pathOf } from '../schema/data.js';
import { directiveHelp } from './directive-help.js';
import type { EditorCalls, Help, NameHelp } from './protocol.js';

const MAX_ROWS = 12;
const MAX_DETAIL = 40;
const MAX_FACTS = 8;

/** The first few of an input's numbers. */
function firstOf(input: Input & { range: Range }): Range {
  const min = Number.isFinite(input.range.min)
    ? input.range.min
    : Math.min(0, input.range.max - MAX_ROWS + 1);
  return { min, max: Math.min(input.range.max, min + MAX_ROWS - 1) };
}

const inputHelp = (input: Input): NameHelp['inputs'][number] => ({
  name: input.name,
  domain: spellDomain(input),
  values: ('choices' in input ? input.choices : numbersIn(firstOf(input))).map(String),
});

const attribute = (name: string, value: unknown): string =>
  /[\s}]/.test(`${value}`) ? `${name}="${value}"` : `${name}=${value}`;

/** A table runs over the first input, and holds the others at usual values, which its title gives. */
function oddsOf({ name, inputs, rolls, isTable }: Mechanic): Help['odds'][number] {
  const [first, ...others] = inputs;
  const isLong = first && 'range' in first && first.range.max - first.range.min >= 2 * MAX_ROWS;
  const attributes = [
    attribute('of', name),
    ...(first ? [attribute('rows', first.name)] : []),
    ...(isLong ? [attribute(first.name, spellRange(firstOf(first)))] : []),
    ...others.map((input) => attribute(input.name, sampleOf(input))),
  ];
  const held = others.map((input) => `${humanize(input.name)}: ${formatData(sampleOf(input))}`).join(', ');
  const rest = `[${humanize(name)}${held && ` (${held})`}]{${attributes.join(' ')}}`;
  return { name, table: `::table${rest}`, chart: rolls && !isTable ? `::chart${rest}` : undefined };
}

const shortened = (text: string): string =>
  text.length > MAX_DETAIL ? `${text.slice(0, MAX_DETAIL)}…` : text;

/** A list's items are named as its first field says, so that `monsters.Bog_rat.hp` can be completed too. */
function namesOf(rules: Rules): NameHelp[] {
  const subjects = rules.names();
  const facts = subjects.flatMap(({ name, inputs, mechanic }): NameHelp[] => {
    if (mechanic) return [{ name, detail: '', kind: 'result', inputs: inputs.map(inputHelp) }];
    const value = dig(rules.values, pathOf(name));
    const items = isList(value) ? value.filter(isGroup) : [];
    const detail = items.length > 0 ? `a list of ${items.length}` : shortened(formatFact(rules.fact(name)));
    const fields = [...new Set(items.flatMap(Object.keys))];
    const kind = items.length > 0 ? 'collection' : isList(value) ? 'list' : 'value';
    return [
      { name, detail, kind, inputs: [], fields },
      ...items.flatMap((item) => fieldsOf(rules, name, item)),
    ];
  });
  const wholes = [...rules.mechanics.values()]
    .filter(({ name }) => !subjects.some((subject) => subject.name === name))
    .map(
      ({ name, inputs, rolls, outcomes }): NameHelp => ({
        name,
        detail: rolls ? 'a roll' : 'a formula',
        kind: 'roll',
        inputs: inputs.map(inputHelp),
        fields: [...outcomes],
      }),
    );
  return [...wholes, ...facts];
}

function fieldsOf({ values }: Rules, list: string, item: Record<string, Data>): NameHelp[] {
  const name = `${list}.${String(item.name ?? item.title ?? Object.values(item)[0]).replaceAll(' ', '_')}`;
  if (!/^[\p{L}\d_.-]+$/u.test(name) || dig(values, pathOf(name)) !== item) return [];
  return Object.entries(item).map(([field, value]) => ({
    name: `${name}.${field}`,
    detail: shortened(formatData(value)),
    kind: 'value',
    inputs: [],
  }));
}

const idsOf = (marks: readonly Bookmark[]): string[] =>
  marks.flatMap(({ id, children }) => [id, ...idsOf(children)]);

export function helpFor(prepared: Prepared | undefined): Help {
  const rules = prepared?.context.rules;
  const names = rules ? namesOf(rules) : [];
  const files = prepared?.book.folder.files() ?? [];
  return {
    directives: directiveHelp(),
    names,
    choices: {
      as: [...STYLES],
      edition: [...(prepared?.book.edition?.all ?? [])],
      handout: Object.keys(prepared?.book.settings.data.handouts ?? {}),
      character: [...(prepared?.book.characters.keys() ?? [])],
      file: files.filter((name) => MARKDOWN.test(name)),
      template: files.filter((name) => /\.hbs$/i.test(name)),
      to: idsOf(prepared?.manuscript.outline ?? []),
    },
    odds: [...(rules?.mechanics.values() ?? [])].map(oddsOf),
  };
}

/** Of nested directives, the innermost that has any. */
export function factsAt(prepared: Prepared, point: Place): ReturnType<EditorCalls['factsAt']> {
  const written = writtenIn(prepared);
  const here = prepared.mentions
    .map(({ fact, place }) => ({ fact, place: written(place) }))
    .filter(({ place }) => {
      const end = { line: place.endLine ?? place.line, column: place.endColumn ?? place.column };
      return place.file === point.file && inFileOrder(place, point) <= 0 && inFileOrder(point, end) <= 0;
    })
    .sort((a, b) => inFileOrder(b.place, a.place));
  const facts = here.filter(({ place }) => here[0] && inFileOrder(place, here[0].place) === 0);
  return {
    facts: facts.slice(0, MAX_FACTS).map(({ fact }) => ({
      name: keyOf(fact),
      text: shortened(formatFact(fact)),
      exact: fact.kind === 'data' ? '' : shortened(exactText(fact)),
    })),
    more: Math.max(0, facts.length - MAX_FACTS),
  };
}
