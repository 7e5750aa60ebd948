import { z } from 'zod';
import { flag, keyed, name, oneOf, oneOrMany, readAs, text } from '../schema/parts.js';
import { handoutSchema, lengthSchema, paperSchema } from './handout-settings.js';

export const MAX_PLAYERS = 20;
export const THEMES: readonly string[] = ['classic', 'modern', 'grimoire', 'parchment', 'zine'];
export const PRINTERS = ['lulu', 'drivethru', 'kdp'] as const;
const DIALECTS = ['homebrewery', 'markdown'] as const;

export function parseLanguage(typed: string): string | undefined {
  try {
    const [tag = ''] = Intl.getCanonicalLocales(typed.replace('_', '-'));
    return /^[a-z]{2,3}(-|$)/.test(tag) ? tag : undefined;
  } catch {
    return undefined;
  }
}

// The pattern allows no character that could end a CSS declaration.
const colour = readAs(
  (typed) => /^(#([\da-f]{3}|[\da-f]{6})|[a-z]{3,20}|(rgb|hsl)\([\d\s.,%]+\))$/i.exec(typed)?.[0],
  'a colour',
  'write a colour in quotes, such as "#7a1f1f", or by name, such as navy',
);

const font = z.union([
  text,
  keyed({ regular: text, bold: text.optional(), italic: text.optional(), 'bold-italic': text.optional() }),
]);

const cover = keyed({
  art: text.optional().describe('A picture that fills the front'),
  title: flag.default(true).describe('false if the picture has its own lettering'),
  back: text.optional().describe('A picture that fills the back'),
}).refine(({ art, title }) => art || title, {
  message: 'has neither art nor a title',
  params: { hint: 'give it art, or for no cover write "cover: false"' },
});

const part = keyed({
  part: text.describe('Its title'),
  art: text.optional().describe('A picture that fills its page'),
  chapters: z.union([z.array(text).min(1), text.transform((one) => [one])]),
});

const shared = {
  title: text.optional().describe("The book's title. Default: the folder's name"),
  subtitle: text.optional(),
  edition: text.optional().describe('Such as "Second edition" or "Version 1.2"'),
  licence: text.optional().describe('Such as "CC BY 4.0"'),
  authors: oneOrMany(text).default([]),
  language: readAs(parseLanguage, 'a language code', 'use a code such as en, en-GB, de or pt-BR').default(
    'en',
  ),
  paper: paperSchema
    .prefault('letter')
    .describe('a4, letter, a5, half-letter, 6x9, or such as "170 x 240 mm"'),
  columns: z.literal([1, 2]).optional().describe('Default: 2 on paper 7.5 inches wide or more, else 1'),
  theme: text
    .transform((typed) => THEMES.find((known) => known === typed.trim().toLowerCase()) ?? typed)
    .default('classic')
    .meta({
      description: 'A built-in theme, or a folder of the book that holds theme.css',
      examples: THEMES,
    }),
  'drop-caps': flag.optional().describe('Default: true, unless your CSS styles the start of a chapter'),
  colours: keyed({
    text: colour.optional(),
    accent: colour.optional(),
    tint: colour.optional(),
    page: colour.optional(),
  }).prefault({}),
  fonts: keyed({ body: font.optional(), heading: font.optional(), table: font.optional() }).prefault({}),
  css: oneOrMany(text).default([]).describe("Style sheets, applied after the theme's"),
  cover: z
    .union([flag, text, cover])
    .default(true)
    .describe('A picture for the cover, or false for no cover'),
  background: z
    .union([flag, text, keyed({ left: text.optional(), right: text.optional() })])
    .default(true)
    .describe('A picture behind every page, or one for each side. false leaves out the theme’s paper'),
  contents: z
    .literal([0, 1, 2, 3, 4])
    .optional()
    .describe('How many levels of heading the contents list. Default: to suit the book'),
  'chapter-start': oneOf(['page', 'right', 'flow']).optional().describe('Default: page'),
  notes: oneOf(['foot', 'end'])
    .default('foot')
    .describe('At the foot of their page, or the end of their file'),
  words: z
    .partialRecord(z.enum(['contents', 'index', 'page', 'see', 'example', 'notes']), text)
    .default({})
    .describe('Replacements for the words that Rulepress prints'),
  dialect: oneOf(DIALECTS)
    .optional()
    .describe('Whether files are brews of The Homebrewery. Default: each is told by its text'),
  hyphenate: flag.default(true),
  'smart-punctuation': flag.default(false).describe('Curl quotes, and set -- and --- as dashes'),
  ignore: oneOrMany(text).default([]).describe('Codes of warnings to silence'),
  front: oneOrMany(text).default([]).describe('Markdown files to print before the contents'),
  chapters: oneOrMany(z.union([text, part]))
    .optional()
    .describe('The Markdown files and parts, in order'),
  'ink-saver': flag.default(false).describe('Print with no backgrounds or colours'),
  press: keyed({
    printer: oneOf(PRINTERS).default('lulu'),
    profile: text.optional().describe('A CMYK profile in the book’s folder, for a printer that takes PDF/X'),
    spine: lengthSchema(0, 216, '6mm or 0.25in').optional().describe('Default: from the page count'),
    'paper-thickness': lengthSchema(0.05, 3, '0.11mm').optional().describe('Of one leaf'),
    gutter: lengthSchema(0, 108, '0.25in').optional().describe('Default: from the page count'),
    back: text.default('').describe('Text for the back cover'),
  }).prefault({}),
  players: z.int().min(1).max(MAX_PLAYERS).default(4).describe('How many the kit is for'),
  handouts: z.record(name, handoutSchema).default({}),
  labels: z.record(z.string(), text).default({}).describe('Headings for the fields of collections'),
};

const edition = keyed({
  ...shared,
  without: oneOrMany(text).default([]).describe('Values, collections or their fields to leave out'),
});

/** It becomes part of the names of files, and stands in a list with spaces. */
const editionName = z.string().refine((typed) => /^[\p{L}\d][\p{L}\d_-]*$/u.test(typed), {
  message: 'is not a usable name',
  params: { hint: 'use one word of letters, digits, - and _' },
});

export const settingsSchema = keyed({
  ...shared,
  editions: z
    .record(editionName, z.union([edition, z.null().transform(() => edition.parse({}))]))
    .optional()
    .describe('Other books from the same folder. Each overrides any of these keys'),
});

export type Settings = z.output<typeof settingsSchema>;
