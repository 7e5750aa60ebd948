// JSON Schemas for editors. They describe what an author types, so they come from the validators' input side.
import { z } from 'zod';
import { rulesSchema } from '../rules/rules-schema.js';
import { flag, SPELLINGS } from '../schema/parts.js';
import { handoutSchema, paperSchema } from './handout-settings.js';
import { settingsSchema } from './settings.js';

type Json = z.core.JSONSchema.BaseSchema;

const SIDE: Json = { type: ['string', 'number'] as never };

/** zod cannot describe a preprocessing step, so the extra forms that each one accepts are listed here. */
const ALSO_TYPED_AS = new Map<unknown, Json>([
  [flag, { enum: ['yes', 'no'] }],
  [paperSchema, { type: 'object', properties: { width: SIDE, height: SIDE }, required: ['width', 'height'] }],
  [handoutSchema, { type: 'string', description: 'A template, for a plain page' }],
]);

function widen(validator: z.core.$ZodType, json: Json): void {
  const { properties, required } = json;
  for (const [other, usual] of Object.entries(SPELLINGS))
    if (properties?.[usual]) properties[other] = { ...(properties[usual] as Json), doNotSuggest: true };
  // `kind` is optional, since it can be inferred from a handout's other keys.
  if (required) json.required = required.filter((key) => key !== 'kind');
  if (json.oneOf) [json.anyOf, json.oneOf] = [json.oneOf, undefined];
  // zod leaves out the examples of anything that it transforms.
  const examples = z.globalRegistry.get(validator)?.examples;
  if (examples) Object.assign(json, { examples });
  const also = ALSO_TYPED_AS.get(validator);
  if (!also) return;
  const { description, default: usual, ...own } = json;
  for (const key of Object.keys(own)) delete json[key];
  json.anyOf = [own, also];
}

function fileOf(title: string, validator: z.ZodType): string {
  const schema = z.toJSONSchema(validator, {
    io: 'input',
    // The newest draft that every YAML editor reads.
    target: 'draft-7',
    override: ({ zodSchema, jsonSchema }) => widen(zodSchema, jsonSchema),
  });
  return `${JSON.stringify({ title, ...schema }, undefined, 2)}\n`;
}

/** The text of each file in `schemas/`. */
export const jsonSchemas = (): Record<string, string> => ({
  'book.json': fileOf('A Rulepress book', settingsSchema),
  'rules.json': fileOf("A Rulepress game's rules", rulesSchema),
});
