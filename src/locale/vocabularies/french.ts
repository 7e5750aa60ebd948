import { toOrdinal as belgian } from 'n2words/fr-BE';
import { toOrdinal } from 'n2words/fr-FR';
import { inWords } from '../number-words.js';
import type { Lexicon } from './lexicon.js';

const OTHER_ORDINALS: Record<number, string[]> = { 1: ['première'], 2: ['second', 'seconde'] };
const OWN_PARTS: Record<number, [string[], string[]]> = {
  3: [['tiers'], ['tiers']],
  4: [['quart'], ['quarts']],
};

const ordinal = (number: number): string[] => [
  toOrdinal(number),
  belgian(number),
  ...(OTHER_ORDINALS[number] ?? []),
];

export const FRENCH: Lexicon = {
  regions: ['BE'],
  inflections: 'un une, vingt vingts, cent cents, zéro zero',
  counts: [
    ['huitante', 80],
    ['huitante et un', 81],
    ...[2, 3, 4, 5, 6, 7, 8, 9].map((unit): [string, number] => [
      `huitante ${inWords(unit, 'fr')}`,
      80 + unit,
    ]),
    ['paire, doublé, doublée', 2],
    ['triplé, triplée', 3],
  ],
  ordinal,
  parts: (number) => OWN_PARTS[number] ?? [ordinal(number), ordinal(number).map((name) => `${name}s`)],
  half: 'demi, demie, moitié',
  scales: [
    ['douzaine, douzaines', 12],
    ['cent, cents', 100],
    ['mille', 1e3],
    ['million, millions', 1e6],
    ['milliard, milliards', 1e9],
    ['billion, billions', 1e12],
  ],
  constants: [
    ['rien, jamais, nul, nulle, pas de chance', '0'],
    ['toujours, à chaque fois, à coup sûr', '1'],
  ],
  alsoUnits: 'seconde',
  article: 'un, une',
  the: "le, la, les, l'",
  zero: 'aucun, aucune',
  minus: 'moins',
  plus: '',
  percent: 'pour cent, pourcent, pourcents',
  and: 'et',
  or: 'ou',
  of: "de, d', du, des",
  outOf: 'sur',
  between: 'entre',
  from: 'à partir de, à partir du, dès',
  to: "à, au, jusqu'à, jusqu'au",
  not: 'pas, autre que, tout sauf, différent de',
  before: {
    about: 'environ, à peu près, approximativement, autour de, quelque, plus ou moins',
    justUnder: `presque, près de, près d', pas tout à fait, un peu moins de, un peu moins d', à peine moins de,
      juste sous, juste en dessous de`,
    justOver: "un peu plus de, un peu plus d', à peine plus de, juste au-dessus de",
    below: `moins de, moins d', moins du, moins des, moins que, sous, en dessous de, au-dessous de, inférieur à,
      inférieure à`,
    above:
      "plus de, plus d', plus du, plus des, plus que, au-dessus de, au-delà de, supérieur à, supérieure à",
    atLeast: 'au moins, au minimum, jamais moins de, supérieur ou égal à, supérieure ou égale à',
    atMost: `au plus, tout au plus, au maximum, jusqu'à, jusqu'au, jamais plus de, inférieur ou égal à,
      inférieure ou égale à`,
  },
  after: {
    about: 'environ, à peu près',
    atLeast: 'ou plus, et plus, ou mieux, ou davantage, ou au-dessus, et au-delà, au moins, au minimum',
    atMost: 'ou moins, et moins, ou pire, ou en dessous, au plus, tout au plus, au maximum',
  },
  fewer: 'de moins, en moins, de moins que',
  more: 'de plus, en plus, de plus que',
  unclear: `huitaine, exclu, maxi,
    ni, ne, n', jamais, rien, sans, sauf, excepté, hormis, mais, que, qu', davantage, mieux, pire, dessus,
    dessous, supérieur, supérieure, inférieur, inférieure, dépasse, dépassant, presque, quasi, dizaine, dizaines,
    quinzaine, vingtaine, trentaine, quarantaine, cinquantaine, soixantaine, centaine, centaines, millier,
    milliers, poignée, tas, peu, demis, moitiés, carré, racine, puissance, divisé, multiplié, multiple, pour mille, contre, faux`,
  neutral: `exactement, seulement, tout, tous, chaque, par, en, à, au, aux, avec, pour, dans, fois, est, sont, coûte,
    supplémentaire, supplémentaires, modificateur, niveau, niveaux, rang, tour, tours, jour, valeur, résultat,
    seuil, difficulté, jet, jets, dé, dés, cas, temps, point, points, dégâts, vie, armure, portée, moyenne,
    pièce, pièces, e, er, re`,
  die: '',
  dieSize: 'dé, dés',
  yes: 'oui, vrai, toujours',
  no: 'non, faux, jamais',
  chance: 'probabilité, probabilités',
  falseFriends: 'or, but, pair, once, mille, an',
  endings: 'e, s, es, x, é, ée, és, ées, er, ez, ent',
};
