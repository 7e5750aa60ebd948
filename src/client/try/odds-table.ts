import { type Data, dig, pathOf } from '../../schema/data.js';
import { find, findAll, part } from '../page.js';
import type { Odds } from './odds.js';
import type { Wording } from './wording.js';

/** A fraction with more digits than this is folded away, as it would fill the screen. */
const LONGEST = 50;

/** A fraction breaks first at its slash, and is never cut short. */
function fractionShown(exact: string): Node[] {
  const halves = exact.split(/(?<=\/)/).map((half) => part('half', half));
  if (exact.length <= LONGEST) return halves;
  const fold = part('long');
  fold.append(...halves);
  return [fold];
}

export function showOdds(holder: HTMLElement, odds: Odds, wording: Wording): void {
  const { fields, field, rows, isCut, average } = odds;
  find('select', holder).replaceChildren(
    ...fields.map((one) => new Option(wording.label(one, fields), one, false, one === field)),
  );
  const drawn = rows.map(({ text, percent, exact, share }) => {
    const row = part('chance');
    find('th', row).textContent = text;
    find('.rp-percent', row).textContent = percent;
    find('.rp-exact > *', row).replaceChildren(...fractionShown(exact));
    row.style.setProperty('--share', `${share}`);
    return row;
  });
  find('tbody', holder).replaceChildren(...drawn);
  find('.rp-cut', holder).hidden = !isCut;
  find('.rp-average', holder).hidden = average === undefined;
  find('.rp-average b', holder).textContent = average ?? '';
  holder.hidden = false;
}

/** Marks the row that a roll gave, or none. */
export function markRolled(holder: HTMLElement, rolled: Data | undefined, wording: Wording): void {
  const field = find<HTMLSelectElement>('select', holder).value;
  const text = rolled === undefined ? undefined : wording.value(field, dig(rolled, pathOf(field)));
  for (const row of findAll('tbody tr', holder))
    row.classList.toggle('rp-chosen', find('th', row).textContent === text);
}
