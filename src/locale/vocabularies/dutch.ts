import { toCardinal, toOrdinal } from 'n2words/nl-NL';
import { declined, type Lexicon } from './lexicon.js';

const UP_TO_12 = Array.from({ length: 11 }, (_, index) => index + 2);

export const DUTCH: Lexicon = {
  regions: [],
  inflections: 'één een',
  counts: [
    ['eenmaal', 1],
    ['anderhalf, anderhalve', 1.5],
    ['beide, allebei, dubbel, dubbele', 2],
    ...UP_TO_12.flatMap((number): [string, number][] => [
      [`${toCardinal(number)}maal`, number],
      [declined(toCardinal(number), /$/, 'enhalf, ënhalf, eneenhalf, ëneenhalf').join(), number + 0.5],
    ]),
  ],
  joined: [
    [/duizend(?:en(?=.))?/, 1000],
    [/honderd(?:en(?=.))?/, 100],
  ],
  ordinal: (number) => [toOrdinal(number)],
  parts(number) {
    const names = [toOrdinal(number), ...(number === 4 ? ['kwart'] : [])];
    return [names, [...names, `${toOrdinal(number)}n`]];
  },
  half: 'half, halve, helft, gehalveerd',
  scales: [
    ['dozijn', 12],
    ['honderd', 100],
    ['duizend', 1e3],
    ['miljoen, mln', 1e6],
    ['miljard, mld', 1e9],
    ['biljoen', 1e12],
  ],
  constants: [
    ['niets, niks, nooit, onmogelijk', '0'],
    ['altijd, zeker, elke keer', '1'],
    ['driekwart', '3/4'],
  ],
  alsoUnits: '',
  article: 'een',
  the: 'de, het',
  zero: 'geen',
  minus: 'min',
  plus: '',
  percent: 'procent',
  and: 'en',
  or: 'of',
  of: 'van',
  outOf: 'op, op de, op elke, van de, uit',
  between: 'tussen',
  from: 'vanaf',
  to: 'tot, tot en met, t / m, à',
  not: 'niet, anders dan, alles behalve',
  before: {
    about: "ongeveer, zo'n, rond, ca, omstreeks, min of meer",
    justUnder: 'bijna, net geen, net onder, krap, iets onder, iets minder dan, net niet',
    justOver: 'ruim, net boven, iets boven, iets meer dan',
    below: 'onder, minder dan, lager dan, kleiner dan',
    above: 'boven, meer dan, hoger dan, groter dan, vaker dan',
    atLeast: 'minstens, minimaal, ten minste, tenminste, op zijn minst, min ., nooit minder dan',
    atMost: 'hoogstens, maximaal, hooguit, ten hoogste, op zijn hoogst, tot, tot en met, nooit meer dan',
  },
  after: {
    about: 'of zo, ongeveer',
    atLeast: 'of meer, of hoger, of groter, of beter, en meer, en hoger, minimaal, minstens',
    atMost: 'of minder, of lager, of kleiner, of slechter, en minder, en lager, maximaal, hoogstens',
  },
  fewer: 'minder, lager, minder dan',
  more: 'meer, hoger, meer dan',
  unclear: `deel, tweetal, drietal, viertal, vijftal, zestal, zevental, achttal, dertigtal, kwartier, verdubbeld,
    noch, nooit, niets, zonder, behalve, tenzij, maar, dan, groter, kleiner, beter, slechter, erboven, eronder,
    voorbij, over, overtreft, nauwelijks, paar, tiental, tientallen, twintigtal, honderdtal, honderden, duizenden,
    dozijnen, miljoenen, handvol, ton, driekwart, kwadraat, wortel, gedeeld, veelvoud, promille, tegen, onwaar`,
  neutral: `precies, slechts, alle, elke, elk, per, op, met, voor, bij, aan, te, totaal, keer, maal, nog, zijn, heeft,
    kost, niveau, niveaus, rang, ronde, rondes, beurt, dag, pagina, waarde, resultaat, doel, moeilijkheid,
    worp, worpen, dobbelsteen, dobbelstenen, gevallen, punt, punten, schade, bereik, gemiddeld`,
  die: '',
  dieSize: 'dobbelsteen, zijden, vlakken',
  yes: 'ja, waar, altijd',
  no: 'nee, onwaar, nooit',
  chance: 'kans, kansen, waarschijnlijkheid',
  falseFriends: 'over, min, of',
  endings: 'e, en, s, t, sen',
};
