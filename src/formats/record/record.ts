import { eachElement } from '../../html/elements.js';
import { themeOf } from '../../render/styles/theme.js';
import { exactText, keyOf } from '../../rules/fact.js';
import { formatFact } from '../../rules/format.js';
import type { Mention } from '../../rules/mention.js';
import type { Prepared } from '../prepare.js';
import { BOOK, type PageMap } from '../print/page-map.js';
import { rulesToRecord } from '../published-rules.js';
import { type Block, blocksOf } from './blocks.js';
import { type BookRecord, FORMAT, type RecordedPassage } from './format.js';
import { hashOf, hashOfTree } from './hash.js';
import { passageOf, templatePassages } from './passages.js';

type Placed = { block: Block; passage: RecordedPassage };

/** `pageMaps` holds whatever has been printed of the book and its handouts. */
export function recordOf(prepared: Prepared, pageMaps: ReadonlyMap<string, PageMap>): BookRecord {
  const { book, documents, handouts, mentions } = prepared;
  const printed = pageMaps.get(BOOK);
  const placed = documents.flatMap((document) =>
    blocksOf(document).map((block) => ({ block, passage: passageOf(block, document, printed?.pageOf) })),
  );
  const hasContent = ({ text, kind }: RecordedPassage): boolean => text !== '' || kind !== 'text';
  return {
    format: FORMAT,
    book: book.name,
    paper: book.settings.data.paper,
    look: hashOfTheme(prepared),
    rules: rulesOf(prepared),
    facts: factsOf(mentions),
    passages: [...placed.map(({ passage }) => passage).filter(hasContent), ...templatePassages(prepared)],
    pages: printed && hashesOfPages(prepared, printed, placed),
    handouts: Object.fromEntries(
      handouts.map(({ name, title, nodes }) => [
        name,
        { title, content: hashOfTree(nodes), pages: pageMaps.get(name)?.texts.map(hashOf) },
      ]),
    ),
  };
}

function rulesOf({ book, context, mentions }: Prepared): BookRecord['rules'] {
  const code = book.rules?.code && hashOf(book.rules.code.script);
  const data = context.rules ? rulesToRecord(context.rules, book.edition && mentions) : book.rules?.yaml.data;
  // What a player is told of a creation rule is wording, and no rule.
  const characters = data?.characters && { ...data.characters, says: undefined, translations: undefined };
  return JSON.parse(JSON.stringify({ values: {}, rolls: {}, ...data, characters, data: undefined, code }));
}

function factsOf(mentions: readonly Mention[]): BookRecord['facts'] {
  const facts = new Map(mentions.map(({ fact }) => [keyOf(fact), fact]));
  return Object.fromEntries(
    [...facts]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([key, fact]) => [key, { exact: exactText(fact), text: formatFact(fact) }]),
  );
}

function hashOfTheme({ book, context }: Prepared): string {
  const { name, own, sheets, bare, coloursPlace, ...changes } = themeOf(book, context);
  return hashOf(
    JSON.stringify([{ theme: name, own: own?.text, ...changes }, sheets.map(({ text }) => text)]),
  );
}

/** A page's words, and what it shows besides: its running head, its pictures and what its charts plot. */
function hashesOfPages(
  { manuscript }: Prepared,
  { texts, heads, starts }: PageMap,
  placed: Placed[],
): string[] {
  const shown = texts.map((text) => [text]);
  for (const [index, { block, passage }] of placed.entries()) {
    const { page = 1, figures = [] } = passage;
    if (block.kind === 'chart') shown[page - 1]?.push(figures.map(({ text }) => text).join());
    // A picture has no words to be traced by, so it counts for the pages of the words on both sides.
    const around = new Set([page, placed[index + 1]?.passage.page ?? page]);
    eachElement(block.node, ({ tagName, properties }) => {
      if (tagName === 'img')
        for (const near of around)
          shown[near - 1]?.push([properties.src, properties.width, properties.style].join(' ').trim());
    });
  }
  if (manuscript.cover) shown[0]?.push(hashOfTree(manuscript.cover));
  for (const { kind, id, nodes } of manuscript.chapters)
    if (kind === 'part') shown[(starts.get(id) ?? 0) - 1]?.push(hashOfTree(nodes));
  const { back, left, right } = manuscript.furniture;
  if (back) shown.at(-1)?.push(back);
  return shown.map((parts, index) =>
    hashOf([heads[index], ...parts].join('\n') + (index % 2 ? left : right)),
  );
}
