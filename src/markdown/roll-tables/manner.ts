// What the words over a table do to its dice. A roller that ignored them would name the wrong row.
import { type Die, diceIn, partsOfTerm } from './die.js';

const NUMBERS = ['one', 'two', 'three', 'four'];
const COUNT = `(?: ([1-4]|${NUMBERS.join('|')}))?`;
const END = '(high(?:est|er)|best|better|low(?:est|er)|worst|worse)';
const THEN = String.raw`^\)?(?: dice)?,? \(?(?:and |then |and then )?`;
const KEEP = new RegExp(
  `${THEN}(?:(keep|tak|us|read)|drop|discard|ignor)\\w*(?: only)?(?: the)?(?: single)?${COUNT} ${END}${COUNT}(?: (?:die|dice|result|roll|number)s?)?(?=\\W*$|[,)]| (?:and|then|on|to) )`,
  'i',
);
const FIXED = new RegExp(`${THEN}(add|subtract)(?:ing)? (\\d{1,3})\\W*$`, 'i');
const CONDITION = /\b(?:if|unless|when|while|with|at|may|can|instead|otherwise|or|for each)\b/i;

const words = (list: string): RegExp => new RegExp(`(?<!\\p{L})(?:${list})(?!\\p{L})`, 'iu');

/** Adding the dice to each other is what a roller does anyway. */
const SUMS =
  /\badd(?:ing)? (?:up )?(?:them|both|the (?:\w+ )?(?:dice|results|numbers))(?: up| together)?(?! to\b)/gi;
const ADDS = words(
  String.raw`add(?:s|ing|ed)?|plus|minus|subtract\w*|modifi\p{L}+|bonus(?:es)?|penalt\w+|addier\w+|subtrahier\w+|suma(?:ndo)?|resta|añade|ajout\w+|soustra\w+|aggiungi|sottrai|tel|dodaj|odejmij|some|subtraia|прибав\p{L}+|добав\p{L}+|вычт\p{L}+`,
);
const SIGN = /(?:^|[\s(])[+−±]\s?[\p{L}\d]/u;
/** What no field can stand for. */
const OTHER = words(
  String.raw`high(?:est|er)|low(?:est|er)|best|worst|(?:keep|drop|discard)\w* (?:\d|one|two|three)|explod\w+|(?:dis)?advantage|multipl\w+|divid\w+|halv\w+|doubl(?:e|ing) (?:it|the)|count(?:ing)? (?:the|each|every|how)|difference|(?:höchste|niedrigste|höhere|niedrigere)[nr]?|(?:más|mais) (?:alto|bajo|baixo)|meilleur|plus (?:haut|bas|élevé)|più (?:alto|basso)|hoogste|laagste|naj(?:wyż|niż)sz\p{L}+|наи(?:боль|мень|выс)ш\p{L}+`,
);
/** Words that tell how to read the rows, and not how to roll. */
const OF_ROWS =
  /\bor (?:higher|lower)\b|\b(?:high|low)er (?:is|rolls|results|totals|numbers)\b|\bthe (?:high|low)er (?:the|you)\b/gi;
const ABOUT_ROLLING =
  /\b(?:roll\w*|throw|dice|die|result|total)\b|^(?:then )?(?:add|subtract|keep|drop|take)\b/i;
const NAMED =
  /(?:\b(add|plus|subtract|minus)(?:ing)?(?: your| their| the| its)? |([+−-]) ?)(\p{L}[\p{L}’' ]{0,24}?)(?: to (?:it|the \w+)| from (?:it|the \w+))?[.:)]*$/iu;

export interface Manner {
  /** The roll, if the words spell out more of it than its dice do: a keep, or a fixed number. */
  die?: Die;
  /** The reader adds something: `+ Might`, `− Armour`, or an empty text if it has no one name. */
  modifier?: string;
  /** Something else is done to the dice. */
  isUnread: boolean;
}

function keepOf(die: Die, [, keeps, first, end = '', second]: RegExpExecArray): string | undefined {
  const { count = 1 } = partsOfTerm(die.notation) ?? {};
  const typed = (first ?? second ?? '1').toLowerCase();
  const some = Number(typed) || NUMBERS.indexOf(typed) + 1;
  if (!/^\d+d\d+$/.test(die.notation) || some >= count) return undefined;
  return `k${/^[hb]/i.test(end) === Boolean(keeps) ? 'h' : 'l'}${keeps ? some : count - some}`;
}

/** Puts a keep or a fixed number into the notation of the die before it. */
function inNotation(text: string): { text: string; die?: Die } {
  for (const { die, before, after } of diceIn(text)) {
    const [keep, fixed] = [KEEP.exec(after), FIXED.exec(after)];
    const ending = keep
      ? keepOf(die, keep)
      : fixed && `${/^add/i.test(fixed[1] ?? '') ? '+' : '-'}${fixed[2]}`;
    const rest = after.slice((keep ?? fixed)?.[0].length);
    const sentence = `${before.split('. ').at(-1)} ${rest.split('. ')[0]}`;
    if (!ending || CONDITION.test(sentence)) continue;
    const notation = die.notation + ending;
    return { text: `${before}${notation}${rest}`, die: diceIn(notation)[0]?.die };
  }
  return { text };
}

function modifierIn(sentences: readonly string[]): string {
  const names = sentences.map((sentence) => {
    const found = NAMED.exec(sentence);
    if (!found) return '';
    const [before, name = ''] = [sentence.slice(0, found.index), found[3]];
    if (ADDS.test(before) || SIGN.test(before) || /\b(?:and|then)\b/.test(name) || ADDS.test(name)) return '';
    return `${/^(add|plus|\+)/i.test(found[1] ?? found[2] ?? '') ? '+' : '−'} ${name}`;
  });
  return new Set(names).size === 1 ? (names[0] as string) : '';
}

/** Reads the heading of a table's rolls, and the sentences above the table in their order. */
export function mannerOf(heading: string, above: readonly string[]): Manner {
  const about = above.filter((sentence) => ABOUT_ROLLING.test(sentence) || diceIn(sentence).length > 0);
  // "Roll 2d6. Keep the highest." is one order.
  const joined = about
    .join('\n')
    .replace(/(?<=\d)\.\n(?=(?:Then )?(?:keep|drop|take|add|subtract)\b)/gi, ', ');
  const read = [heading, ...joined.split('\n')].map((text) =>
    inNotation(text.replace(SUMS, '').replace(OF_ROWS, '')),
  );
  const texts = read.map(({ text }) => text);
  const follows = (text: string, sign: RegExp): boolean => diceIn(text).some(({ after }) => sign.test(after));
  const adding = texts.filter((text) => {
    const besides = diceIn(text).map(({ before, after }) => `${before} ${after}`)[0] ?? text;
    return (
      ADDS.test(text) || SIGN.test(besides) || follows(text, /^(?:\s?\+|-| - (?=\p{Lu}\p{L}*\W*$))\s?\p{L}/u)
    );
  });
  return {
    die: read.findLast(({ die }) => die)?.die,
    modifier: adding.length > 0 ? modifierIn(adding) : undefined,
    isUnread: texts.some((text) => OTHER.test(text) || follows(text, /^\s?[×*/÷]|^\s?x\s?\d|^!/)),
  };
}
