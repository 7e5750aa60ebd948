import { messageOf, Problem } from '../../diagnostics/problem.js';
import type { Offer } from '../../formats/web/offer.js';
import { capitalize } from '../../locale/casing.js';
import type { Inputs } from '../../rules/game.js';
import type { Mechanic } from '../../rules/mechanic.js';
import type { Rules } from '../../rules/rules.js';
import { ignoredInputs } from './ignored-inputs.js';
import { fieldsToOffer, type Odds, oddsOfField } from './odds.js';
import { type Language, Wording } from './wording.js';

export interface Question {
  offer: Offer;
  inputs: Inputs;
  /** The result to give the odds of, if the mechanic has it. */
  field?: string;
  language: Language;
}

export interface Failure {
  /** It passed a limit. Otherwise the message is that of the book's own code. */
  isTooLarge: boolean;
  message: string;
}

/** The odds come first, since the search for ignored inputs can take as long again. That always comes last. */
export type Answer = { odds: Odds | undefined } | { failure: Failure } | { ignored: string[] };

export const failureOf = (error: unknown): Failure => ({
  isTooLarge: error instanceof Problem && /limit$/.test(error.code),
  message: `${capitalize(messageOf(error))}.`,
});

function oddsFor(
  rules: Rules,
  mechanic: Mechanic,
  { offer, inputs, field, language }: Question,
): Odds | undefined {
  if (!mechanic.rolls || offer.odds?.length === 0) return undefined;
  const results = rules.resultsOf(mechanic, inputs);
  const fields = fieldsToOffer(mechanic, results, offer.odds);
  const shown = fields.find((one) => one === field) ?? fields[0];
  if (shown === undefined) return undefined;
  return {
    fields,
    ...oddsOfField(mechanic, results, shown, new Wording(mechanic, offer, language), language.tag),
  };
}

export function answer(rules: Rules, question: Question, tell: (answer: Answer) => void): void {
  const mechanic = rules.mechanics.get(question.offer.name) as Mechanic;
  let ignored: string[] = [];
  try {
    tell({ odds: oddsFor(rules, mechanic, question) });
    ignored = ignoredInputs(rules, mechanic, question.inputs);
  } catch (error) {
    tell({ failure: failureOf(error) });
  }
  tell({ ignored });
}
