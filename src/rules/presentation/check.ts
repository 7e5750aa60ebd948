// Holds the names in a mechanic's words to those that the mechanic has.
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import { suggest } from '../../diagnostics/suggest.js';
import { checkLimit } from '../../dice/limits.js';
import { rollRandomly } from '../../dice/random.js';
import { bare, type Data, dig, isList, leafNames, pathOf } from '../../schema/data.js';
import type { Located } from '../../schema/validate.js';
import type { Inputs } from '../game.js';
import { sampleInputs, valuesToTry } from '../inputs.js';
import type { Mechanic } from '../mechanic.js';
import type { Rules } from '../rules.js';
import type { Presentation } from './schema.js';
import { OTHERWISE, partsOf, piecesOf } from './sentence.js';

const PLAYS = 30;

/** The same numbers on every run, so that a book always gets the same messages. */
function fixedRandom(seed: number): () => number {
  let [state, dice] = [seed * 69_069_069, 0];
  return () => {
    checkLimit('dice', ++dice);
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

const namesIn = (result: Data): string[] =>
  leafNames(partsOf(result)).flatMap((name) => {
    const part = dig(partsOf(result), pathOf(name));
    return [name, ...(isList(part) ? part.flatMap((item, at) => leafNames(item, `${name}.${at + 1}`)) : [])];
  });

/** The names that a mechanic gives. Code may give some only at certain inputs, so these are tried as they are needed. */
class Names {
  readonly played = new Set<string>();
  readonly withOdds = new Set<string>();
  private readonly untried: Inputs[];

  constructor(
    private readonly mechanic: Mechanic,
    private readonly rules: Rules,
  ) {
    const sample = sampleInputs(mechanic.inputs);
    const varied = mechanic.inputs.flatMap((input) =>
      valuesToTry(input).map((value) => ({ ...sample, [input.name]: value })),
    );
    this.untried = [sample, ...varied];
    if (mechanic.outcomes.length > 0) this.withOdds.add('outcome');
    if (mechanic.isTable) this.played.add('result');
  }

  has(kind: 'played' | 'withOdds', name: string): boolean {
    while (!this[kind].has(name) && this.untried.length > 0) this.tryAt(this.untried.shift() as Inputs);
    return this[kind].has(name);
  }

  private tryAt(inputs: Inputs): void {
    const { mechanic, rules } = this;
    try {
      for (let plays = mechanic.rolls ? PLAYS : 1; plays > 0; plays--) {
        const { result } = rules.play(mechanic, inputs, (play) => rollRandomly(play, fixedRandom(plays)));
        for (const name of namesIn(result)) this.played.add(name);
      }
      const results = rules.resultsOf(mechanic, inputs);
      for (const field of results.fields) {
        this.withOdds.add(field || 'result');
        // A table has the odds of each thing in it, but a roll gives only one.
        if (!mechanic.isTable || field === 'total') this.played.add(field || 'result');
      }
      if (this.played.has('outcome')) this.withOdds.add('outcome');
    } catch (error) {
      // A mechanic may refuse some inputs. Where the book asks for those, that is reported.
      if (!(error instanceof Problem)) throw error;
    }
  }
}

export function checkPresentation(
  { data, placeOf }: Located<Presentation>,
  mechanic: Mechanic,
  rules: Rules,
  report: Report,
): void {
  const names = new Names(mechanic, rules);
  const inputs = mechanic.inputs.map(({ name }) => name);
  const refuse = (path: PropertyKey[], lacks: string, typed: string, known: Iterable<string>): void =>
    report.error(placeOf(path), 'unknown-name', `${mechanic.name} has no ${lacks} "${typed}"`, {
      hint: suggest(typed, known),
    });
  const checkSentence = (sentence: string, path: PropertyKey[]): void => {
    for (const name of piecesOf(sentence).filter((_, index) => index % 2))
      if (!inputs.includes(name) && !names.has('played', name))
        refuse(path, 'input or result', name, [...inputs, ...names.played]);
  };
  const checkSays = (says: Presentation['says'], path: PropertyKey[]): void => {
    if (typeof says === 'string') checkSentence(says, path);
    for (const [key, sentence] of typeof says === 'object' ? Object.entries(says) : []) {
      if (key !== OTHERWISE && !mechanic.outcomes.some((outcome) => bare(outcome) === bare(key)))
        refuse([...path, key], 'outcome', key, [...mechanic.outcomes, OTHERWISE]);
      checkSentence(sentence, [...path, key]);
    }
  };
  const checkLabels = (labels: Record<string, string> = {}, path: PropertyKey[]): void => {
    const choices = mechanic.inputs.flatMap((input) =>
      'choices' in input ? input.choices.map((choice) => `${input.name}=${choice}`) : [],
    );
    const plain = [...inputs, ...choices, ...mechanic.outcomes, ...(mechanic.throws ?? [])];
    for (const key of Object.keys(labels))
      if (!plain.includes(key) && !names.has('played', key) && !names.has('withOdds', key))
        refuse([...path, key], 'input, outcome or result', key, [...plain, ...names.played]);
  };

  if (/:only\[/i.test(JSON.stringify(data)))
    report.error(placeOf([]), 'bad-directive', `only does not work in the words of ${mechanic.name}`, {
      hint: 'they are plain text, and every edition that has the mechanic shows them',
    });
  checkSays(data.says, ['says']);
  for (const [language, { says, labels }] of Object.entries(data.translations ?? {})) {
    checkSays(says, ['translations', language, 'says']);
    checkLabels(labels, ['translations', language, 'labels']);
  }
  if (typeof data.web !== 'object') return;
  checkLabels(data.web.labels, ['web', 'labels']);
  for (const name of data.web.show ?? [])
    if (!names.has('played', name)) refuse(['web', 'show'], 'result', name, names.played);
  for (const name of data.web.odds ?? [])
    if (!names.has('withOdds', name)) refuse(['web', 'odds'], 'odds for', name, names.withOdds);
}
