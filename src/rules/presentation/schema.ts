// The keys that say how the web edition offers a mechanic. They are no part of the rules.
import { z } from 'zod';
import { flag, keyed, oneOrMany, text } from '../../schema/parts.js';

const words = {
  title: text.optional().describe('What the web edition calls it'),
  description: text.optional().describe('A line that says when to use it'),
  rule: text.optional().describe('The heading or file that has its rule, as :page{to=} takes'),
  says: z
    .union([text, z.record(z.string(), text)])
    .optional()
    .describe('A sentence for its result, with @names, or one for each outcome'),
};

const captions = {
  labels: z.record(z.string(), text).optional().describe('Labels for the web edition only'),
  dice: oneOrMany(text).optional().describe('A label for each throw of dice, in order'),
};

const names = (description: string) =>
  z
    .union([z.literal(false).transform((): string[] => []), oneOrMany(text)])
    .optional()
    .describe(description);

export const presentationKeys = {
  ...words,
  web: z
    .union([
      flag,
      keyed({
        show: names('The results to list after a roll'),
        odds: names('The results to give the odds of'),
        ...captions,
      }),
    ])
    .optional()
    .describe('false leaves it out of the web edition'),
  translations: z
    .record(z.string(), keyed({ ...words, ...captions }))
    .optional()
    .describe('Its words for the editions in other languages, by language code'),
};

export const presentationSchema = z.object(presentationKeys);

export type Presentation = z.output<typeof presentationSchema>;
