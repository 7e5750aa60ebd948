import { Problem } from '../diagnostics/problem.js';
import { suggest } from '../diagnostics/suggest.js';
import { disagreement } from './agrees.js';
import { type Fact, keyOf, numberOf, spellInputs } from './fact.js';
import { formatFact } from './format.js';
import type { ClaimSpec, Inputs } from './game.js';
import { combinations, type Input, inputNamed, pointsOf, readInputs } from './inputs.js';
import { type Attributes, ask, type Query, readQuery } from './query.js';
import type { Rules } from './rules.js';
import { readNumbers } from './typed-number.js';

const BOUNDS: Record<string, (order: number) => boolean> = {
  above: (order) => order > 0,
  below: (order) => order < 0,
  'at-least': (order) => order >= 0,
  'at-most': (order) => order <= 0,
};
const TESTS = ['is', ...Object.keys(BOUNDS)];

/** Tries a claim on every combination of its inputs, and throws the first counterexample. Gives the values used. */
export function proveClaim(rules: Rules, attributes: Attributes): string[] {
  const { of = '', ...ranges } = attributes;
  const claims = rules.game.claims ?? {};
  if (Object.hasOwn(claims, of)) return proveCoded(rules, of, claims[of] as ClaimSpec, ranges);
  if (TESTS.some((test) => test in attributes)) return proveStated(readQuery(rules, attributes, TESTS));
  const stated = `name a fact and test it with ${TESTS.join(', ')}, such as {of=move.miss stat=3 below=10%}`;
  throw new Problem('unknown-name', `the rules have no claim called "${of}"`, {
    hint: of.includes('.') ? stated : suggest(of, Object.keys(claims), stated),
  });
}

function broken(rules: Rules, inputs: Inputs, facts: Fact[], uses: string[]): Problem {
  const where = spellInputs(inputs).join(' ');
  const found = facts
    .slice(-3)
    .map((fact) => `${keyOf(fact)} is ${formatFact(fact)}`)
    .join('; ');
  return new Problem('broken-claim', `this claim fails${where && ` at ${where}`}${found && `: ${found}`}`, {
    hint: 'change the sentence or the rules, so that they agree',
    ...rules.origins([...new Set([...uses, ...facts.flatMap((fact) => fact.uses)])]),
  });
}

function proveCoded(rules: Rules, name: string, claim: ClaimSpec, ranges: Attributes): string[] {
  const inputs = rules.run(name, () => readInputs(claim.inputs));
  for (const given of Object.keys(ranges)) inputNamed(name, inputs, given);
  const uses = new Set<string>();
  for (const point of pointsFor(inputs, ranges)) {
    const consulted: Fact[] = [];
    const holds = rules.run(name, () =>
      claim.holds(point as never, (of, given) => {
        consulted.push(rules.fact(of, given));
        return numberOf(consulted.at(-1) as Fact);
      }),
    );
    if (holds !== true) throw broken(rules, point, consulted, rules.usesOf(name));
    for (const fact of consulted) for (const value of fact.uses) uses.add(value);
  }
  return [...uses];
}

const pointsFor = (inputs: readonly Input[], ranges: Partial<Attributes>): Inputs[] =>
  combinations(Object.fromEntries(inputs.map((input) => [input.name, pointsOf(input, ranges[input.name])])));

function proveStated(query: Query): string[] {
  const { inputs, subject, options } = query;
  const free = subject.inputs.filter(({ name, default: usual }) =>
    inputs[name] === undefined ? usual === undefined : !inputs[name].startsWith('@'),
  );
  const uses = new Set<string>();
  for (const point of pointsFor(free, inputs)) {
    const fact = ask(query, point);
    const passes = Object.entries(options).every(([test, typed = '']) => passesTest(fact, test, typed));
    if (!passes) throw broken(query.rules, point, [fact], []);
    for (const value of fact.uses) uses.add(value);
  }
  return [...uses];
}

function passesTest(fact: Fact, test: string, typed: string): boolean {
  if (test === 'is') return disagreement(typed, fact) === undefined;
  const [bound] = readNumbers(typed);
  if (!bound)
    throw new Problem('unreadable-number', `${test}="${typed}" is not a number`, {
      hint: 'give 3, 1/2 or 50%',
    });
  return BOUNDS[test]?.(numberOf(fact).compare(bound.percent ? bound.value.div(100) : bound.value)) === true;
}
