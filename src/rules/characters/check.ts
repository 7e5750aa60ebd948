import { z } from 'zod';
import type { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { deepFreeze } from '../../dice/chains/process.js';
import type { Choice } from '../../schema/data.js';
import { type Group, isGroup } from '../../schema/data.js';
import { text, unlessBlank } from '../../schema/parts.js';
import { blanksAsText } from '../../schema/scalars.js';
import type { Located } from '../../schema/validate.js';
import { validate } from '../../schema/validate.js';
import { checkData } from '../coded.js';
import type { FieldSpec, FieldSpecs, InputSpec, Refuse } from '../game.js';
import { readInput, valueFor } from '../inputs.js';
import type { Rules } from '../rules.js';
import { overlaid, splitInPlay, wholeOf } from './paths.js';

function schemaOf(name: string, spec: FieldSpec): z.ZodType {
  if (spec === 'text') return text;
  if (typeof spec === 'object') {
    if ('text' in spec) return text.default(spec.default ?? '');
    if ('list' in spec) return z.array(schemaOf(name, spec.list)).default([]);
    if ('group' in spec) return groupSchema(spec.group);
  }
  const input = readInput(name, spec as InputSpec);
  const schema = z.union([z.string(), z.number(), z.boolean()]).transform((given: Choice, context) => {
    try {
      return valueFor(input, given);
    } catch (error) {
      context.addIssue({ code: 'custom', message: `cannot be ${given}`, params: (error as Problem).details });
      return z.NEVER;
    }
  });
  return input.default === undefined ? schema : schema.default(input.default);
}

/** A file may spell a declared field in any letter case. `others` takes the fields that are not declared. */
function groupSchema(fields: FieldSpecs, others: z.ZodType = z.never()): z.ZodType {
  const shape = new Map(Object.entries(fields).map(([name, spec]) => [name, schemaOf(name, spec)]));
  const declared = new Map([...shape.keys()].map((key) => [key.toLowerCase(), key]));
  return z.preprocess(
    (data) => {
      if (!isGroup(data)) return data;
      const entries = Object.entries(data).map(([typed, value]) => {
        const known = declared.get(typed.toLowerCase()) ?? typed;
        const key = Object.hasOwn(data, known) || shape.has(typed) ? typed : known;
        return [key, unlessBlank(value, shape.get(key))];
      });
      return Object.fromEntries(entries);
    },
    z.object(Object.fromEntries(shape)).catchall(others),
  );
}

/** Checks each character but the `exempt` against the creation rules, and adds the derived fields and what has changed in play. */
export function checkCharacters(
  rules: Rules,
  files: ReadonlyMap<string, Located<unknown>>,
  report: Report,
  exempt: readonly string[] = [],
): Group {
  const spec = rules.creation;
  const admitted: Record<string, Group> = {};
  const earlier: Group[] = [];
  for (const [name, file] of files) {
    if (exempt.includes(name) && isGroup(file.data)) {
      admitted[name] = wholeOf(file.data);
      continue;
    }
    report.attempt(file.placeOf([]), () => {
      // Only rules.ts can declare every kind of field, so undeclared fields are an error only with rules.ts.
      const others = rules.game.characters ? undefined : z.unknown().transform(blanksAsText);
      const schema = rules.engine.run('characters', () => groupSchema(spec?.fields ?? {}, others));
      const { made, inPlay } = isGroup(file.data) ? splitInPlay(file.data) : { made: file.data, inPlay: {} };
      const character = deepFreeze(validate(schema, { ...file, data: made }, report)) as Group | undefined;
      if (!character) return;
      const refuse: Refuse = (rule, message, path = []) =>
        report.error(file.placeOf(path), 'creation-rule', `${name} breaks the rule "${rule}": ${message}`, {
          hint: 'change the character, or the rule',
          ...rules.engine.origins(rules.engine.usesOf(`characters.${name}`)),
        });
      admitted[name] = rules.engine.run(`characters.${name}`, () => {
        spec?.check?.(character as never, refuse, earlier as never[]);
        const derived = spec?.derive?.(character as never) ?? {};
        checkData(name, derived);
        return overlaid({ ...character, ...derived }, blanksAsText(inPlay)) as Group;
      });
      earlier.push(character);
    });
  }
  return admitted;
}
