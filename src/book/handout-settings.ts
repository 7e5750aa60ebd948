import { z } from 'zod';
import { isGroup } from '../schema/data.js';
import { flag, keyed, oneOf, oneOrMany, readAs, text } from '../schema/parts.js';
import {
  CARD_HINT,
  PAPER_HINT,
  PAPERS,
  parseCardSize,
  parseLength,
  parsePaper,
  type Size,
} from './measures.js';

export const PER_PLAYER = 'per-player';
const MAX_COPIES = 50;
const USUAL_BLEED = 9;

const sizeSchema = (parse: (typed: string) => Size | undefined, kind: string, hint: string) =>
  z.preprocess(
    (data) =>
      isGroup(data) && [data.width, data.height].every((side) => text.safeParse(side).success)
        ? `${data.width} x ${data.height}`
        : data,
    readAs(parse, kind, hint),
  );

export const paperSchema = sizeSchema(parsePaper, 'a paper size', PAPER_HINT).meta({
  examples: Object.keys(PAPERS),
});

export const lengthSchema = (least: number, most: number, examples: string) =>
  readAs(
    (typed) => [parseLength(typed)].find((length = Number.NaN) => length >= least && length <= most),
    'a length in the allowed range',
    `write a length with its unit, such as ${examples}`,
  );

const copies = readAs(
  (typed): number | typeof PER_PLAYER | undefined => {
    if (/^(per|each)[ _-]?player$/i.test(typed)) return PER_PLAYER;
    return /^\d+$/.test(typed) && Number(typed) <= MAX_COPIES ? Number(typed) : undefined;
  },
  'a number of copies',
  `write ${PER_PLAYER}, or a number from 0 to ${MAX_COPIES}`,
).describe(`How many go in the kit: a number, or ${PER_PLAYER}`);

const common = {
  title: text.optional(),
  paper: paperSchema.optional().describe("Default: a4 or letter, whichever is nearer the book's"),
  copies: copies.default(1),
};

const template = text.describe('A Handlebars or Markdown file');
const web = flag.default(true).describe('false keeps it out of the web edition');
const pages = oneOrMany(template).describe('A Handlebars or Markdown file, or a list of them in page order');
const drift = lengthSchema(-36, 36, '1mm or -0.02in').default(0);

const KINDS = {
  page: keyed({
    kind: z.literal('page').default('page'),
    ...common,
    template: pages,
    landscape: flag.default(false),
  }),
  sheet: keyed({
    kind: z.literal('sheet'),
    ...common,
    template: pages,
    landscape: flag.default(false),
    copies: copies
      .optional()
      .describe(`How many go in the kit. Default: ${PER_PLAYER}, which playbooks share`),
    characters: oneOrMany(text).optional().describe('Whose filled sheets to make. Default: all'),
    kit: oneOf(['blank', 'filled']).default('blank').describe('Which sheets go in the kit'),
    web,
  }),
  screen: keyed({ kind: z.literal('screen'), ...common, panels: oneOrMany(template) }),
  cards: keyed({
    kind: z.literal('cards'),
    ...common,
    data: text.describe('A CSV or YAML file, or the name of a list in the rules'),
    where: text.optional().describe('Which items are cards, such as "level >= 3"'),
    sort: text.optional().describe('Fields to sort by, with - before one for the highest first'),
    group: text.optional().describe('A field whose equal values are kept together'),
    show: text.optional().describe('The fields that the usual card prints. Default: all'),
    markdown: flag.optional().describe('Read its text as Markdown. Default: only for a collection'),
    size: sizeSchema(parseCardSize, 'a card size', CARD_HINT).prefault('poker'),
    template: text.optional(),
    back: text.optional().describe('Text, a picture or a template, for cards with no back of their own'),
    duplex: oneOf(['long-edge', 'short-edge', 'fold']).default('long-edge'),
    offset: keyed({ right: drift, down: drift }).prefault({}).describe('Moves the backs'),
    bleed: z
      .union([flag.transform((on) => (on ? USUAL_BLEED : 0)), lengthSchema(0, 36, '3mm or 0.125in')])
      .default(0),
    marks: flag.default(true).describe('Crop marks'),
    smallest: lengthSchema(5, 24, '7pt, from 5pt to 24pt').default(7).describe('How far text may shrink'),
    web,
  }),
};

type Kinds = typeof KINDS;
export type HandoutSettings<Kind extends keyof Kinds = keyof Kinds> = z.output<Kinds[Kind]>;

/** A handout given as just a file name is a page. A missing `kind` is inferred from the other keys. */
function withKind(typed: unknown, context: z.core.$RefinementCtx): unknown {
  const data = typeof typed === 'string' ? { template: typed } : typed;
  if (!isGroup(data)) return data;
  const entries = Object.entries(data).map(([key, value]) => [key.toLowerCase(), value]);
  const { kind: given, ...rest } = Object.fromEntries(entries);
  const guessed = 'data' in rest ? 'cards' : 'panels' in rest ? 'screen' : 'page';
  const kind =
    typeof given === 'string' ? given.toLowerCase() : (JSON.stringify(given ?? undefined) ?? guessed);
  if (Object.hasOwn(KINDS, kind)) return z.parse(KINDS[kind as keyof Kinds].in, { ...rest, kind });
  const hint = `use one of: ${Object.keys(KINDS).join(', ')}`;
  context.addIssue({
    code: 'custom',
    path: ['kind'],
    message: `cannot be ${JSON.stringify(given)}`,
    params: { hint },
  });
  return z.NEVER;
}

export const handoutSchema = z.preprocess(
  withKind,
  z.discriminatedUnion('kind', [KINDS.page.out, KINDS.sheet.out, KINDS.screen.out, KINDS.cards.out]),
);

/** Every value under some handouts that may name a file: their templates, panels and the rest. */
export const namedByHandouts = (handouts: Record<string, object>): string[] =>
  Object.values(handouts).flatMap((handout) => Object.values(handout).flat().map(String));
