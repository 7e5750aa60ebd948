import { type Data, dig, pathOf } from '../../schema/data.js';
import { find, findAll, part } from '../page.js';
import type { Odds } from './odds.js';
import type { Wording } from './wording.js';

export function showOdds(holder: HTMLElement, odds: Odds, wording: Wording): void {
  const { fields, field, rows, isCut, average } = odds;
  find('select', holder).replaceChildren(
    ...fields.map((one) => new Option(wording.label(one, fields), one, false, one === field)),
  );
  const drawn = rows.map(({ text, percent, exact, share }) => {
    const row = part('chance');
    find('th', row).textContent = text;
    find('.rp-percent', row).textContent = percent;
    Object.assign(find('.rp-exact span', row), { textContent: exact, title: exact });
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
