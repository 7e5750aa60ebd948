import type { Inputs } from '../rules/game.js';
import { type Input, sampleOf, valueFor } from '../rules/inputs.js';
import type { Choice } from '../schema/data.js';
import { find, part } from './page.js';
import type { Wording } from './wording.js';

/** The lowest value is often 0, at which there is little to see. */
function firstValue(input: Input): Choice {
  if (input.default !== undefined || 'choices' in input) return sampleOf(input);
  return Math.min(Math.max(1, input.range.min), input.range.max);
}

function fieldFor(input: Input, wording: Wording): { field: HTMLElement; read(): Choice } {
  const field = part('choices' in input ? 'choice' : 'number');
  if ('choices' in input) {
    const select = find<HTMLSelectElement>('select', field);
    select.name = input.name;
    select.append(
      ...input.choices.map((choice) => new Option(wording.choice(input.name, choice), `${choice}`)),
    );
    select.value = String(firstValue(input));
    return { field, read: () => input.choices[select.selectedIndex] as Choice };
  }
  const box = find<HTMLInputElement>('input', field);
  box.name = input.name;
  for (const end of ['min', 'max'] as const)
    if (Number.isFinite(input.range[end])) box[end] = `${input.range[end]}`;
  box.value = String(firstValue(input));
  return { field, read: () => valueFor(input, box.value) };
}

/** Fills `holder` with a field for each input. Returns a function that reads and validates them. */
export function showInputs(holder: HTMLElement, inputs: readonly Input[], wording: Wording): () => Inputs {
  const names = inputs.map(({ name }) => name);
  const fields = inputs.map((input) => ({ name: input.name, ...fieldFor(input, wording) }));
  for (const { name, field } of fields) find('span', field).textContent = wording.label(name, names);
  holder.replaceChildren(...fields.map(({ field }) => field));
  return () => Object.fromEntries(fields.map(({ name, read }) => [name, read()]));
}
