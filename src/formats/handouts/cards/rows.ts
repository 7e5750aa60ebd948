// The rows of a deck, from a file or from a list in the rules, as `where`, `sort` and `group` select them.
import { refuseWorkbook } from '../../../book/data/csv.js';
import { nameKey } from '../../../book/files.js';
import type { HandoutSettings } from '../../../book/handout-settings.js';
import { tidyPath } from '../../../book/paths.js';
import { readYaml } from '../../../book/yaml.js';
import { Problem } from '../../../diagnostics/problem.js';
import { cellOf, fieldOf, type Selection, select, selectFrom } from '../../../rules/collections/select.js';
import { printed } from '../../../rules/mention.js';
import { readQuery } from '../../../rules/query.js';
import type { Rules } from '../../../rules/rules.js';
import { type Group, isGroup, pathOf } from '../../../schema/data.js';
import { numberOrText } from '../../../schema/scalars.js';
import type { HandoutContext } from '../context.js';
import { type CardRow, readCardTable, rowsIn } from './data.js';

type Deck = HandoutSettings<'cards'>;

const optionsOf = ({ where, sort, group }: Deck): Record<string, string> =>
  JSON.parse(JSON.stringify({ where, sort, group }));

function warnOf({ warnings }: Selection, { context, placeOf }: HandoutContext): void {
  for (const { code, message, hint } of warnings) context.report.warn(placeOf('where'), code, message, hint);
}

function readFile(name: string, { book: { folder }, context }: HandoutContext): CardRow[] | undefined {
  if (/\.(csv|tsv|txt)$/i.test(name)) return readCardTable(folder.text(name), folder.shown(name));
  refuseWorkbook(name, 'bad-cards');
  // A missing file is the fault of book.yaml.
  folder.locate(name);
  const file = readYaml(folder, name, context.report);
  return file && rowsIn(file);
}

function selected(rows: CardRow[], deck: Deck, rules: Rules, setup: HandoutContext): CardRow[] {
  const options = optionsOf(deck);
  if (Object.keys(options).length === 0) return rows;
  const value = rows.map(({ fields }) =>
    Object.fromEntries(
      Object.entries(fields).flatMap(([key, cell]) =>
        cell === '' ? [] : [[key, typeof cell === 'string' ? numberOrText(cell) : cell]],
      ),
    ),
  );
  const selection = selectFrom(
    { name: deck.data, inputs: {}, uses: [], kind: 'data', value, language: rules.language },
    options,
    rules,
  );
  warnOf(selection, setup);
  return selection.items.map(({ key }) => rows[Number(key) - 1] as CardRow);
}

function fromCollection(deck: Deck, rules: Rules, setup: HandoutContext): CardRow[] {
  const selection = select(
    readQuery(rules, { of: deck.data, ...optionsOf(deck) }, Object.keys(optionsOf(deck))),
  );
  const { labels } = selection;
  warnOf(selection, setup);
  return selection.items.map((item) => {
    const facts = Object.keys(labels).flatMap((field) => fieldOf(item, field) ?? []);
    setup.context.mentions.push(...facts.map((fact) => printed(fact, setup.placeOf('data'))));
    const { place = setup.placeOf('data'), path } = rules.originOf(item.fact.name) ?? {};
    const blank = Object.fromEntries(Object.keys(labels).map((field) => [field, '']));
    const typed = Object.keys(labels).flatMap((field) => {
      const { label } = fieldOf(item, field) ?? {};
      return [[field, (field !== 'count' && label) || (cellOf(item, field) ?? '')]];
    });
    const fields: Group = {
      ...blank,
      ...(isGroup(item.data) ? item.data : {}),
      ...Object.fromEntries(typed),
    };
    // Aldo, whose title is Duke, is headed Aldo.
    if (deck.template || !('name' in labels && 'title' in labels)) return { fields, labels, path, place };
    const own = { ...fields, title: fields.name, own_title: fields.title } as Group;
    return { fields: own, labels: { ...labels, own_title: labels.title as string }, path, place };
  });
}

/** The file of a collection still has all that an edition leaves out of it. */
function refuseSecrets(file: string, { book }: HandoutContext): void {
  const { collections = {}, without = [] } = book.rules ?? {};
  for (const { name } of without) {
    const [owner = ''] = pathOf(name);
    if (
      Object.hasOwn(collections, owner) &&
      collections[owner]?.paths.some((path) => nameKey(path) === nameKey(file))
    )
      throw new Problem('left-out', `${file} holds ${name}, which this edition leaves out`, {
        hint: `write data: ${owner}`,
      });
  }
}

export const isCollection = ({ data }: Deck, { book }: HandoutContext): boolean =>
  Object.hasOwn(book.rules?.collections ?? {}, data);

/** Gives nothing if the file or the rules are broken, which is reported already. */
export function readRows(deck: Deck, setup: HandoutContext): CardRow[] | undefined {
  const { context, placeOf } = setup;
  const { rules } = context;
  const name = tidyPath(deck.data);
  if (/\.(csv|tsv|txt|ya?ml|json|xlsx?|ods|numbers)$/i.test(name)) {
    refuseSecrets(name, setup);
    const rows = readFile(name, setup);
    return rows && rules ? selected(rows, deck, rules, setup) : rows;
  }
  if (!rules) return undefined;
  if (isCollection(deck, setup)) return fromCollection(deck, rules, setup);
  const fact = rules.fact(deck.data);
  const { yaml } = rules.source;
  const inValues = String(pathOf(deck.data)[0]) in yaml.data.values;
  const rows = rowsIn({
    data: fact.kind === 'data' ? fact.value : undefined,
    placeOf: (path) => (inValues ? yaml.placeOf(['values', ...pathOf(deck.data), ...path]) : placeOf('data')),
  });
  const chosen = selected(rows, deck, rules, setup);
  // An edition publishes what it mentions, and so must not mention the items that `where` passes over.
  const isPart = inValues && chosen.length < rows.length;
  const facts = isPart ? chosen.map((row) => rules.fact(`${deck.data}.${rows.indexOf(row) + 1}`)) : [fact];
  context.mentions.push(...facts.map((one) => printed(one, placeOf('data'))));
  return chosen;
}
