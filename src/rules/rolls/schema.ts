import { z } from 'zod';
import { flag, keyed, name, rangeText, text } from '../../schema/parts.js';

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

const outcome = z.union([
  text.describe('A range of totals, such as 7-9, or "otherwise"'),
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

export const rollSchema = keyed({
  inputs: inputsSchema,
  dice: text.describe('Dice notation, such as 2d6 + @stat'),
  ...variant,
  cases: z
    .array(keyed({ when: z.record(name, choice), dice: text.optional(), ...variant }))
    .default([])
    .describe('Exceptions. The first whose inputs match replaces the dice or the outcomes'),
  labels: z.record(z.string(), text).default({}),
});

export type RollSpec = z.output<typeof rollSchema>;
export type OutcomeSpec = z.output<typeof outcome>;
export type TypedInputs = z.output<typeof inputsSchema>;
