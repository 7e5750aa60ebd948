import { z } from 'zod';
import type { Data } from './game.js';
import { rollSchema } from './roll-schema.js';
import { keyed, name, numberOrText } from './schema-parts.js';

const value: z.ZodType<Data> = z.lazy(() =>
  z.union([
    z.number(),
    z.string().transform(numberOrText),
    z.boolean(),
    z.array(value),
    z.record(name, value),
  ]),
);

export const rulesSchema = keyed({
  values: z.record(name, value).default({}).describe("The game's numbers and lists"),
  rolls: z.record(name, rollSchema).default({}).describe('Mechanics that need no code'),
});

export type RulesFile = z.output<typeof rulesSchema>;
