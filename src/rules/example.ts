import { Problem } from '../diagnostics/problem.js';
import { plainDashes } from '../dice/range.js';
import { type Played, replay } from '../dice/script.js';
import { inSentence } from '../locale/casing.js';
import type { Data } from '../schema/data.js';
import { dig, dotted, type Group, isGroup, leafNames, pathOf } from '../schema/data.js';
import { answerFor, type Fact } from './fact.js';
import { bindInputs } from './inputs.js';
import { labelOf, rivalsOf } from './mechanic.js';
import { inputsAt, type Query } from './query.js';

/** A mechanic played with the dice that the text gives. */
export interface Example {
  throws: Played<Data>['throws'];
  names: string[];
  /** A result, an input or `rolled`. Gives nothing for any other name. */
  fact(name: string): Fact | undefined;
}

export function playExample(query: Query): Example {
  const { rules, subject } = query;
  const { mechanic } = subject;
  if (!mechanic) {
    throw new Problem('not-a-mechanic', `${subject.name} is a value, which cannot be played`, {
      hint: `name a mechanic: ${[...rules.mechanics.keys()].join(', ') || 'add one under rolls: in rules.yaml'}`,
    });
  }
  const inputs = bindInputs(mechanic.name, mechanic.inputs, inputsAt(query));
  const script = (query.options.rolled ?? '').replace(/\S(?=\d)/g, plainDashes);
  const { result, throws } = rules.play(mechanic, inputs, (play) => replay(play, script));
  const rolled = throws.flat().map(({ face, name }) => name ?? face);
  const known: Group = { ...inputs, rolled, ...(isGroup(result) ? result : { result }) };
  return {
    throws,
    names: leafNames(known),
    fact(name) {
      const data = dig(known, pathOf(name));
      if (data === undefined || name === '') return undefined;
      return {
        name: dotted(mechanic.name, name),
        inputs: { ...inputs, rolled: rolled.join(',') },
        uses: [...rules.engine.usesOf(mechanic.name), ...query.uses],
        language: rules.language,
        style: mechanic.formats[name],
        label: name === 'outcome' ? inSentence(labelOf(mechanic, String(data)), rules.language) : undefined,
        rivals: name === 'outcome' ? rivalsOf(mechanic, data) : undefined,
        ...answerFor(data),
      };
    },
  };
}
