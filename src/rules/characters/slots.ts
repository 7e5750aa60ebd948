// Which of a character's values its sheets show. A build and the web edition judge this alike.
import { type Data, type Group, isList } from '../../schema/data.js';
import { type FieldPath, leavesOf, locate, valueAt } from './paths.js';
import { PLAYBOOK_KEY } from './playbooks.js';
import { canShow, type Tick } from './ticks.js';

/** A place on a sheet in which a value is written or ticked. */
export interface Slot {
  path: FieldPath;
  /** Absent from a place for text. */
  tick?: Tick;
}

/** Gives the slots at a path that is spelt as `character` spells it. */
export function slotFinder(slots: readonly Slot[], character: Group): (path: FieldPath) => Slot[] {
  const spelt = (path: FieldPath): string => JSON.stringify(path).toLowerCase();
  const byPath = new Map<string, Slot[]>();
  for (const slot of slots) {
    const key = spelt(locate(character, slot.path));
    byPath.set(key, [...(byPath.get(key) ?? []), slot]);
  }
  return (path) => byPath.get(spelt(path)) ?? [];
}

/** The values that no slot can show. */
export function unplaced(character: Group, slots: readonly Slot[]): [FieldPath, Data][] {
  const slotsAt = slotFinder(slots, character);
  return leavesOf(character).filter(([path, value]) => {
    const list = path.slice(0, -1);
    // One box, or one set of choices, holds a whole list.
    const forList = isList(valueAt(character, list)) ? slotsAt(list) : [];
    const own = [...slotsAt(path), ...forList.filter(({ tick }) => !tick || tick.is !== undefined)];
    const ticks = own.flatMap(({ tick }) => tick ?? []);
    return !PLAYBOOK_KEY.test(path[0] as string) && own.length === ticks.length && !canShow(ticks, value);
  });
}

/** A list takes a line for each item, unless it has too many for that even in small type. */
export function textFor(value: Data, lines: number, format: (value: Data) => string): string {
  const items = isList(value) ? value.filter((item) => item !== '') : [];
  return lines > 1 && items.length > 0 && items.length <= 2 * lines
    ? items.map(format).join('\n')
    : format(value);
}
