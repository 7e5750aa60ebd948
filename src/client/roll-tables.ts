import { messageOf } from '../diagnostics/problem.js';
import { digitsDie, facesOf } from '../dice/die.js';
import type { Draw, Driver } from '../dice/driver.js';
import { inRange, parseRange } from '../dice/range.js';
import { feature, find, findAll, part } from './page.js';
import { diceShown, numberShown, rollOnce } from './rolling.js';

const holds = ({ dataset }: HTMLElement, total: number): boolean =>
  (dataset.rolls ?? '').split(' ').some((typed) => {
    const range = parseRange(typed);
    return range && inRange(total, range);
  });

function entryFrom(cell: HTMLElement): Node[] {
  // Its text alone would leave out an icon or a die.
  if (cell.querySelector('.rp-symbol, .rp-symbol-picture')) {
    const entry = part('entry');
    entry.replaceChildren(...cell.cloneNode(true).childNodes);
    return [entry];
  }
  // biome-ignore lint/performance/useDomNodeTextContent: a line break in a cell must still part its words
  const text = cell.innerText.trim();
  return text === '' ? [] : [part('entry', text)];
}

/** A table's die is only ever a plain sum, such as 2d6+1. The whole parser would be most of the page's code. */
function rollSum(die: string, driver: Driver): number {
  const terms = die.split(/(?=[+-])/).map((term) => {
    const [count, sides] = term.split('d');
    if (sides === undefined) return [Number(term)];
    const faces =
      sides === 'F' ? [-1, 0, 1] : /^6{2,3}$/.test(sides) ? digitsDie(sides.length) : facesOf(Number(sides));
    const length = Number(count?.replace('+', '') || 1);
    return driver({ roll: (rollDie) => Array.from({ length }, () => rollDie(faces)) } as Draw<number[]>);
  });
  return terms.flat().reduce((sum, face) => sum + face, 0);
}

/** Rolls, marks the entry in the table, and gives what to show. */
function rollOn(table: HTMLElement, die: string): Node[] {
  const { result, throws } = rollOnce((driver) => rollSum(die, driver));
  const range = findAll('[data-rolls]', table).find((cell) => holds(cell, result));
  const cells = findAll(`[data-entry~="${range?.dataset.entry}"]`, table);
  for (const earlier of findAll('.rp-chosen', table)) earlier.classList.remove('rp-chosen');
  for (const cell of cells) cell.classList.add('rp-chosen');
  const faces = throws.flat();
  const isBare = faces.length === 1 && faces[0]?.face === result;
  return [
    diceShown(throws),
    ...(isBare ? [] : [part('total', `= ${numberShown(result)}`)]),
    ...cells.filter((cell) => cell !== range).flatMap(entryFrom),
  ];
}

function addRoller(table: HTMLElement): void {
  const { die = '' } = table.dataset;
  const roller = part('roller');
  const [button, rolled] = [find('button', roller), find('.rp-rolled', roller)];
  const region = table.closest('.rp-scroll') ?? table;
  find('span', button).textContent = die;
  button.title = region.ariaLabel ?? '';
  button.addEventListener('click', () => {
    try {
      rolled.replaceChildren(...rollOn(table, die));
    } catch (error) {
      rolled.textContent = messageOf(error);
    }
  });
  region.before(roller);
}

feature('#rp-parts', () => {
  for (const table of findAll('main table[data-die]:has([data-entry])')) addRoller(table);
});
