import Fraction from 'fraction.js';
import { Problem } from '../diagnostics/problem.js';
import type { Distribution } from '../dice/weighted.js';
import type { Data, Group } from '../schema/data.js';
import type { Style } from './format.js';
import type { Inputs } from './game.js';

export type Answer =
  /** A roll whose dice are a condition also has the totals 0 and 1. */
  | { kind: 'chance'; value: Fraction; totals?: Distribution }
  /** A number that depends on the dice is its mean, with `odds` beside it. */
  | { kind: 'number'; value: Fraction; odds?: Distribution }
  | { kind: 'data'; value: string | boolean | readonly Data[] | Group };

export type Quantity = Exclude<Answer, { kind: 'data' }>;

/** One value, number or chance from the rules, with its name and inputs. */
export type Fact = Answer & {
  name: string;
  inputs: Inputs;
  /** The values of rules.yaml that it was worked out from. */
  uses: readonly string[];
  /** The language that it is printed and read in. */
  language?: string;
  /** How it prints unless the text says otherwise. */
  style?: Style;
  /** The words that may stand for it, such as an outcome's label. */
  label?: string;
  /** If it is an outcome, the names of the others. */
  rivals?: readonly string[];
  /** This fact with a greater explosion depth. Absent unless it depends on the default depth. */
  deeper?(): Fact;
};

export const answerFor = (data: Data): Answer =>
  typeof data === 'number' ? { kind: 'number', value: new Fraction(data) } : { kind: 'data', value: data };

export function exactText(answer: Answer): string {
  if (answer.kind !== 'data') return answer.value.toFraction();
  return typeof answer.value === 'string' ? answer.value : JSON.stringify(answer.value);
}

export const spellInputs = (inputs: Inputs): string[] =>
  Object.entries(inputs).map(([name, value]) => `${name}=${value}`);

/** Names a fact the same way wherever in the book it stands: `conflict.win mine=5 theirs=4`. */
export const keyOf = ({ name, inputs }: Pick<Fact, 'name' | 'inputs'>): string =>
  [name, ...spellInputs(inputs).sort()].join(' ');

export function numberOf(fact: Fact): Fraction {
  if (fact.kind !== 'data') return fact.value;
  if (typeof fact.value === 'boolean') return new Fraction(Number(fact.value));
  throw new Problem('not-a-number', `${fact.name} is not a number`, {
    hint: 'name a number or a chance here',
  });
}
