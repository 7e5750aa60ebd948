import type { Place } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { type Located, validate } from '../../schema/validate.js';
import type { Rules } from '../rules.js';
import type { RulesFile } from '../rules-schema.js';
import { MECHANIC_PARTS, type RuleSource } from '../source.js';
import { type Presentation, presentationKeys, presentationSchema } from './schema.js';

const keysOf = (spec: object, presenting: boolean): object =>
  Object.fromEntries(
    Object.entries(spec).filter(([key]) => Object.hasOwn(presentationKeys, key) === presenting),
  );

/** Takes the words for players out of rules.yaml, so that nothing which reads the rules can mistake them for rules. */
export function splitPresentations(yaml: Located<RulesFile>): Pick<RuleSource, 'yaml' | 'presentations'> {
  const presentations = new Map<string, Located<Presentation>>();
  const parts = MECHANIC_PARTS.filter((part) => yaml.data[part]).map((part) => {
    const specs = Object.entries<object | string>(yaml.data[part] ?? {}).map(([name, spec]) => {
      if (typeof spec === 'string') return [name, spec];
      const placeOf = (path: readonly PropertyKey[]): Place => yaml.placeOf([part, name, ...path]);
      presentations.set(name, { data: keysOf(spec, true), placeOf });
      return [name, keysOf(spec, false)];
    });
    return [part, Object.fromEntries(specs)];
  });
  return { yaml: { ...yaml, data: { ...yaml.data, ...Object.fromEntries(parts) } }, presentations };
}

/** A mechanic's words for players, from either file. Nothing has checked the types of rules.ts, so they are checked here. */
export function presentationOf(name: string, { source, game }: Rules, report: Report): Located<Presentation> {
  const [spec, { code }] = [game.mechanics?.[name], source];
  if (!spec || !code) return source.presentations?.get(name) ?? { data: {}, placeOf: source.yaml.placeOf };
  const placeOf = (path: readonly PropertyKey[]): Place => code.placeOf(undefined, name, path.map(String));
  return { data: validate(presentationSchema, { data: keysOf(spec, true), placeOf }, report) ?? {}, placeOf };
}
