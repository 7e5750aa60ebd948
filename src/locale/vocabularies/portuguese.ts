import { toOrdinal } from 'n2words/pt-PT';
import { inWords } from '../number-words.js';
import { declined, type Lexicon } from './lexicon.js';

const HUNDREDS = ['duz', 'trez', 'quatroc', 'quinh', 'seisc', 'setec', 'oitoc', 'novec'];

export const PORTUGUESE: Lexicon = {
  regions: ['PT'],
  inflections: `um uma, dois duas, catorze quatorze, ${HUNDREDS.map((stem) => `${stem}entos ${stem}entas`).join()}`,
  counts: [
    ['ambos, ambas, dobro, duplo, dupla', 2],
    ['triplo, tripla', 3],
  ],
  ordinal: (number) => declined(toOrdinal(number), /o(?= |$)/g, 'o, a'),
  parts(number) {
    // Past a tenth, a part is named from the cardinal: "doze avos".
    const fromCardinal = number > 10 ? ['pt', 'pt-PT'].map((tag) => `${inWords(number, tag)} avos`) : [];
    const names = number <= 10 || number % 10 === 0 ? [number === 3 ? 'terço' : toOrdinal(number)] : [];
    return [
      [...names, ...fromCardinal],
      [...names.map((name) => `${name}s`), ...fromCardinal],
    ];
  },
  half: 'meio, meia, metade',
  scales: [
    ['dezena, dezenas', 10],
    ['dúzia, dúzias', 12],
    ['centena, centenas', 100],
    ['mil, milhar, milhares', 1e3],
    ['milhão, milhões, mi', 1e6],
    ['bilhão, bilhões, bi', 1e9],
    ['trilhão, trilhões, bilião, biliões', 1e12],
  ],
  constants: [
    ['nada, nunca, jamais, impossível', '0'],
    ['sempre, certo', '1'],
  ],
  alsoUnits: 'segundo',
  article: 'um, uma',
  the: 'o, os, as',
  zero: 'nenhum, nenhuma',
  minus: 'menos',
  plus: 'mais',
  percent: 'por cento',
  and: 'e',
  or: 'ou',
  of: 'de, do, da, dos, das',
  outOf: 'em, em cada, a cada, de cada, de',
  between: 'entre',
  from: 'a partir de, a partir do, desde',
  to: 'a, ao, até',
  not: 'não, diferente de, tudo menos',
  before: {
    about:
      'aproximadamente, aprox, cerca de, cerca da, por volta de, em torno de, perto de, uns, umas, mais ou menos',
    justUnder: 'quase, pouco menos de, pouco menos da, um pouco menos de, pouco abaixo de',
    justOver: 'pouco mais de, pouco mais da, um pouco mais de, pouco acima de',
    below: 'menos de, menos da, menos que, menos do que, menor que, menor do que, inferior a, abaixo de',
    above: 'mais de, mais da, mais que, mais do que, maior que, maior do que, superior a, acima de',
    atLeast:
      'pelo menos, ao menos, no mínimo, mínimo, mín, nunca menos de, maior ou igual a, igual ou superior a',
    atMost: 'no máximo, máximo, máx, até, quando muito, nunca mais de, menor ou igual a, igual ou inferior a',
  },
  after: {
    about: 'aproximadamente, mais ou menos',
    atLeast: 'ou mais, ou superior, ou maior, ou melhor, ou acima, em diante, no mínimo, pelo menos',
    atMost: 'ou menos, ou inferior, ou menor, ou pior, ou abaixo, no máximo',
  },
  fewer: 'a menos, a menos que',
  more: 'a mais, a mais que',
  unclear: `parte, trio,
    nem, nunca, jamais, nada, sem, salvo, exceto, excepto, mas, que, maior, menor, melhor, pior, superior,
    inferior, acima, abaixo, além, supera, excede, ultrapassa, mal, pouco, poucos, par, punhado, vintena, centos, avos,
    meios, metades, quadrado, raiz, elevado, dividido, multiplicado, múltiplo, por mil, contra, falso, seu, sua`,
  neutral: `exatamente, apenas, só, somente, todos, todas, cada, por, para, com, em, no, na, nos, nas, ao, vez, vezes, é, são,
    tem, custa, adicional, adicionais, bônus, bónus, modificador, nível, níveis, rodada, turno, dia, página, valor,
    resultado, alvo, dificuldade, rolagem, rolagens, jogada, dado, dados, casos, ponto, pontos, dano, vida,
    armadura, alcance, média, moeda, moedas`,
  die: '',
  dieSize: 'dado, dados, lados',
  yes: 'sim, verdadeiro, sempre',
  no: 'não, falso, nunca',
  chance: 'probabilidade, probabilidades',
  falseFriends: 'no, some, mil',
  endings: 'o, a, e, os, as, es, s, ar, am',
};
