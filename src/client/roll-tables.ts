import { inRange, parseRange } from '../dice/range.js';
import { feature, find, findAll, part } from './page.js';
import { bringOnScreen } from './scrollers.js';
import { rollDice, rollDiceIn } from './tables/dice.js';
import { ROLL_TABLE, tablesAfter } from './tables/leads.js';
import { diceInWords, say } from './words.js';

/** Tables may lead to each other for ever. */
const MAX_ROLLS = 12;

const holds = ({ dataset }: HTMLElement, total: number): boolean =>
  (dataset.rolls ?? '').split(' ').some((typed) => {
    const range = parseRange(typed);
    return range && inRange(total, range);
  });

const regionOf = (table: HTMLElement): HTMLElement => table.closest('.rp-scroll') ?? table;

function entryFrom(cell: HTMLElement): Node[] {
  if (cell.textContent?.trim() === '' && cell.children.length === 0) return [];
  const entry = part('entry', ...cell.cloneNode(true).childNodes);
  for (const copied of findAll('[id]:not(svg *)', entry)) copied.removeAttribute('id');
  rollDiceIn(entry);
  return [entry];
}

/** Rolls on one table, and marks the entry there. */
function rollOn(table: HTMLElement): { results: HTMLElement[]; shown: Node[] } {
  const { total, shown } = rollDice(table.dataset.die ?? '');
  const range = findAll('[data-rolls]', table).find((cell) => holds(cell, total));
  const cells = findAll(`[data-entry~="${range?.dataset.entry}"]`, table);
  for (const earlier of findAll('.rp-chosen', table)) earlier.classList.remove('rp-chosen');
  for (const cell of cells) cell.classList.add('rp-chosen');
  const results = cells.filter((cell) => cell !== range);
  return { results, shown: [...shown, ...results.flatMap(entryFrom)] };
}

/** A line for the roll on `first`, and one for each roll that it leads to. */
function rollThrough(first: HTMLElement): Node[] {
  const [lines, waiting]: [Node[], HTMLElement[]] = [[], [first]];
  while (waiting.length > 0 && lines.length < MAX_ROLLS) {
    const table = waiting.shift() as HTMLElement;
    const { results, shown } = rollOn(table);
    const name = lines.length > 0 ? [part('legend', regionOf(table).ariaLabel ?? '')] : [];
    lines.push(part('step', ...name, ...shown));
    waiting.unshift(...tablesAfter(results));
  }
  return waiting.length > 0 ? [...lines, part('step', say('stopped'))] : lines;
}

function addRoller(table: HTMLElement): void {
  const [roller, region] = [part('roller'), regionOf(table)];
  const [button, rolled] = [find('button', roller), find('.rp-rolled', roller)];
  find('span', button).textContent = diceInWords(table.dataset.die ?? '');
  button.title = region.ariaLabel ?? '';
  button.addEventListener('click', () => {
    rolled.replaceChildren(...rollThrough(table));
    const [range, result = range] = findAll('.rp-chosen', table);
    // If both do not fit, the roll matters less than the start of what it gave.
    for (const cell of [range, result]) if (cell) bringOnScreen(cell);
  });
  const both = part('rollable');
  region.before(both);
  both.append(roller, region);
}

feature('#rp-parts', () => {
  for (const table of findAll(`main ${ROLL_TABLE}`)) addRoller(table);
});
