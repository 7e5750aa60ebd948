import { z } from 'zod';
import type { Data } from '../schema/data.js';
import { keyed, name, text } from '../schema/parts.js';
import { numberOrText } from '../schema/scalars.js';
import {
  expression,
  formulaSchema,
  inputsSchema,
  processSchema,
  rollSchema,
  tableSchema,
} from './expressions/schema.js';

const value: z.ZodType<Data> = z.lazy(() =>
  z.union([
    z.number(),
    z.string().transform(numberOrText),
    z.boolean(),
    z.array(value),
    z.record(name, value),
  ]),
);

const collectionSchema = z.union([
  text.transform((from) => ({ from })).describe('A CSV or YAML file, or a folder of Markdown files'),
  keyed({
    from: text.optional().describe('A CSV or YAML file, or a folder of Markdown files'),
    items: z
      .union([z.array(z.json()), z.record(z.string(), z.json())])
      .optional()
      .describe('The list itself'),
    derive: z.record(name, expression).optional().describe('Fields to add, as expressions of @fields'),
    labels: z.record(z.string(), text).optional().describe('Headings for fields'),
  }).refine(({ from, items }) => (from === undefined) !== (items === undefined), {
    message: 'needs one of "from" and "items"',
    params: { hint: 'name a file or folder under from, or type the list under items' },
  }),
]);

const says = z.record(name, text).optional().describe('What to tell a player who breaks a rule, by its name');

const creationSchema = keyed({
  fields: inputsSchema.describe('What each character must have, as a range or a list of choices'),
  check: z
    .record(
      name,
      z.union([
        keyed({ of: text.describe('Arithmetic on @fields'), is: text.describe('A range') }),
        z.string().describe('A condition on @fields'),
      ]),
    )
    .default({})
    .describe('Creation rules, by name'),
  says,
  translations: z
    .record(z.string(), keyed({ says }))
    .optional()
    .describe('Its words for the editions in other languages, by language code'),
  derive: z.record(name, expression).default({}).describe('Fields to add, as arithmetic on @fields'),
});

export const rulesSchema = keyed({
  values: z.record(name, value).default({}).describe("The game's numbers and lists"),
  data: z.record(name, collectionSchema).optional().describe('Collections, such as monsters or spells'),
  rolls: z.record(name, rollSchema).default({}).describe('Mechanics that need no code'),
  formulas: z.record(name, formulaSchema).optional().describe('Numbers that are worked out with no dice'),
  processes: z.record(name, processSchema).optional().describe('Rolls that repeat until something happens'),
  tables: z
    .record(name, tableSchema)
    .optional()
    .describe('Roll tables, whose rows may hold dice or lead to others'),
  characters: creationSchema.optional().describe('The rules that character files are held to'),
});

export type RulesFile = z.output<typeof rulesSchema>;
export type CreationSpec = z.output<typeof creationSchema>;
export interface CollectionSpec {
  from?: string;
  items?: unknown;
  derive?: Record<string, string>;
  labels?: Record<string, string>;
}
