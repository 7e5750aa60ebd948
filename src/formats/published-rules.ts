// The part of the rules that goes into an edition's files.
import { type Needs, needsOf, readsHidden, rulesWith } from '../rules/collections/needed.js';
import type { Mechanic } from '../rules/mechanic.js';
import type { Mention } from '../rules/mention.js';
import type { Rules } from '../rules/rules.js';
import type { RulesFile } from '../rules/rules-schema.js';
import { pathOf } from '../schema/data.js';

/** What an edition prints. A book with no editions has none of this, and publishes all its mechanics. */
export type Printed = readonly Mention[] | undefined;

/** The mechanics that the text asks about, less any that would give away what the edition leaves out. */
export function ownMechanics(rules: Rules, printed: Printed): Mechanic[] {
  const all = [...rules.mechanics.values()];
  if (!printed) return all;
  const named = new Set(printed.map(({ fact }) => pathOf(fact.name)[0]));
  return all.filter(({ name }) => named.has(name) && !readsHidden(needsOf([name], rules), rules));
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
  const data = rulesWith(rules, needs, rules.values);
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
  const kept = rulesWith(rules, needsFor(ownMechanics(rules, printed), rules), rules.values, names);
  return {
    ...kept,
    characters: names.some((name) => name.startsWith('characters.')) ? data.characters : undefined,
  };
}
