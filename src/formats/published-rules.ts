// The part of the rules that goes into an edition's files.
import { type Needs, needsOf, readsHidden, rulesWith } from '../rules/collections/needed.js';
import type { Mechanic } from '../rules/mechanic.js';
import type { Mention } from '../rules/mention.js';
import type { Rules } from '../rules/rules.js';
import type { RulesFile } from '../rules/rules-schema.js';
import { pathOf } from '../schema/data.js';
import { valuesShown } from './shown-items.js';

/** What an edition prints. A book with no editions has none of this, and publishes all its mechanics. */
export type Printed = readonly Mention[] | undefined;

/** The mechanics that the text asks about, less any that would give away what the edition leaves out. */
export function ownMechanics(rules: Rules, printed: Printed): Mechanic[] {
  const all = [...rules.mechanics.values()];
  if (!printed) return all;
  const named = new Set(printed.map(({ fact }) => pathOf(fact.name)[0]));
  return all.filter(({ name }) => named.has(name) && mayPublish(name, rules, printed));
}

/** Whether a mechanic runs on no more than what the edition may show. */
export function mayPublish(name: string, rules: Rules, printed: readonly Mention[]): boolean {
  const needs = needsOf([name], rules);
  return !readsHidden(needs, rules) && !valuesShown(needs, rules, printed).isEmpty;
}

const needsFor = (mechanics: readonly Mechanic[], rules: Rules): Needs =>
  needsOf(
    mechanics.map(({ name }) => name),
    rules,
  );

/** For the web edition: the mechanics, and the values that they read. */
export function rulesToRun(
  mechanics: readonly Mechanic[],
  rules: Rules,
  printed: Printed,
): { data: RulesFile; isCoded: boolean } {
  const needs = needsFor(mechanics, rules);
  const data = rulesWith(rules, needs, printed ? valuesShown(needs, rules, printed).values : rules.values);
  // Code may read any value at inputs that the text never tried.
  return {
    data: needs.isCoded && !printed ? { ...data, values: rules.values } : data,
    isCoded: needs.isCoded,
  };
}

/** For facts.json: all the rules or, for an edition, those that it prints or rolls. */
export function rulesToRecord(rules: Rules, printed: Printed): RulesFile {
  const { data } = rules.source.yaml;
  if (!printed) return data;
  // The length of a list tells nothing of its items.
  const names = printed.flatMap(({ fact }) => (fact.inputs.as === 'count' ? [] : fact.name));
  const needs = needsFor(ownMechanics(rules, printed), rules);
  const kept = rulesWith(rules, needs, valuesShown(needs, rules, printed).values, names);
  return {
    ...kept,
    characters: names.some((name) => name.startsWith('characters.')) ? data.characters : undefined,
  };
}
