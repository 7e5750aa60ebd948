import { toOrdinal } from 'n2words/it-IT';
import { declined, type Lexicon } from './lexicon.js';

const TENS = ['vent', 'trent', 'quarant', 'cinquant', 'sessant', 'settant', 'ottant', 'novant'];

/** A comparison that ends in "di" joins the article after it: "più della metà". */
const withArticles = (phrases: string): string =>
  phrases.replace(/[^,]+ di(?=,|$)/g, (phrase) =>
    declined(phrase, /di$/, "di, del, della, dell', dello, dei").join(),
  );

export const ITALIAN: Lexicon = {
  regions: [],
  inflections: `uno un una un', ${TENS.map((stem) => `${stem}uno ${stem}un ${stem}una`).join()}`,
  counts: [
    ['entrambi, entrambe, doppio, doppia', 2],
    ['triplo, tripla', 3],
  ],
  joined: [[/mila|^mille/, 1000]],
  ordinal: (number) => declined(toOrdinal(number), /o$/, 'o, a'),
  parts: (number) => [[toOrdinal(number)], declined(toOrdinal(number), /o$/, 'i')],
  half: 'mezzo, mezza, metà, dimezzato, dimezzati',
  scales: [
    ['dozzina, dozzine', 12],
    ['mille, mila', 1e3],
    ['milione, milioni, mln', 1e6],
    ['miliardo, miliardi, mld', 1e9],
  ],
  constants: [
    ['niente, nulla, mai, impossibile', '0'],
    ['sempre, certo, ogni volta', '1'],
  ],
  alsoUnits: 'secondo',
  article: "un, uno, una, un'",
  the: "il, lo, la, i, gli, le, l'",
  zero: 'nessun, nessuno, nessuna',
  minus: 'meno',
  plus: 'più',
  percent: 'per cento, percento',
  and: 'e, ed',
  or: 'o, oppure, od',
  of: "di, d', del, della, dei, delle, degli",
  outOf: 'su, ogni',
  between: 'tra, fra',
  from: 'a partire da, a partire dal',
  to: 'a, ad, al, fino a',
  not: 'diverso da, diversa da, tutto tranne',
  before: {
    about: "all'incirca, intorno a, intorno al, attorno a, pressappoco, più o meno",
    justUnder: withArticles('quasi, poco meno di, appena sotto, poco sotto'),
    justOver: withArticles('poco più di, appena sopra, poco sopra, poco oltre'),
    below: withArticles('meno di, minore di, al di sotto di, sotto, inferiore a, inferiore al'),
    above: withArticles('più di, maggiore di, al di sopra di, sopra, oltre, superiore a, superiore al'),
    atLeast: 'almeno, come minimo, minimo, mai meno di, maggiore o uguale a, pari o superiore a',
    atMost: 'al massimo, al più, massimo, fino a, fino al, mai più di, minore o uguale a, pari o inferiore a',
  },
  after: {
    about: "circa, all'incirca, più o meno",
    atLeast: 'o più, o superiore, o maggiore, o meglio, e oltre, in su, almeno, come minimo',
    atMost: 'o meno, o inferiore, o minore, o peggio, in giù, al massimo, al più',
  },
  fewer: 'in meno, di meno',
  more: 'in più, di più',
  unclear: `parte, coppia, trio,
    né, mai, niente, nulla, senza, tranne, eccetto, salvo, ma, che, maggiore, minore, meglio, peggio, superiore,
    inferiore, supera, eccede, appena, poco, po, paio, manciata, decina, decine, quindicina, ventina, trentina, centinaio,
    centinaia, migliaio, migliaia, mezzi, quadrato, radice, elevato, diviso, moltiplicato, multiplo, per mille, contro, falso`,
  neutral: `esattamente, solo, soltanto, tutti, tutte, ogni, per, con, da, dal, al, nel, su, volta, volte, è, sono, ha,
    costa, totale, aggiuntivo, aggiuntivi, modificatore, livello, livelli, grado, turno, giorno, pagina, valore,
    risultato, soglia, difficoltà, tiro, tiri, dado, dadi, casi, punto, punti, danno, danni, ferita, armatura,
    gittata, media, moneta, monete`,
  die: '',
  dieSize: 'dado, dadi, facce',
  yes: 'sì, vero, sempre',
  no: 'falso, mai',
  chance: 'probabilità, possibilità',
  falseFriends: 'once, mille',
  endings: 'o, a, e, i, are, ano',
};
