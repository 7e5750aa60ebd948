// How the usual card sets the columns that are none of its own.
import { fieldName } from '../../../book/data/csv.js';
import { Problem } from '../../../diagnostics/problem.js';
import { areStats, roleOf } from '../../../markdown/entries/layout.js';
import { describeCell } from '../../../rules/collections/describe.js';
import { fieldNamed, labelFor } from '../../../rules/collections/fields.js';
import { splitList } from '../../../rules/inputs.js';
import { MECHANIC_PARTS } from '../../../rules/source.js';
import { type Data, isGroup, isList, isNameField, itemName } from '../../../schema/data.js';
import type { HandoutContext } from '../context.js';
import { type Card, standInsFor } from './data.js';

export const USUAL_FIELDS = { title: '', text: '', image: '', back: '', count: '' };

export interface Column {
  name: string;
  label: string;
  isStat: boolean;
}

const sorted = (word: string): string => [...word].sort().join('');

/** A letter too few or too many, or two in the wrong order. */
const isSlipFor = (usual: string, name: string): boolean =>
  sorted(usual) === sorted(name) ||
  [...usual].some((_, at) => usual.slice(0, at) + usual.slice(at + 1) === name) ||
  [...name].some((_, at) => name.slice(0, at) + name.slice(at + 1) === usual);

export function columnsOf(
  cards: readonly [Card, ...Card[]],
  show: string | undefined,
  isCollection: boolean,
  { book, context }: HandoutContext,
): Column[] {
  const [{ fields, labels = {}, place }] = cards;
  // A YAML file's fields stand under two spellings.
  const all = Object.keys(fields).filter(
    (name, index, names) =>
      isCollection || names.findIndex((other) => fieldName(other) === fieldName(name)) === index,
  );
  const own = Object.keys(labels).length > 0 ? Object.keys(labels) : all;
  const taken = [
    ...Object.keys(USUAL_FIELDS),
    ...Object.keys(fields).filter((name) => standInsFor(own, cards).some(([, other]) => other === name)),
    ...(fields.name === fields.title ? ['name'] : []),
  ];
  const others = all.filter((name) => !taken.includes(fieldName(name)));
  if (!cards.some((card) => card.fields.title || card.fields.text || card.fields.image))
    throw new Problem('bad-cards', `these cards have no title or text, only: ${all.join(', ')}`, {
      place,
      hint: 'call one column "title" or "text", or give the deck a template',
    });
  for (const name of others) {
    const likely = Object.keys(USUAL_FIELDS).find(
      (usual) => !(usual in fields) && isSlipFor(usual, fieldName(name)),
    );
    if (likely)
      context.report.warn(
        place,
        'unused-field',
        `"${name}" is printed as a field of its own`,
        `did you mean "${likely}"?`,
      );
  }
  // In a plain list, a field that a draw reads, as in @hand.value, is there for the odds.
  const mechanics = isCollection
    ? ''
    : JSON.stringify(MECHANIC_PARTS.map((part) => book.rules?.yaml.data[part]));
  const read = mechanics.match(/(?<=\.)[\p{L}_][\p{L}\d_]*/gu)?.map(fieldName) ?? [];
  const headings = Object.fromEntries(
    all.map((name) => [
      name,
      isCollection ? (labels[name] ?? name) : labelFor(labels[name] ?? name, book.settings.data.labels),
    ]),
  );
  const shown =
    show === undefined
      ? others.filter((name) => Object.keys(labels).length > 0 || !read.includes(fieldName(name)))
      : splitList(show)
          .map((typed) => fieldNamed(typed, headings, 'this deck'))
          .filter((name) => others.includes(name));
  return shown.map((name) => ({
    name,
    label: headings[name] as string,
    isStat:
      roleOf(
        name,
        cards.map((card) => card.fields[name]),
        false,
      ) === 'stat',
  }));
}

/** What templates/card.hbs prints for one card. `print` gives a text as the card shows it. */
export function partsOf(
  { fields }: Card,
  columns: readonly Column[],
  print: (data: Data) => unknown,
  language: string,
): object {
  const filled = columns.filter(({ name }) => fields[name] !== '');
  const pair = (label: string, data: Data): object => ({ label, words: print(describeCell(data, language)) });
  const named = (part: Data, key?: string): object => {
    const [first] = isGroup(part) ? Object.entries(part) : [];
    if (!isGroup(part) || !first) return pair(key ?? '', part);
    const name = key ?? itemName(part);
    const rest = Object.entries(part).filter(([field]) => !isNameField(field));
    return name === undefined ? pair(...first) : pair(name, Object.fromEntries(rest));
  };
  return {
    stats: filled.flatMap(({ name, label, isStat }) => {
      const cell = fields[name] as Data;
      if (areStats(cell)) return Object.entries(cell).map(([key, part]) => pair(labelFor(key), part));
      return isStat ? pair(label, cell) : [];
    }),
    lines: filled.flatMap(({ name, label, isStat }) => {
      const cell = fields[name] as Data;
      if (isStat || areStats(cell)) return [];
      if (isGroup(cell)) return Object.entries(cell).map(([key, part]) => named(part, key));
      return isList(cell) && cell.some(isGroup) ? cell.map((part) => named(part)) : pair(label, cell);
    }),
  };
}
