// One item of a list as an entry in the text: the theme's stat block, or the parts that a template will place.
import type { Properties } from 'hast';
import type { Element, PhrasingContent, RootContent } from 'mdast';
import { toString as toText } from 'mdast-util-to-string';
import type { Source } from '../../book/files.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import { humanize } from '../../locale/casing.js';
import { isColumn } from '../../locale/spreadsheets.js';
import { labelFor } from '../../rules/collections/fields.js';
import {
  cellOf,
  fieldOf,
  fieldsShown,
  type Item,
  itemsOf,
  type Selection,
} from '../../rules/collections/select.js';
import type { Fact } from '../../rules/fact.js';
import { formatFact } from '../../rules/format.js';
import { printed } from '../../rules/mention.js';
import { entryAnchor } from '../../rules/tables/list-table.js';
import { type Data, dig, isGroup, isList, isNameField, itemName } from '../../schema/data.js';
import type { Context } from '../directives/directive.js';
import { element, plain } from '../nodes.js';
import { areStats, type Role, roleOf } from './layout.js';
import { type Stat, sectionTitle, statLine, statRow, statRows, withClass } from './stat-block.js';
import { inLine, markupOf, wordsOf } from './text.js';

export interface EntryOptions {
  /** The level of its heading. */
  depth: number;
  show?: string;
  indexed: boolean;
  classes: string[];
  template?: Source;
  place: Place;
}

export function entryMaker(
  selection: Selection,
  context: Context,
  options: EntryOptions,
): (item: Item) => Element {
  const { labels, all } = selection;
  const { depth, show, template } = options;
  const nameField = ['name', 'title'].find((field) => Object.hasOwn(labels, field));
  const roles = new Map(
    Object.keys(labels).map((field): [string, Role] => [
      field,
      roleOf(
        field,
        all.map(({ data }) => dig(data, [field])),
        field === nameField,
      ),
    ]),
  );
  const isDeck = Object.values(context.book.handouts).some(
    (one) => one.kind === 'cards' && one.data === selection.name,
  );
  const usual = Object.keys(labels).filter(
    (field) => !(isDeck && (field === 'count' || isColumn('back', field))),
  );
  const shown = show === undefined ? usual : fieldsShown(selection, show);

  function entryFor(item: Item): Element {
    const origin = context.rules.originOf(item.fact.name);
    const position = origin && context.inserts.positionFor(origin);
    const place = options.place;
    const words = (fact: Fact): Element =>
      element('span', {}, wordsOf(fact, formatFact(fact), context), {
        kind: 'value',
        mentions: [printed(fact, place)],
      });
    const named = nameField === undefined ? undefined : fieldOf(item, nameField);
    if (!named && selection.isList && isGroup(item.data))
      throw new Problem('bad-data', `the items of ${selection.name} have no names to head their entries`, {
        hint: 'call one column "Name"',
      });
    const title = named ? words(named) : plain(selection.isList ? `${item.data}` : humanize(item.key));
    const term = toText(title);
    const mark = options.indexed ? [element('span', {}, [], { kind: 'index-entry', term })] : [];
    const heading = withClass(`h${depth}`, 'entry-name', [...mark, title]);
    const properties = (...own: string[]): Properties => ({
      id: entryAnchor(item),
      className: [...own, ...options.classes],
    });
    const made = template
      ? forTemplate(item, heading, template, properties('entry-of-template'))
      : element('div', properties('box', 'entry'), [heading, ...statBlock(item, words, term, position)]);
    return { ...made, position };
  }

  function statBlock(
    item: Item,
    words: (fact: Fact) => Element,
    name: string,
    position: Element['position'],
  ): RootContent[] {
    const of = (...wanted: Role[]): [string, Fact][] =>
      shown.flatMap((field): [string, Fact][] => {
        const fact =
          wanted.includes(roles.get(field) as Role) && (field !== '' || !selection.isList)
            ? fieldOf(item, field)
            : undefined;
        return fact && fact.value !== '' ? [[labels[field] as string, fact]] : [];
      });
    const stat = ([label, fact]: [string, Fact]): Stat => [[plain(label)], [words(fact)]];
    const scores = of('prose').filter(([, { value }]) => areStats(value as Data));
    const pictures = of('picture').map(([, { value }]) => ({
      type: 'image' as const,
      url: `${value}`,
      alt: name,
      position,
      data: { hProperties: { className: ['entry-picture'] } },
    }));
    return [
      ...statRows(of('stat').map(stat)),
      ...scores
        .map(([, fact]) => itemsOf(fact).map((part) => stat([labelFor(part.key), part.fact])))
        .flatMap((stats) => (stats.length > 0 ? statRow(stats) : [])),
      ...pictures,
      ...of('line').map(stat).map(statLine),
      ...of('description').flatMap(([, fact]) => prose(undefined, fact)),
      ...of('prose')
        .filter(([, { value }]) => !areStats(value as Data))
        .flatMap(([label, fact]) => prose(label, fact)),
    ];
  }

  const lead = (label: string, name: string): Element => withClass('strong', name, [plain(label)]);
  const blocksOf = (fact: Fact): RootContent[] =>
    context.below(
      depth + 1,
      markupOf(fact, context) ?? [{ type: 'paragraph', children: [plain(formatFact(fact))] }],
    );

  /** Words that run into the first paragraph of some blocks. */
  function led(words: PhrasingContent, [first, ...rest]: RootContent[]): RootContent[] {
    if (first?.type === 'paragraph')
      return [{ ...first, children: [words, plain(' '), ...first.children] }, ...rest];
    return [sectionTitle([words]), ...(first ? [first] : []), ...rest];
  }

  function prose(label: string | undefined, fact: Fact): RootContent[] {
    const isSeveral = fact.kind === 'data' && typeof fact.value === 'object';
    const blocks = isSeveral
      ? itemsOf(fact).flatMap((part) => ability(part, isList(fact.value)))
      : blocksOf(fact);
    if (label === undefined) return blocks;
    // One paragraph takes its label as a line does. Several, or a named one, stand under it.
    const [first] = blocks;
    const runsIn =
      !isSeveral &&
      blocks.length === 1 &&
      first?.type === 'paragraph' &&
      first.children[0]?.type !== 'strong';
    return runsIn ? led(lead(label, 'entry-label'), blocks) : [sectionTitle([plain(label)]), ...blocks];
  }

  /** One of a list of abilities: `Bite: d6`, or `{ name: Bite, text: d6 }`, or plain text. */
  function ability(part: Item, inList: boolean): RootContent[] {
    const fields = isGroup(part.data) ? itemsOf(part.fact) : [];
    const isPair = inList && fields.length === 1 && itemName(part.data) === undefined;
    const name = isPair ? fields[0]?.key : (itemName(part.data) ?? (inList ? undefined : part.key));
    const rest = fields.filter(({ key }) => isPair || !isNameField(key));
    const isText = ({ key }: Item): boolean => isPair || roleOf(key, [], false) === 'description';
    const details = rest
      .filter((field) => !isText(field))
      .map(({ key, fact }) => `${labelFor(key)} ${formatFact(fact)}`);
    const blocks = (isGroup(part.data) ? rest.filter(isText) : [part]).flatMap(({ fact }) => blocksOf(fact));
    const whole =
      details.length > 0
        ? led(
            plain(`${details.join(', ')}.`),
            blocks.length > 0 ? blocks : [{ type: 'paragraph', children: [] }],
          )
        : blocks;
    return name === undefined
      ? whole
      : led(
          lead(/[.!?:]$/.test(name) ? name : `${name}.`, 'ability-name'),
          whole.length > 0 ? whole : [{ type: 'paragraph', children: [] }],
        );
  }

  /** Text with markup is resolved here, as a child, and the template gets its number in place of the text. */
  function forTemplate(item: Item, heading: Element, source: Source, properties: Properties): Element {
    const parts: Element[] = [];
    const isUsed = (field: string): boolean =>
      /\{\{#?>|\bthis\b/.test(source.text) ||
      new RegExp(`(?<![\\w-])${field.replace(/\W/g, '.')}(?![\\w-])`).test(source.text);
    const dataOf = (fact: Fact, data: Data): Data => {
      if (typeof data === 'object') {
        const inner = itemsOf(fact).map((part) => [part.key, dataOf(part.fact, part.data)] as const);
        return isList(data) ? inner.map(([, part]) => part) : Object.fromEntries(inner);
      }
      const markup = markupOf(fact, context);
      if (!markup) return data;
      const isLine = markup.length === 1 && markup[0]?.type === 'paragraph';
      return `${PART}${parts.push(element(isLine ? 'span' : 'div', {}, isLine ? inLine(markup) : context.below(depth + 1, markup))) - 1}`;
    };
    const used = Object.keys(labels).filter((field) => field !== '' && isUsed(field));
    const facts = used.flatMap((field) => fieldOf(item, field) ?? []);
    const data = Object.fromEntries(
      used.map((field) => [
        field,
        isGroup(item.data) && Object.hasOwn(item.data, field)
          ? dataOf(fieldOf(item, field) as Fact, cellOf(item, field) as Data)
          : '',
      ]),
    );
    const mentions = facts.map((fact) => printed(fact, options.place));
    return element('div', properties, [heading, ...parts], {
      kind: 'entry',
      template: source,
      data,
      mentions,
    });
  }

  return entryFor;
}

/** Marks text in a template's data as the number of one of the entry's parts. */
export const PART = '\0';
