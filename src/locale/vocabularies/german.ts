import { toCardinal, toOrdinal } from 'n2words/de-DE';
import { declined, type Lexicon } from './lexicon.js';

const UP_TO_20 = Array.from({ length: 19 }, (_, index) => index + 2);

/** Switzerland has no ß, and the "ein" of "einhundertstel" may be left out. */
const spellings = (word: string): string[] => [
  word,
  word.replace('ß', 'ss').replace(/^ein(?=\w+dert|tausend)/, ''),
];

export const GERMAN: Lexicon = {
  regions: [],
  inflections: 'eins ein eine einen einem einer eines, zwei zwo zweier zweien, drei dreier dreien',
  counts: [
    ['einmal, einzige, einziger, einziges, einzigen', 1],
    ['anderthalb, eineinhalb', 1.5],
    ['beide, beiden, doppelt, doppelte, doppelten, doppelter, doppeltes', 2],
    ...UP_TO_20.flatMap((number): [string, number][] => [
      [declined(toCardinal(number), /$/, 'mal, fach, fache, fachen, facher, faches').join(), number],
      [`${toCardinal(number)}einhalb`, number + 0.5],
    ]),
  ],
  joined: [
    [/tausend(?:und)?/, 1000],
    [/hundert(?:und)?/, 100],
  ],
  ordinal: (number) => declined(toOrdinal(number), /e$/, 'e, er, es, en, em').flatMap(spellings),
  parts(number) {
    const names = declined(toOrdinal(number), /e$/, 'el, eln, els').flatMap(spellings);
    return [names, names];
  },
  half: 'halb, halbe, halben, halber, halbes, halbem, hälfte, halbiert',
  scales: [
    ['dutzend', 12],
    ['hundert', 100],
    ['tausend, tsd', 1e3],
    ['million, millionen, mio', 1e6],
    ['milliarde, milliarden, mrd', 1e9],
    ['billion, billionen', 1e12],
  ],
  constants: [
    ['nichts, nie, niemals, unmöglich', '0'],
    ['immer, stets, sicher, jedes mal', '1'],
    ['halbe halbe', '1/2'],
  ],
  alsoUnits: '',
  article: 'ein, eine, einen, einem, einer, eines',
  the: 'der, die, das, den, dem, des',
  zero: 'kein, keine, keinen, keinem, keiner, keines, keins',
  minus: '',
  plus: '',
  percent: 'prozent',
  and: 'und',
  or: 'oder',
  of: 'von',
  outOf: 'von, aus, unter',
  between: 'zwischen',
  from: 'ab',
  to: 'bis, bis zu',
  not: 'nicht, ungleich, alles außer',
  before: {
    about: 'etwa, ungefähr, rund, zirka, ca, um die, mehr oder weniger',
    justUnder: `fast, beinahe, nahezu, knapp, knapp unter, nicht ganz, etwas unter, etwas weniger als,
      knapp weniger als`,
    justOver: 'gut, knapp über, etwas über, etwas mehr als, knapp mehr als',
    below:
      'keine, unter, unterhalb, unterhalb von, weniger als, kleiner als, niedriger als, geringer als, seltener als',
    above:
      'über, oberhalb, oberhalb von, mehr als, größer als, grösser als, höher als, öfter als, häufiger als',
    atLeast:
      'mindestens, wenigstens, zumindest, minimal, mind, nie weniger als, größer oder gleich, größer gleich',
    atMost: 'höchstens, maximal, bis, bis zu, nie mehr als, kleiner oder gleich, kleiner gleich',
  },
  after: {
    about: 'oder so, ungefähr, etwa',
    atLeast: `oder mehr, oder höher, oder darüber, oder größer, oder besser, und mehr, und höher, und darüber,
      aufwärts, mindestens`,
    atMost: `oder weniger, oder niedriger, oder darunter, oder kleiner, oder schlechter, und weniger,
      und darunter, abwärts, höchstens, maximal`,
  },
  fewer: 'weniger, niedriger, weniger als',
  more: 'mehr, höher, mehr als',
  unclear: `teil, verdoppelt, verdreifacht, viertelstunde, dreiviertelstunde,
    weder, nie, niemals, nichts, ohne, außer, ausser, statt, anstatt, aber, als, größer, kleiner, besser,
    schlechter, darüber, darunter, drüber, drunter, übertrifft, übersteigt, überschreitet, unterschreitet, jenseits,
    kaum, annähernd, paar, zu wenig, zu viel, hunderter, tausender, dutzende, hunderte, tausende, hälften, handvoll, quadrat, wurzel, hoch, geteilt,
    vielfaches, promille, gegen, zuzüglich, abzüglich, falsch`,
  neutral: `genau, exakt, nur, alle, je, jede, jeder, jedes, jeden, pro, um, auf, mit, für, bei, zu, zum, zur, im, am,
    insgesamt, mal, weitere, weiteren, zusätzliche, zusätzlichen, ist, sind, hat, kostet, bonus, modifikator,
    stufe, stufen, rang, grad, runde, runden, zug, tag, seite, wert, summe, ergebnis, zielwert, schwierigkeit,
    wurf, würfe, würfen, würfel, fall, fälle, fällen, punkt, punkte, schaden, rüstung, reichweite, schnitt,
    durchschnitt`,
  die: 'w',
  dieSize: 'würfel, seiten',
  yes: 'ja, wahr, immer',
  no: 'nein, falsch, nie',
  chance: 'chance, chancen, wahrscheinlichkeit',
  falseFriends: 'not',
  endings: 'e, en, er, es, em, n, s, t, st',
};
