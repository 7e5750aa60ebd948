import { digitsDie, facesOf } from '../../dice/die.js';
import type { Draw, Driver } from '../../dice/driver.js';
import { diceIn } from '../../markdown/roll-tables/die.js';
import { part } from '../page.js';
import { facesShown, numberShown, rollOnce } from '../rolling.js';

/** A table's dice are only ever a plain sum, such as 2d6+1. The whole parser would be most of the page's code. */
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

/** The total, and what to show of it: the dice, and their total unless that is plain to see. */
export function rollDice(die: string): { total: number; shown: Node[] } {
  const { result: total, throws } = rollOnce((driver) => rollSum(die, driver));
  const faces = throws.flatMap((thrown) => thrown.faces);
  const isBare = faces.length === 1 && faces[0] === total;
  const dice = part('throws', ...throws.map((thrown) => facesShown(thrown.faces)));
  return { total, shown: [dice, ...(isBare ? [] : [part('total', `= ${numberShown(total)}`)])] };
}

/** What follows the dice in "3d6 × 10", "(d4+1) x 100" and "2d6 × 1,000". */
const TIMES = /^\)?\s?[×x*]\s?(\d{1,3}(?:[,.\u00a0\u202f]\d{3})+|\d+)(?![\dd])/;

/** Writes what each of the dice in a text rolled, straight after them. */
function rollIn(node: Text): void {
  const { data } = node;
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (const { die, after } of diceIn(data)) {
    const [times = '', factor = '1'] = TIMES.exec(after) ?? [];
    const end = data.length - after.length + times.length;
    // Reading "percentile dice" changes the length of the words after a die.
    if (end <= done || /percentile/i.test(data.slice(end))) continue;
    const total = rollDice(die.notation).total * Number(factor.replace(/\D/g, ''));
    pieces.push(data.slice(done, end), ' ', part('amount', `= ${numberShown(total)}`));
    done = end;
  }
  if (done > 0) node.replaceWith(...pieces, data.slice(done));
}

/** Rolls the dice that an entry names, as in "2d6 goblins". Those in a link belong to what it leads to. */
export function rollDiceIn(parent: Node): void {
  for (const node of [...parent.childNodes]) {
    if (node instanceof Text) rollIn(node);
    else if (node instanceof HTMLElement && node.localName !== 'a') rollDiceIn(node);
  }
}
