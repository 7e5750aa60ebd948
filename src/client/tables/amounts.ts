// Rolls the dice in the words of a row, for a table's button and for "Try the rules" alike.
import { diceIn } from '../../markdown/roll-tables/die.js';
import { numberShown } from '../rolling.js';
import { rollDice } from './dice.js';

/** What was rolled, and where in the text to say so. */
export interface Amount {
  end: number;
  text: string;
}

const DIE = String.raw`\d{0,2}[dwkкд](?:\d{1,4}(?:k[hl]\d?)?|%|f)`;
const NUMBER = String.raw`\d{1,3}(?:[,.\u00a0\u202f ]\d{3})+(?!\d)|\d+(?:[.,]\d+)?`;
const TERM = String.raw`(?:\( ?)*(?:${DIE}|${NUMBER})(?: ?\))*`;
const SUM = new RegExp(String.raw`(?<![\p{L}\d])${TERM}(?:(?: ?[-−+×x*/÷] ?|–)${TERM})*`, 'giu');
const TOKEN = new RegExp(String.raw`${DIE}|${NUMBER}|\S`, 'giu');

/** The sum goes on in words, as in "2d6 + Wits" and "d6/level". */
const GOES_ON = /^\s?[+×*/÷]|^\s[-−x]\s|^[-−]\p{Lu}/u;
const WENT_BEFORE = /(?:[+×*/÷−]|\sx)\s?$/;
/** Dice that explode or drop, or the start of some other word. */
const UNREAD = /^(?:!|[dkr][hl]?\d)|^,? \(?(?:and )?(?:keep|drop|explod)/i;
const ARTICLE = /(?<!\p{L})(?:an?|the|your|their|its|ein(?:e[mn])?|un|een|um)\s$/iu;
const PREPOSITION = /\b(?:to|on|with|from|as|becomes?|uses?|is)\s$/i;
const NO_NOUN = /^(?!-\p{L}| (?!(?:or|and|instead|for|to|if|until|when|on|in|against|vs)\b)\p{L})/u;

/** In "becomes a d8" and "save on d20", a die is a thing, and no amount. */
const isThing = (before: string, sum: string, after: string): boolean =>
  /^ (?:die|dice|roll|check|save)\b/i.test(after) ||
  (/^\D\d+$/.test(sum) && ARTICLE.test(before) && !after.startsWith('-')) ||
  ((ARTICLE.test(before) || PREPOSITION.test(before)) && NO_NOUN.test(after));

/** As a heading K12 is a die, but after other words it may be a room. */
const dieIn = (token: string): string | undefined => diceIn(` ${token}`)[0]?.die.notation;

/** Works out a sum from the front of `tokens`, with the usual precedence. */
function totalOf(tokens: string[]): number {
  const term = (): number => {
    const token = tokens.shift() ?? '';
    const die = dieIn(token);
    if (die) return rollDice(die).result;
    if (token !== '(') return Number(token.replace(/\D(?=\d{3}(?!\d))/g, '').replace(',', '.'));
    const inner = totalOf(tokens);
    tokens.shift();
    return inner;
  };
  const product = (): number => {
    let value = term();
    while (/[×x*/÷]/i.test(tokens[0] ?? ''))
      value = /[/÷]/.test(tokens.shift() ?? '') ? value / term() : value * term();
    return value;
  };
  let value = product();
  while (/[-−–+]/.test(tokens[0] ?? '')) value += tokens.shift() === '+' ? product() : -product();
  return value;
}

/** A sum without the brackets that belong to the sentence round it. */
function balanced(typed: string, start: number): { sum: string; start: number } {
  const open = typed.split('(').length - typed.split(')').length;
  if (open > 0 && typed.startsWith('(')) return balanced(typed.slice(1), start + 1);
  return open < 0 && typed.endsWith(')') ? balanced(typed.slice(0, -1), start) : { sum: typed, start };
}

/** How to round is the game's own rule. */
function equalTo(value: number): string {
  const near = Number(value.toFixed(2));
  return `${Math.abs(near - value) < 1e-9 ? '=' : '≈'} ${numberShown(near)}`;
}

/** A whole sum gets its value. Where it cannot be worked out, each of its dice gets its own roll in brackets. */
export function amountsIn(text: string): Amount[] {
  return [...text.matchAll(SUM)].flatMap((found): Amount[] => {
    const { sum, start } = balanced(found[0], found.index);
    const [before, after] = [text.slice(0, start), text.slice(start + sum.length)];
    const tokens = [...sum.matchAll(TOKEN)];
    const dice = tokens.filter(([token]) => dieIn(token));
    // A unit may follow a number at once, as in "2d6x10gp".
    const isInWord = /^[\p{L}\d]/u.test(after) && dice.at(-1) === tokens.at(-1) && !/^[csegp]p\b/.test(after);
    if (dice.length === 0 || isInWord || UNREAD.test(after) || isThing(before, sum, after)) return [];
    // "1d6/1d8" is a choice, and "d4-d8" may be a range.
    const isOpen = GOES_ON.test(after) || WENT_BEFORE.test(before) || /[-–/] ?\d*[dwkкд]/i.test(sum);
    const total = isOpen ? Number.NaN : totalOf(tokens.map(([token]) => token));
    if (Number.isFinite(total)) return [{ end: start + sum.length, text: equalTo(total) }];
    return dice.map(({ 0: token, index }) => ({
      end: start + index + token.length,
      text: `[${numberShown(totalOf([token]))}]`,
    }));
  });
}

/** In rules.yaml, a row that starts "1-4 rats" has that many, each number as likely as the next. */
export function rangeIn(text: string): Amount[] {
  const [typed, min, max] = /^(\d+) ?[-–] ?(\d+)(?= *\p{L})(?! ?d\d|(?:st|nd|rd|th)\b)/iu.exec(text) ?? [];
  const size = Number(max) - Number(min) + 1;
  return typed && size > 0
    ? [{ end: typed.length, text: equalTo(Number(min) + Math.floor(Math.random() * size)) }]
    : [];
}

/** The text in pieces, with each amount as `shown` gives it. */
export function withAmounts<Shown>(
  text: string,
  amounts: readonly Amount[],
  shown: (amount: string) => Shown,
): (string | Shown)[] {
  const pieces = amounts.flatMap(({ end, text: amount }, at) => [
    `${text.slice(amounts[at - 1]?.end, end)} `,
    shown(amount),
  ]);
  return [...pieces, text.slice(amounts.at(-1)?.end)];
}
