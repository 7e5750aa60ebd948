import { Problem } from '../../diagnostics/problem.js';
import { nearest } from '../../diagnostics/suggest.js';
import type { Fact } from '../../rules/fact.js';
import { countOf, type Format, readFormat } from '../../rules/format.js';
import { ask, readQuery } from '../../rules/query.js';
import type { Call, Context } from './directive.js';

/** The fact that `:value` or `:is` names. Inside an example, the example's own results come first. */
export function factAt({ attributes }: Call, { rules, example }: Context): { fact: Fact; format: Format } {
  const { as, digits, ...asked } = attributes;
  const format = readFormat({ as, digits });
  const { of = '' } = asked;
  try {
    const own = Object.keys(asked).length === 1 ? example?.fact(of) : undefined;
    const fact = own ?? ask(readQuery(rules, asked, []));
    return format.as === 'count' ? { fact: countOf(fact), format: {} } : { fact, format };
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'unknown-name' && example && !of.includes('.')))
      throw error;
    const likely = nearest(of, example.names);
    const hint = likely ? `did you mean "${likely}"?` : `this example gives: ${example.names.join(', ')}`;
    throw new Problem(error.code, error.message, { hint });
  }
}
