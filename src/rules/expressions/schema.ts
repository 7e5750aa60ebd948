import { z } from 'zod';
import { flag, keyed, name, rangeText, text } from '../../schema/parts.js';
import { STYLES } from '../format.js';
import { presentationKeys } from '../presentation/schema.js';

const choice = z.union([z.number(), z.boolean(), z.string()]);
const listName = z.string().startsWith('@').describe('A list or group of values to choose from');
const listed = z.array(choice).min(1);
const choices = z.union([listed, listName]);

const inputSchema = z.union([
  rangeText,
  listed,
  listName,
  keyed({ range: rangeText, default: z.int().optional() }),
  keyed({ choices, default: choice.optional() }),
]);

export const inputsSchema = z.record(name, inputSchema).default({});

/** YAML reads `true` as a flag, and `6` as a number. */
export const expression = z.union([z.string(), z.number().transform(String), z.boolean().transform(String)], {
  error: 'should be text',
});

// Keys that came after the first release have no default, so that an older book's facts.json stays the same.
const named = (description: string) => z.record(name, expression).optional().describe(description);
const lets = named('Names for parts of the work, in order. Each is rolled once, however often it is used');
const labels = z.record(z.string(), text).default({}).describe('Headings, where a name will not do');
const formats = z.record(z.string(), z.enum(STYLES)).optional().describe('How an input or a result prints');

const NOT_BLANK = ['string', 'number', 'boolean', 'object'];

/** `key` may be left out only if `other` is there. */
const needing = <Schema extends z.ZodType<Record<string, unknown>>>(
  schema: Schema,
  key: string,
  other: string,
): Schema =>
  schema
    .refine((data) => data[key] !== undefined || data[other] !== undefined, {
      path: [key],
      params: { missing: true },
    })
    .meta({
      anyOf: [key, other].map((one) => ({
        type: 'object',
        required: [one],
        properties: { [one]: { type: NOT_BLANK } },
      })),
    });

const outcome = z.union([
  text.describe('A range of totals such as 7-9, a condition, or "otherwise"'),
  keyed({
    face: text.optional().describe('Dice that show this face, or range of faces'),
    count: text.default('1+').describe('How many of them it takes'),
    matching: text.optional().describe('How many dice show the same face, such as 2+'),
    kept: flag.default(false).describe('Look only at the dice that were kept'),
    total: text.optional(),
  }),
]);

const variant = {
  against: text.optional().describe("The other side's dice. The total is then yours less theirs"),
  outcomes: z.record(name, outcome).optional(),
};

export const rollSchema = needing(
  keyed({
    inputs: inputsSchema,
    let: lets,
    dice: text.optional().describe('Dice notation, such as 2d6 + @stat'),
    ...variant,
    cases: z
      .array(keyed({ when: z.record(name, choice), dice: text.optional(), ...variant }))
      .default([])
      .describe('Exceptions. The first whose inputs match replaces the dice or the outcomes'),
    labels,
    formats,
    ...presentationKeys,
  }),
  'dice',
  'let',
);

export const formulaSchema = z.union([
  expression.describe('Arithmetic on values'),
  needing(
    keyed({
      inputs: inputsSchema,
      let: lets,
      is: expression.optional().describe('Arithmetic on inputs and values, such as 100 * 2^@level'),
      labels,
      formats,
      ...presentationKeys,
    }),
    'is',
    'let',
  ),
]);

export const processSchema = needing(
  keyed({
    inputs: inputsSchema,
    start: z.record(name, expression).describe('Each field of the state, and its first value'),
    let: lets,
    step: z.record(name, expression).describe('The new value of each field that changes, from the old state'),
    until: expression.optional().describe('The condition that ends it'),
    steps: expression.optional().describe('The most steps that it takes'),
    outcomes: named('Conditions on the last state. The first that holds is the result'),
    labels,
    formats,
    ...presentationKeys,
  }),
  'until',
  'steps',
);

const row = z.union([
  text.describe('A result, which may start with a number or dice, as in "2d4 wolves"'),
  keyed({
    table: text.describe('The table to roll on next'),
    text: text.optional().describe('How the row prints'),
  }),
  keyed({
    result: text,
    amount: expression.optional().describe('How many, as a number or dice'),
    text: text.optional().describe('How the row prints'),
  }),
]);

export const tableSchema = keyed({
  inputs: inputsSchema,
  dice: text.optional().describe('What is rolled. For a list of rows, it is a die with a side for each'),
  rows: z.union([z.record(z.string(), row), z.array(row).min(1)]).describe('A row for each range of totals'),
  labels,
  ...presentationKeys,
});

export type RollSpec = z.output<typeof rollSchema>;
export type FormulaSpec = z.output<typeof formulaSchema>;
export type ProcessSpec = z.output<typeof processSchema>;
export type TableSpec = z.output<typeof tableSchema>;
export type RowSpec = z.output<typeof row>;
export type OutcomeSpec = z.output<typeof outcome>;
export type TypedInputs = z.output<typeof inputsSchema>;
