// A sheet for a ship or a crew is not held to the rules for characters.
import type { FieldSpecs } from '../game.js';
import { keyLike } from './paths.js';
import { PLAYBOOK_KEY } from './playbooks.js';
import { isText } from './review.js';
import type { Slot } from './slots.js';

/** Free text, such as a name, is on any kind of sheet, and so does not count. */
export const hasRuledField = (keys: readonly string[], fields: FieldSpecs): boolean =>
  Object.entries(fields).some(
    ([key, spec]) => !isText(spec) && !PLAYBOOK_KEY.test(key) && keyLike(key, keys) !== undefined,
  );

/** Whether the rules are for other sheets than those that have the slots `own`. `all` are the whole book's. */
export function isExempt(own: readonly Slot[], all: readonly Slot[], fields: FieldSpecs): boolean {
  const asks = (slots: readonly Slot[]): boolean =>
    hasRuledField(
      slots.map(({ path }) => path[0] ?? ''),
      fields,
    );
  return own.length > 0 && !asks(own) && asks(all);
}
