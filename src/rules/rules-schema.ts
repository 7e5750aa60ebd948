import { z } from 'zod';
import type { Data } from '../schema/data.js';
import { keyed, name, numberOrText, text } from '../schema/parts.js';
import { inputsSchema, rollSchema } from './rolls/schema.js';

const value: z.ZodType<Data> = z.lazy(() =>
  z.union([
    z.number(),
    z.string().transform(numberOrText),
    z.boolean(),
    z.array(value),
    z.record(name, value),
  ]),
);

const creationSchema = keyed({
  fields: inputsSchema.describe('What each character must have, as a range or a list of choices'),
  check: z
    .record(name, keyed({ of: text.describe('Arithmetic on @fields'), is: text.describe('A range') }))
    .default({})
    .describe('Creation rules, by name'),
  derive: z.record(name, text).default({}).describe('Fields to add, as arithmetic on @fields'),
});

export const rulesSchema = keyed({
  values: z.record(name, value).default({}).describe("The game's numbers and lists"),
  rolls: z.record(name, rollSchema).default({}).describe('Mechanics that need no code'),
  characters: creationSchema.optional().describe('The rules that character files are held to'),
});

export type RulesFile = z.output<typeof rulesSchema>;
export type CreationSpec = z.output<typeof creationSchema>;
