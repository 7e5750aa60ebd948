import { findAll, HEADINGS, targetOf } from '../page.js';

export const ROLL_TABLE = 'table[data-die]:has([data-entry])';

/** The roll table that a link's target is or holds, or else the only one under that heading. */
function tableAt(target: HTMLElement): HTMLElement[] {
  const own = target.closest<HTMLElement>(ROLL_TABLE) ?? target.querySelector<HTMLElement>(ROLL_TABLE);
  if (own) return [own];
  const landmarks = findAll(`main :is(${HEADINGS}, ${ROLL_TABLE})`);
  if (!landmarks.includes(target)) return [];
  const below = landmarks.slice(landmarks.indexOf(target) + 1);
  const next = below.findIndex((one) => one.matches(HEADINGS));
  const tables = next < 0 ? below : below.slice(0, next);
  return tables.length === 1 ? tables : [];
}

/** The tables that an entry sends the reader on to. */
export const tablesAfter = (cells: readonly HTMLElement[]): HTMLElement[] =>
  cells.flatMap((cell) => {
    const { leads } = cell.dataset;
    if (leads) return findAll(`table[data-table="${leads}"]`).slice(0, 1);
    return findAll('a[href^="#"]:not([data-footnote-ref])', cell).flatMap((link) => {
      const target = targetOf(link);
      return target ? tableAt(target) : [];
    });
  });
