import { toOrdinal } from 'n2words/es-ES';
import { inWords } from '../number-words.js';
import { declined, type Lexicon } from './lexicon.js';

const OTHER_ORDINALS: Record<number, string[]> = { 11: ['undécimo'], 12: ['duodécimo'] };
const HUNDREDS = ['dosc', 'tresc', 'cuatroc', 'quin', 'seisc', 'setec', 'ochoc', 'novec'];

const unaccented = (word: string): string =>
  word
    .normalize('NFD')
    .replace(/\u0301/g, '')
    .normalize();

function ordinal(number: number): string[] {
  const apart = toOrdinal(number);
  const joined = apart.replace(/^\S+ /, (tens) => unaccented(tens.trim()));
  return [apart, joined, ...(OTHER_ORDINALS[number] ?? [])].flatMap((name) => [
    ...declined(name, /o(?= |$)/g, 'o, a'),
    name.replace(/(?<=er)o$/, ''),
  ]);
}

/** Past a tenth, a part is named from the cardinal: "doceavo". */
function partName(number: number): string {
  if (number === 3) return 'tercio';
  if (number <= 10 || number >= 100) return toOrdinal(number);
  return `${unaccented(inWords(number, 'es') as string).replace(' y ', 'i')}avo`.replace('aa', 'a');
}

export const SPANISH: Lexicon = {
  regions: [],
  inflections: `uno un una, veintiuno veintiún veintiuna, dieciséis dieciseis,
    ${HUNDREDS.map((stem) => `${stem}ientos ${stem}ientas`).join()}`,
  counts: [['ambos, ambas, doble, dobles', 2]],
  ordinal,
  parts(number) {
    const feminine = toOrdinal(number).replace(/o(?= |$)/g, 'a');
    return [
      [partName(number), `${feminine} parte`],
      [`${partName(number)}s`, `${feminine}s partes`, ...(number >= 10 ? [`${feminine}s`] : [])],
    ];
  },
  half: 'medio, media, mitad',
  scales: [
    ['decena, decenas', 10],
    ['docena, docenas', 12],
    ['centenar, centenares, centena, centenas', 100],
    ['mil, millar, millares', 1e3],
    ['millón, millones', 1e6],
    ['billón, billones', 1e12],
  ],
  constants: [
    ['nada, nunca, jamás, imposible', '0'],
    ['siempre, seguro', '1'],
  ],
  alsoUnits: 'segundo',
  article: 'un, una',
  the: 'el, la, los, las',
  zero: 'ningún, ninguno, ninguna',
  minus: 'menos',
  plus: 'más',
  percent: 'por ciento, por cien',
  and: 'y, e',
  or: 'o, u, ó',
  of: 'de, del',
  outOf: 'de, de cada, cada, en, en cada, sobre',
  between: 'entre',
  from: 'a partir de, a partir del, desde',
  to: 'a, al, hasta',
  not: 'no, distinto de, distinta de, todo menos',
  before: {
    about:
      'aproximadamente, aprox, alrededor de, alrededor del, cerca de, cerca del, en torno a, en torno al, unos, unas, más o menos',
    justUnder:
      'casi, poco menos de, poco menos del, un poco menos de, algo menos de, algo menos del, justo por debajo de',
    justOver: 'poco más de, poco más del, un poco más de, algo más de, algo más del, justo por encima de',
    below:
      'menos de, menos del, menos que, menor que, menor de, inferior a, inferior al, por debajo de, por debajo del',
    above:
      'más de, más del, más que, mayor que, mayor de, superior a, superior al, por encima de, por encima del',
    atLeast:
      'al menos, por lo menos, como mínimo, mínimo, mín, nunca menos de, mayor o igual que, igual o superior a',
    atMost:
      'como máximo, como mucho, a lo sumo, máximo, máx, hasta, nunca más de, menor o igual que, igual o inferior a',
  },
  after: {
    about: 'aproximadamente, más o menos, o así',
    atLeast: 'o más, o superior, o mayor, o mejor, en adelante, como mínimo, al menos, mínimo',
    atMost: 'o menos, o inferior, o menor, o peor, como máximo, como mucho, a lo sumo, máximo',
  },
  fewer: 'menos, menos que',
  more: 'más, más que',
  unclear: `parte, pareja, trío, centésima, milésima,
    ni, nunca, jamás, nada, sin, salvo, excepto, pero, sino, que, mayor, menor, mejor, peor, superior, inferior,
    encima, debajo, supera, superar, excede, apenas, pico, par, puñado, poco, quincena, veintena, treintena, cientos, miles,
    medios, mitades, cuadrado, raíz, elevado, dividido, multiplicado, múltiplo, por mil, contra, falso, tu, su`,
  neutral: `exactamente, justo, solo, sólo, todos, todas, cada, por, para, con, en, al, vez, veces, es, son, tiene,
    cuesta, adicional, adicionales, bonificador, modificador, nivel, niveles, rango, ronda, turno, día, página, valor,
    resultado, objetivo, dificultad, tirada, tiradas, dado, dados, casos, punto, puntos, daño, vida, armadura,
    alcance, promedio, moneda, monedas, media de, una media de`,
  die: '',
  dieSize: 'dado, dados, caras',
  yes: 'sí, verdadero, siempre',
  no: 'falso, nunca',
  chance: 'probabilidad, probabilidades, posibilidad, posibilidades',
  falseFriends: 'no, once, mil',
  endings: 'o, a, e, os, as, es, s, ar, an',
};
