import { Problem } from '../diagnostics/problem.js';
import { plainDashes } from '../dice/range.js';
import { type Played, replay } from '../dice/script.js';
import type { Data } from '../schema/data.js';
import { dig, dotted, type Group, isGroup, leafNames, pathOf } from '../schema/data.js';
import { answerFor, type Fact } from './fact.js';
import { bindInputs, splitList } from './inputs.js';
import { labelOf, rivalsOf } from './mechanic.js';
import { inputsAt, type Query } from './query.js';

/** A mechanic played with the dice that the text gives. */
export interface Example {
  throws: Played<Data>['throws'];
  names: string[];
  /** A result, an input or `rolled`. Gives nothing for any other name. */
  fact(name: string): Fact | undefined;
}

function readRolled(text: string): number[] {
  const faces = splitList(plainDashes(text));
  const stray = faces.find((face) => !/^[+-]?\d+$/.test(face));
  if (stray === undefined) return faces.map((face) => (face === '00' ? 100 : Number(face)));
  throw new Problem('wrong-dice', `"${stray}" is not the face of a die`, {
    hint: 'write the dice as rolled="2 6 5"',
  });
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
  const rolled = readRolled(query.options.rolled ?? '');
  const { result, throws } = rules.play(mechanic, inputs, (play) => replay(play, rolled));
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
        uses: [...rules.usesOf(mechanic.name), ...query.uses],
        style: mechanic.formats[name],
        label: name === 'outcome' ? labelOf(mechanic, String(data)).toLowerCase() : undefined,
        rivals: name === 'outcome' ? rivalsOf(mechanic, data) : undefined,
        ...answerFor(data),
      };
    },
  };
}
