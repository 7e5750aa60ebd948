import { find, part } from '../page.js';
import { numberShown } from '../rolling.js';
import { say } from '../words.js';

const boxes = new WeakMap<HTMLElement, HTMLInputElement>();

const labelOf = ({ dataset }: HTMLElement): string => dataset.modifier || `+ ${say('modifier')}`;

/** A field for what the reader adds to a table's roll, if anything is added. */
export function modifierField(table: HTMLElement): HTMLElement[] {
  if (table.dataset.modifier === undefined) return [];
  const field = part('number');
  const box = find<HTMLInputElement>('input', field);
  find('span', field).textContent = labelOf(table);
  box.value = '0';
  boxes.set(table, box);
  return [field];
}

/** What the field adds, and how to say so. A field that holds no whole number gives only its fault. */
export function modifierOf(table: HTMLElement): { adds: number; text?: string } | { fault: string } {
  const box = boxes.get(table);
  if (!box) return { adds: 0 };
  const [label, value] = [labelOf(table), box.valueAsNumber];
  box.ariaInvalid = String(!Number.isSafeInteger(value));
  if (!Number.isSafeInteger(value))
    return { fault: say('aboutField', { label: label.slice(2), reason: say('enterWhole') }) };
  const adds = label.startsWith('−') ? -value : value;
  return { adds, text: `${adds < 0 ? '−' : '+'} ${numberShown(Math.abs(adds))} (${label.slice(2)})` };
}
