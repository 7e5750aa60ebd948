import { inRange, type Range } from '../../dice/range.js';
import type { Inputs } from '../../rules/game.js';
import { type Input, sampleOf } from '../../rules/inputs.js';
import type { Choice } from '../../schema/data.js';
import { find, part } from '../page.js';
import { numberShown } from '../rolling.js';
import { say } from '../words.js';
import type { Wording } from './wording.js';

/** The lowest value is often 0, at which there is little to see. */
export function firstValue(input: Input): Choice {
  if (input.default !== undefined || 'choices' in input) return sampleOf(input);
  return Math.min(Math.max(1, input.range.min), input.range.max);
}

function wanted({ min, max }: Range): string {
  const ends = { min: numberShown(min), max: numberShown(max) };
  if (Number.isFinite(min)) return say(Number.isFinite(max) ? 'enterBetween' : 'enterAtLeast', ends);
  return say(Number.isFinite(max) ? 'enterAtMost' : 'enterWhole', ends);
}

interface Field {
  element: HTMLElement;
  /** Its value, or else what it should hold. */
  read(): { value: Choice } | { reason: string };
}

function choiceField(input: Input & { choices: readonly Choice[] }, wording: Wording): Field {
  const element = part('choice');
  const select = find<HTMLSelectElement>('select', element);
  select.name = input.name;
  select.append(
    ...input.choices.map((choice) => new Option(wording.choice(input.name, choice), `${choice}`)),
  );
  select.value = String(firstValue(input));
  return { element, read: () => ({ value: input.choices[select.selectedIndex] as Choice }) };
}

function numberField(input: Input & { range: Range }): Field {
  const element = part('number');
  const box = find<HTMLInputElement>('input', element);
  box.name = input.name;
  for (const end of ['min', 'max'] as const)
    if (Number.isFinite(input.range[end])) box[end] = `${input.range[end]}`;
  box.value = String(firstValue(input));
  const read: Field['read'] = () => {
    const value = box.valueAsNumber;
    const isValid = Number.isSafeInteger(value) && inRange(value, input.range);
    box.setAttribute('aria-invalid', String(!isValid));
    return isValid ? { value } : { reason: wanted(input.range) };
  };
  return { element, read };
}

/** What the fields hold, and a sentence for each that cannot be used. */
export type ReadInputs = () => { inputs: Inputs; faults: string[] };

/** Fills `holder` with a field for each input. */
export function showInputs(holder: HTMLElement, inputs: readonly Input[], wording: Wording): ReadInputs {
  const names = inputs.map(({ name }) => name);
  const fields = inputs.map((input) => ({
    name: input.name,
    label: wording.label(input.name, names),
    ...('choices' in input ? choiceField(input, wording) : numberField(input)),
  }));
  for (const { label, element } of fields) find('span', element).textContent = label;
  holder.replaceChildren(...fields.map(({ element }) => element));
  return () => {
    const all = fields.map(({ name, label, read }) => ({ name, label, ...read() }));
    return {
      inputs: Object.fromEntries(all.flatMap((one) => ('value' in one ? [[one.name, one.value]] : []))),
      faults: all.flatMap((one) =>
        'reason' in one ? say('aboutField', { label: one.label, reason: one.reason }) : [],
      ),
    };
  };
}
