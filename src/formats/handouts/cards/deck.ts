import { tidyPath } from '../../../book/chapters.js';
import type { Source } from '../../../book/files.js';
import { readSource } from '../../../book/files.js';
import type { HandoutSettings } from '../../../book/handout-settings.js';
import type { Size } from '../../../book/measures.js';
import { readYaml } from '../../../book/yaml.js';
import { Problem } from '../../../diagnostics/problem.js';
import { nearest } from '../../../diagnostics/suggest.js';
import { formatData } from '../../../rules/format.js';
import { printed } from '../../../rules/mention.js';
import { MECHANIC_PARTS } from '../../../rules/source.js';
import type { Data } from '../../../schema/data.js';
import { pathOf } from '../../../schema/data.js';
import type { HandoutContext } from '../context.js';
import type { Handout } from '../handout.js';
import { readCardTable } from './csv.js';
import { type Card, type CardRow, cardsOf, fieldName, rowsIn } from './data.js';
import { resolveCardText } from './directives.js';
import { cardSheets, type FilledCard } from './sheets.js';

type Deck = HandoutSettings<'cards'>;

const USUAL_FIELDS = { title: '', text: '', image: '', back: '', count: '' };
const PICTURE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;

export function fillDeck(
  deck: Deck,
  paper: Size,
  setup: HandoutContext,
): Pick<Handout, 'nodes' | 'oneSided'> {
  const { book, templates, context, placeOf } = setup;
  const cards = context.report.attempt(placeOf('data'), () => readCards(deck.data, setup)) ?? [];
  const source = (key: 'template' | 'back', usual: string): Source | undefined =>
    deck[key] && (key === 'template' || /\.hbs$/i.test(deck[key]))
      ? context.report.attempt(placeOf(key), () => readSource(book.folder, tidyPath(deck[key] as string)))
      : context.template(usual);
  const [front, back] = [source('template', 'card.hbs'), source('back', 'card-back.hbs')];
  if (!front || !back || !cards[0]) return { nodes: [] };
  if (!deck.template && !book.folder.has('templates/card.hbs')) checkUsualFields(cards[0], setup);

  const shared = resolveCardText(deck.back ?? '', placeOf('back'), context);
  const filled = cards.flatMap((card, index): FilledCard[] => {
    const fields = { ...USUAL_FIELDS, ...fieldsOf(card, setup) };
    const behind = formatData(fields.back) || shared;
    const values = {
      ...setup.data,
      number: index + 1,
      ...fields,
      image: pictureOf(formatData(fields.image), card, deck, setup),
      back: behind,
      backImage: PICTURE.test(behind)
        ? pictureOf(behind, fields.back ? card : { place: placeOf('back') }, deck, setup)
        : '',
    };
    const title = formatData(fields.title || Object.values(card.fields).find(Boolean) || '');
    const name = context.symbols.inWords(title).slice(0, 60);
    const sides = {
      front: templates.fill(front, values),
      back: behind ? templates.fill(back, values) : undefined,
    };
    return new Array(card.count).fill({ name, place: card.place, ...sides });
  });
  const nodes = cardSheets(filled, { ...deck, paper });
  if (deck.duplex === 'fold' || !filled.some((card) => card.back)) return { nodes };
  try {
    return { nodes, oneSided: cardSheets(filled, { ...deck, paper, duplex: 'fold' }) };
  } catch (error) {
    // A card too large to fold over keeps its back on a sheet of its own.
    if (error instanceof Problem) return { nodes };
    throw error;
  }
}

function fieldsOf({ fields, place }: Card, { context }: HandoutContext): Card['fields'] {
  // One cell stands under each spelling of its column.
  const cells = new Set(Object.values(fields).filter((cell) => typeof cell === 'string'));
  const printed = new Map<Data, Data>(
    [...cells].map((cell) => [cell, resolveCardText(cell, place, context)]),
  );
  return Object.fromEntries(Object.entries(fields).map(([name, cell]) => [name, printed.get(cell) ?? cell]));
}

function readCards(data: string, setup: HandoutContext): Card[] {
  const rows = readRows(data, setup);
  return rows ? cardsOf(rows) : [];
}

/** Gives nothing if the file or the rules are broken, which is reported already. */
function readRows(
  data: string,
  { book: { folder, rules: source }, context, placeOf }: HandoutContext,
): CardRow[] | undefined {
  const name = tidyPath(data);
  if (/\.(csv|tsv|txt)$/i.test(name)) return readCardTable(folder.text(name), folder.shown(name));
  if (/\.(ya?ml|json)$/i.test(name)) {
    // A missing file is the fault of book.yaml.
    folder.locate(name);
    const file = readYaml(folder, name, context.report);
    return file && rowsIn(file);
  }
  if (/\.(xlsx?|ods|numbers)$/i.test(name))
    throw new Problem('bad-cards', `${name} is a spreadsheet's own format`, {
      hint: 'save it as "CSV UTF-8"',
    });
  const fact = context.rules?.fact(data);
  if (!fact || !source) return undefined;
  context.mentions.push(printed(fact, placeOf('data')));
  const inValues = String(pathOf(data)[0]) in source.yaml.data.values;
  return rowsIn({
    data: fact.kind === 'data' ? fact.value : undefined,
    placeOf: (path) =>
      inValues ? source.yaml.placeOf(['values', ...pathOf(data), ...path]) : placeOf('data'),
  });
}

function checkUsualFields({ fields, place }: Card, { book, context: { report } }: HandoutContext): void {
  const names = [...new Set(Object.keys(fields).map(fieldName))];
  const usual = Object.keys(USUAL_FIELDS);
  const hint = `the usual card shows ${usual.join(', ')}; for other fields, give the deck a template`;
  if (!names.some((name) => /^(title|text|image)$/.test(name)))
    throw new Problem('bad-cards', `these cards have no title or text, only: ${names.join(', ')}`, {
      place,
      hint,
    });
  // A field that a draw reads, as in @hand.value, is there for the odds.
  const mechanics = JSON.stringify(MECHANIC_PARTS.map((part) => book.rules?.yaml.data[part]));
  const read = mechanics.match(/(?<=\.)[\p{L}_][\p{L}\d_]*/gu)?.map(fieldName) ?? [];
  for (const name of names.filter((other) => !usual.includes(other) && !read.includes(other))) {
    const likely = nearest(name, usual);
    report.warn(
      place,
      'unused-field',
      `"${name}" is not printed on the cards`,
      likely ? `did you mean "${likely}"?` : hint,
    );
  }
}

function pictureOf(
  target: string,
  { place }: Pick<Card, 'place'>,
  { data }: Deck,
  { context }: HandoutContext,
): string {
  try {
    return target && context.embed(target, tidyPath(data));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    context.report.warn(place, 'missing-image', error.message, error.details.hint ?? '');
    return '';
  }
}
