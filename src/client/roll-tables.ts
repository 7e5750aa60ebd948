import { inRange, parseRange } from '../dice/range.js';
import { feature, find, findAll, part } from './page.js';
import { facesShown, numberShown } from './rolling.js';
import { bringOnScreen } from './scrollers.js';
import { amountsIn, rangeIn, withAmounts } from './tables/amounts.js';
import { rollDice } from './tables/dice.js';
import { ROLL_TABLE, tablesAfter } from './tables/leads.js';
import { modifierField, modifierOf } from './tables/modifier.js';
import { diceInWords, say } from './words.js';

/** Tables may lead to each other for ever. */
const MAX_ROLLS = 12;

const holds = ({ dataset }: HTMLElement, total: number): boolean =>
  (dataset.rolls ?? '').split(' ').some((typed) => {
    const range = parseRange(typed);
    return range && inRange(total, range);
  });

const regionOf = (table: HTMLElement): HTMLElement => table.closest('.rp-scroll') ?? table;

/** Rolls the dice that an entry names, as in "2d6 goblins". Those in a link belong to what it leads to. */
function rollDiceIn(parent: Node, readsRange = false): void {
  for (const node of [...parent.childNodes]) {
    if (node instanceof Text) {
      const range = readsRange && !node.previousSibling ? rangeIn(node.data) : [];
      node.replaceWith(
        ...withAmounts(node.data, [...range, ...amountsIn(node.data)], (text) => part('amount', text)),
      );
    } else if (node instanceof HTMLElement && node.localName !== 'a')
      rollDiceIn(node, readsRange && !node.previousSibling);
  }
}

function entryFrom(cell: HTMLElement): Node[] {
  if (cell.textContent?.trim() === '' && cell.children.length === 0) return [];
  const entry = part('entry', ...cell.cloneNode(true).childNodes);
  for (const copied of findAll('[id]:not(svg *)', entry)) copied.removeAttribute('id');
  rollDiceIn(entry, cell.matches('[data-table^=rule-] *'));
  if (cell.dataset.column) entry.prepend(part('legend', cell.dataset.column), ' ');
  return [entry];
}

/** Rolls on one table, and marks the entry there. */
function rollOn(table: HTMLElement): { results: HTMLElement[]; shown: Node[] } {
  for (const earlier of findAll('.rp-chosen', table)) earlier.classList.remove('rp-chosen');
  const modifier = modifierOf(table);
  if ('fault' in modifier) return { results: [], shown: [part('entry', modifier.fault)] };
  const { result, throws } = rollDice(table.dataset.die ?? '');
  const total = result + modifier.adds;
  const faces = throws.flatMap((thrown) => thrown.faces);
  const isBare = faces.length === 1 && faces[0] === total && !modifier.text;
  const shown = [
    part('throws', ...throws.map((thrown) => facesShown(thrown.faces))),
    ...(isBare ? [] : [part('total', `${modifier.text ?? ''} = ${numberShown(total)}`.trim())]),
  ];
  const range = findAll('[data-rolls]', table).find((cell) => holds(cell, total));
  if (!range) return { results: [], shown: [...shown, part('entry', say('noRow'))] };
  const cells = findAll(`[data-entry~="${range.dataset.entry}"]`, table);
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
  button.after(...modifierField(table));
  roller.addEventListener('keydown', ({ key, target }) => {
    if (key === 'Enter' && target instanceof HTMLInputElement) button.click();
  });
  const both = part('rollable');
  region.before(both);
  both.append(roller, region);
}

feature('#rp-parts', () => {
  for (const table of findAll(`main ${ROLL_TABLE}`)) addRoller(table);
});
