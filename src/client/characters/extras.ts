// What a character has, or must have, that its sheet has no box for.
import type { Draft } from '../../rules/characters/draft.js';
import { type FieldPath, isWithin, itemSpec, partSpecs } from '../../rules/characters/paths.js';
import { slotFinder, unplaced } from '../../rules/characters/slots.js';
import type { FieldSpec } from '../../rules/game.js';
import { type Data, isList } from '../../schema/data.js';
import { type Box, valueShown } from './boxes.js';

/** The values that neither the sheet nor the rules have a place for, such as those of an earlier version of the game. */
export function straysOf(draft: Draft, boxes: readonly Box[]): FieldPath[] {
  return unplaced(draft.typed, boxes)
    .map(([path]) => path)
    .filter((path) => !draft.isRead(path) || boxes.some((box) => isWithin(box.path, path.slice(0, 1))));
}

/** The fields that the rules ask for and the sheet does not. A list gets one empty item. */
export function unaskedOf(draft: Draft, boxes: readonly Box[]): FieldPath[] {
  const boxesAt = slotFinder(boxes, draft.typed);
  const below = (path: FieldPath, spec: FieldSpec | undefined): FieldPath[] => {
    const [item, parts, value] = [itemSpec(spec), partSpecs(spec), draft.typedAt(path)];
    if (parts) return Object.entries(parts).flatMap(([key, part]) => below([...path, key], part));
    if (boxesAt(path).length > 0 && !partSpecs(item)) return [];
    if (!item) return [path];
    const hasRows = boxes.some((box) => box.path.length > path.length && isWithin(box.path, path));
    const length = (isList(value) ? value.length : 0) + Number(!hasRows);
    return Array.from({ length }, (_, index) => below([...path, `${index + 1}`], item)).flat();
  };
  const { fields, undeclared } = draft.creation;
  return [...below([], { group: fields }), ...undeclared.flatMap((name) => below([name], undefined))];
}

const made = (tag: string, className: string, textContent = ''): HTMLElement =>
  Object.assign(document.createElement(tag), { className, textContent });

export function extrasPage(heading: string): HTMLElement {
  const page = made('section', 'flowing rp-extras');
  page.append(made('h2', '', heading));
  return page;
}

/** A field like the sheet's own, but as tall as its text. */
export function extraField(path: FieldPath, label: string, value: Data | undefined): HTMLElement {
  const [field, box] = [made('span', 'field'), made('span', 'field-box')];
  Object.assign(box.dataset, { field: '', path: JSON.stringify(path), label });
  if (/\n|.{60}/.test(valueShown(value))) box.dataset.kind = 'lines';
  field.append(made('span', 'field-label', label), box);
  return field;
}
