// The shape of facts.json. Within one format, keys may be added but never changed or taken away.
import { z } from 'zod';

export const FORMAT = 1;

const count = z.int().min(1);
const side = z
  .number()
  .min(3 * 72)
  .max(50 * 72);

const figure = z.object({
  /** Its key among the facts. */
  fact: z.string(),
  text: z.string(),
  /** The author's own words, checked against the fact. */
  typed: z.boolean().optional(),
  /** These two are left out where they are the passage's own. */
  line: count.optional(),
  page: count.optional(),
});

const passage = z.object({
  kind: z.enum(['text', 'heading', 'table', 'chart', 'template']),
  /** From the book's folder. */
  file: z.string(),
  line: count,
  section: z.string(),
  page: count.optional(),
  /** Its caption, or the title of the box that it stands in. */
  title: z.string().optional(),
  text: z.string(),
  /** A table's cells, headings first. */
  rows: z.array(z.array(z.string())).optional(),
  /** A hash of its words without its figures, if it has any. */
  wording: z.string().optional(),
  figures: z.array(figure).optional(),
});

export const recordSchema = z.object({
  format: z.literal(FORMAT),
  book: z.string(),
  paper: z.object({ width: side, height: side }),
  /** A hash of the theme, colours, fonts and style sheets. */
  look: z.string(),
  rules: z.object({
    values: z.record(z.string(), z.json()),
    rolls: z.record(z.string(), z.json()),
    formulas: z.record(z.string(), z.json()).optional(),
    processes: z.record(z.string(), z.json()).optional(),
    tables: z.record(z.string(), z.json()).optional(),
    characters: z.record(z.string(), z.json()).optional(),
    /** A hash of rules.ts and all that it imports. */
    code: z.string().optional(),
  }),
  facts: z.record(z.string(), z.object({ exact: z.string(), text: z.string() })),
  passages: z.array(passage),
  /** A hash of each page, if a PDF was printed. */
  pages: z.array(z.string()).optional(),
  handouts: z.record(
    z.string(),
    z.object({ title: z.string(), content: z.string(), pages: z.array(z.string()).optional() }),
  ),
});

/** All that a later comparison needs to know of a book, without its files or its code. */
export type BookRecord = z.output<typeof recordSchema>;
export type RecordedPassage = z.output<typeof passage>;
export type Figure = z.output<typeof figure>;
