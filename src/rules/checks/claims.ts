import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { spendOnTask } from '../../dice/limits.js';
import { DEFAULT_DEPTH } from '../../dice/notation/depth.js';
import { vocabularyOf } from '../../locale/languages.js';
import { type Fact, keyOf, numberOf, spellInputs } from '../fact.js';
import { formatFact } from '../format.js';
import type { ClaimSpec, Inputs } from '../game.js';
import { combinations, type Input, inputNamed, pointsOf, readInputs } from '../inputs.js';
import type { Mention } from '../mention.js';
import { type Attributes, ask, type Query, readQuery } from '../query.js';
import type { Rules } from '../rules.js';
import { limitWork } from '../work.js';
import { passesTests, TESTS, wordsWarning } from './claim-tests.js';

const STEPS_A_POINT = 5_000;

/** Called with each fact that a claim asks for. Returns the fact to use in its place. */
type Consult = (fact: Fact) => Fact;

/** Tries a claim on every combination of its inputs, and throws the first counterexample. */
export function proveClaim(
  { attributes, place, words = '' }: { attributes: Attributes; place: Place; words?: string },
  rules: Rules,
  report: Report,
): Mention {
  const uses = new Set<string>();
  let [explodes, ofChance] = [false, false];
  limitWork('claim', () =>
    prove(rules, attributes, (fact) => {
      for (const value of fact.uses) uses.add(value);
      explodes ||= fact.deeper !== undefined;
      ofChance = fact.kind === 'chance';
      return fact;
    }),
  );
  const warning = ofChance && wordsWarning(words, attributes, vocabularyOf(rules.language));
  if (warning) report.warn(place, warning.code, warning.message, warning.hint);

  const { of = '', ...inputs } = attributes;
  const holding: Fact = { name: of, inputs, uses: [...uses], kind: 'data', value: true };
  const deeper = (): Fact => {
    try {
      prove(rules, attributes, (fact) => fact.deeper?.() ?? fact);
      return holding;
    } catch (error) {
      if (error instanceof Problem && error.code === 'broken-claim')
        return { ...holding, value: false } as Fact;
      throw error;
    }
  };
  const textFor = ({ value }: Fact): string => (value ? 'holds' : 'fails');
  return { fact: explodes ? { ...holding, deeper } : holding, text: 'holds', typed: true, place, textFor };
}

function prove(rules: Rules, attributes: Attributes, consult: Consult): void {
  const { of = '', ...ranges } = attributes;
  const claims = rules.game.claims ?? {};
  if (Object.hasOwn(claims, of)) proveCoded(rules, of, claims[of] as ClaimSpec, ranges, consult);
  else if (TESTS.some((test) => test in attributes))
    proveStated(readQuery(rules, attributes, TESTS), consult);
  else {
    const stated = `name a fact and test it with ${TESTS.join(', ')}, such as {of=move.miss stat=3 below=10%}`;
    throw new Problem('unknown-name', `the rules have no claim called "${of}"`, {
      hint: of.includes('.') ? stated : suggest(of, Object.keys(claims), stated),
    });
  }
}

function broken(rules: Rules, inputs: Inputs, facts: Fact[], uses: string[]): Problem {
  const where = spellInputs(inputs).join(' ');
  const found = facts
    .slice(-3)
    .map((fact) => `${keyOf(fact)} is ${formatFact(fact)}`)
    .join('; ');
  return new Problem('broken-claim', `this claim fails${where && ` at ${where}`}${found && `: ${found}`}`, {
    hint: `change the sentence or the rules, so that they agree${facts.some(({ deeper }) => deeper) ? `; explosions with no depth stop after ${DEFAULT_DEPTH} extra dice` : ''}`,
    ...rules.engine.origins([...new Set([...uses, ...facts.flatMap((fact) => fact.uses)])]),
  });
}

const comparesNothing = (why: string, hint: string): Problem =>
  new Problem('nothing-checked', `this claim can never fail: ${why}`, { hint });

function proveCoded(
  rules: Rules,
  name: string,
  claim: ClaimSpec,
  ranges: Attributes,
  consult: Consult,
): void {
  const inputs = rules.engine.run(name, () => readInputs(claim.inputs));
  for (const given of Object.keys(ranges)) inputNamed(name, inputs, given);
  let asked = false;
  for (const point of pointsFor(inputs, ranges)) {
    const consulted: Fact[] = [];
    const holds = rules.engine.run(name, () =>
      claim.holds(point as never, (of, given) => {
        consulted.push(consult(rules.fact(of, given)));
        return numberOf(consulted.at(-1) as Fact);
      }),
    );
    if (holds !== true) throw broken(rules, point, consulted, rules.engine.usesOf(name));
    asked ||= consulted.length > 0;
  }
  // A claim that takes no `fact` argument may be testing a function in rules.ts, so it is allowed.
  if (!asked && rules.engine.usesOf(name).length === 0 && claim.holds.length !== 1)
    throw comparesNothing(`${name} reads no fact and no value`, 'make it call fact(name, inputs)');
}

function pointsFor(inputs: readonly Input[], ranges: Partial<Attributes>): Inputs[] {
  const values = inputs.map((input) => [input.name, pointsOf(input, ranges[input.name])] as const);
  const [empty] = values.find(([, points]) => points.length === 0) ?? [];
  if (empty) throw comparesNothing(`${empty} has no values to try`, 'give it a range, or some choices');
  const points = combinations(Object.fromEntries(values));
  spendOnTask(points.length * STEPS_A_POINT);
  return points;
}

function proveStated(query: Query, consult: Consult): void {
  const { inputs, subject, options, rules } = query;
  if (Object.keys(options).length === 0) {
    const taken = TESTS.filter((test) => test in inputs).join(' and ');
    throw comparesNothing(`${taken} is an input of ${subject.name}`, `add another of ${TESTS.join(', ')}`);
  }
  const free = subject.inputs.filter(({ name, default: usual }) =>
    inputs[name] === undefined ? usual === undefined : !inputs[name].startsWith('@'),
  );
  for (const point of pointsFor(free, inputs)) {
    const fact = consult(ask(query, point));
    if (!passesTests(fact, options, vocabularyOf(rules.language))) throw broken(rules, point, [fact], []);
  }
}
