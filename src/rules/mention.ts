import type { Place } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import { disagreement } from './agrees.js';
import { isList } from './data.js';
import type { Fact } from './fact.js';
import type { Rules } from './rules.js';
import { readNumbers } from './typed-number.js';

/** A fact where it appears in a book: printed from the rules, or typed and checked against them. */
export interface Mention {
  fact: Fact;
  text: string;
  typed: boolean;
  place: Place;
}

/** Throws if an author's words no longer say what the rules do. */
export function checkTyped(rules: Rules, typed: string, fact: Fact, hint: string): void {
  const truth = disagreement(typed, fact);
  if (truth === undefined) return;
  const counts = isList(fact.value) && !/,| (and|or) /.test(typed) && readNumbers(typed).length === 1;
  throw new Problem('stale-value', `the text says "${typed}", the rules give ${truth}`, {
    hint: counts ? `to check how many there are, add as=count; or else ${hint}` : hint,
    ...rules.origins(fact.uses),
  });
}
