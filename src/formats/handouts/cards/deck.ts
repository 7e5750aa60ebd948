import type { Source } from '../../../book/files.js';
import { readSource } from '../../../book/files.js';
import type { HandoutSettings } from '../../../book/handout-settings.js';
import type { Size } from '../../../book/measures.js';
import { tidyPath } from '../../../book/paths.js';
import { Problem } from '../../../diagnostics/problem.js';
import { isColumn } from '../../../locale/spreadsheets.js';
import { MAY_BE_MARKDOWN } from '../../../markdown/entries/text.js';
import { formatData } from '../../../rules/format.js';
import type { Data } from '../../../schema/data.js';
import type { HandoutContext } from '../context.js';
import type { Handout } from '../handout.js';
import { type Card, cardsOf } from './data.js';
import { resolveCardMarkdown, resolveCardText } from './directives.js';
import { isCollection, readRows } from './rows.js';
import { cardSheets, type FilledCard } from './sheets.js';
import { columnsOf, partsOf, USUAL_FIELDS } from './usual-fields.js';

type Deck = HandoutSettings<'cards'>;

const PICTURE = /\.(png|jpe?g|gif|webp|avif|svg)$/i;

const longestWordIn = (title: string): number =>
  Math.max(1, ...(title.replace(/\{.*?\}/g, '').match(/\p{L}+/gu) ?? []).map((word) => word.length));

export function fillDeck(
  deck: Deck,
  paper: Size,
  setup: HandoutContext,
): Pick<Handout, 'nodes' | 'oneSided' | 'deck'> {
  const { book, templates, context, placeOf } = setup;
  const cards = context.report.attempt(placeOf('data'), () => readCards(deck, setup)) ?? [];
  const source = (key: 'template' | 'back', usual: string): Source | undefined =>
    deck[key] && (key === 'template' || /\.hbs$/i.test(deck[key]))
      ? context.report.attempt(placeOf(key), () => readSource(book.folder, tidyPath(deck[key] as string)))
      : context.template(usual);
  const [front, back] = [source('template', 'card.hbs'), source('back', 'card-back.hbs')];
  if (!front || !back || !cards[0]) return { nodes: [] };
  const isUsual = !deck.template && !book.folder.has('templates/card.hbs');
  const columns = isUsual ? columnsOf(cards as [Card], deck.show, isCollection(deck, setup), setup) : [];
  const isMarkdown = deck.markdown ?? isCollection(deck, setup);

  const shared = resolveCardText(deck.back ?? '', placeOf('back'), context);
  const filled = cards.flatMap((card, index): FilledCard[] => {
    const print = printerFor(card, isMarkdown, deck, setup);
    const fields = { ...USUAL_FIELDS, ...card.fields };
    const shown = Object.entries(fields).map(([name, cell]) => [
      name,
      isColumn('image', name) || isColumn('back', name) ? cell : print(cell),
    ]);
    const behind = resolveCardText(formatData(fields.back), card.place, context) || shared;
    const values = {
      ...setup.data,
      number: index + 1,
      ...Object.fromEntries(shown),
      ...(isUsual && {
        usual: {
          name: formatData(fields.title),
          letters: longestWordIn(formatData(fields.title)),
          ...partsOf(card, columns, print, context.language),
        },
      }),
      image: pictureOf(formatData(fields.image), card, deck, setup),
      back: behind,
      backImage: PICTURE.test(behind)
        ? pictureOf(behind, fields.back ? card : { place: placeOf('back') }, deck, setup)
        : '',
    };
    const title = formatData(fields.title || Object.values(card.fields).find(Boolean) || '');
    const resolved = print(title);
    const name = context.symbols.inWords(typeof resolved === 'string' ? resolved : title).slice(0, 60);
    const sides = {
      front: templates.fill(front, values),
      back: behind ? templates.fill(back, values) : undefined,
    };
    return new Array(card.count).fill({ name, place: card.place, isUsual, ...sides });
  });
  const made = {
    nodes: cardSheets(filled, { ...deck, paper }),
    deck: { cards: filled, size: deck.size, bleed: deck.bleed, smallest: deck.smallest },
  };
  if (deck.duplex === 'fold' || !filled.some((card) => card.back)) return made;
  try {
    return { ...made, oneSided: cardSheets(filled, { ...deck, paper, duplex: 'fold' }) };
  } catch (error) {
    // A card too large to fold over keeps its back on a sheet of its own.
    if (error instanceof Problem) return made;
    throw error;
  }
}

/** Gives a cell as a template prints it. One cell stands under each spelling of its column, and is resolved once. */
function printerFor(
  { place, path }: Card,
  isMarkdown: boolean,
  deck: Deck,
  { context, templates }: HandoutContext,
): (cell: Data) => unknown {
  const printed = new Map<string, unknown>();
  return (cell) => {
    if (typeof cell !== 'string') return cell;
    if (!printed.has(cell)) {
      const source = { file: place.file, path: path ?? tidyPath(deck.data), text: cell };
      printed.set(
        cell,
        isMarkdown && MAY_BE_MARKDOWN.test(cell)
          ? templates.slot(resolveCardMarkdown(source, place, context))
          : resolveCardText(cell, place, context),
      );
    }
    return printed.get(cell);
  };
}

function readCards(deck: Deck, setup: HandoutContext): Card[] {
  const rows = readRows(deck, setup);
  // A filter that nothing passes has its own warning.
  return rows && (rows.length > 0 || deck.where === undefined) ? cardsOf(rows) : [];
}

function pictureOf(
  target: string,
  { place, path }: Pick<Card, 'place' | 'path'>,
  { data }: Deck,
  { context }: HandoutContext,
): string {
  try {
    return target && context.embed(target, path ?? tidyPath(data));
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    context.report.warn(place, 'missing-image', error.message, error.details.hint ?? '');
    return '';
  }
}
