import { Report } from '../../src/diagnostics/report.js';
import { enumerate } from '../../src/dice/enumerate.js';
import { inLowestTerms } from '../../src/dice/lowest-terms.js';
import { mapOdds } from '../../src/dice/mix.js';
import { Rules } from '../../src/rules/rules.js';
import { rulesSchema } from '../../src/rules/rules-schema.js';
import { dig } from '../../src/schema/data.js';

const textOf = (value) => value.toFraction?.() ?? `${value}`;

function chancesIn(odds) {
  const merged = mapOdds(odds, textOf, String);
  return Object.fromEntries(inLowestTerms(merged).map((chance, index) => [merged.outcomes[index], chance]));
}

/** The rules for the data of a rules.yaml, with no files. Throws their first error. */
export function rulesFrom(data) {
  const report = new Report();
  const yaml = { data: rulesSchema.parse(data), placeOf: () => ({ file: '', line: 1, column: 1 }) };
  const rules = new Rules({ yaml }, report);
  const error = report.diagnostics.find(({ severity }) => severity === 'error');
  if (error) throw new Error(`${error.code}: ${error.message}`);
  return {
    fact: (name, inputs) => rules.fact(name, inputs).value.toFraction(),
    /** The chance of each value of a field, as it is computed. */
    odds: (name, field, inputs = {}) =>
      chancesIn(rules.resultsOf(rules.mechanics.get(name), inputs).oddsOf(field)),
    /** The same, from playing it down every branch. */
    played: (name, field, inputs = {}) =>
      chancesIn(enumerate((driver) => dig(rules.mechanics.get(name).play(inputs, driver), [field]))),
  };
}
