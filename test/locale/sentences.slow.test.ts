// Writes true and false sentences in each language. The wordings are typed here, apart from the vocabularies.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inWords } from '../../src/locale/number-words.js';
import { check, makeBook } from '../support/books.js';

/** What the wordings say of the sign of the fact less the number typed: =, ≠, <, >, ≥ and ≤. */
const MEANINGS = [(o) => o === 0, (o) => o !== 0, (o) => o < 0, (o) => o > 0, (o) => o >= 0, (o) => o <= 0];

const LANGUAGES = {
  de: {
    wordings: [
      '#|genau #',
      'nicht #',
      'weniger als #|unter #',
      'mehr als #|Über #',
      'mindestens #|# oder mehr|nicht weniger als #|ab #',
      'höchstens #|# oder weniger|nicht mehr als #|bis zu #',
    ],
    ratio: '# von #',
    range: 'von # bis #|zwischen # und #',
    unit: 'Münzen',
    percent: 'Prozent',
    headings: 'Summe | Höchstens',
    fractions: {
      'die Hälfte': [1, 2],
      'ein Drittel': [1, 3],
      'zwei Dritteln': [2, 3],
      'drei Viertel': [3, 4],
      'fünf Sechstel': [5, 6],
      'sieben Zwanzigstel': [7, 20],
    },
    forms: {
      einem: 1,
      'eine Stufe': 1,
      zweimal: 2,
      dritten: 3,
      'zwei Dutzend': 24,
      hundertzwanzig: 120,
      'ein Bonus von 2': 2,
      fünfzehnhundert: 1500,
      'zwei weniger': -2,
    },
  },
  es: {
    wordings: [
      '#|exactamente #',
      'distinto de #',
      'menos de #|por debajo de #',
      'más de #|Por encima de #',
      'al menos #|# o más|no menos de #|a partir de #',
      'como máximo #|# o menos|no más de #|hasta #',
    ],
    ratio: '# de cada #',
    range: 'de # a #|entre # y #',
    unit: 'monedas',
    percent: 'por ciento',
    headings: 'Total | Como máximo',
    fractions: {
      'la mitad': [1, 2],
      'un tercio': [1, 3],
      'dos terceras partes': [2, 3],
      'tres cuartos': [3, 4],
      'cinco doceavos': [5, 12],
      'una vez de cada seis': [1, 6],
    },
    forms: {
      una: 1,
      once: 11,
      'veintiún dados': 21,
      'tercer nivel': 3,
      'media docena': 6,
      'doscientas una': 201,
      'una media de 7': 7,
    },
  },
  fr: {
    wordings: [
      '#|exactement #',
      'pas #',
      'moins de #|en dessous de #',
      'plus de #|Au-dessus de #',
      'au moins #|# ou plus|pas moins de #|à partir de #',
      'au plus #|# ou moins|pas plus de #|jusqu’à #',
    ],
    ratio: '# sur #',
    range: 'de # à #|entre # et #',
    unit: 'pièces d’or',
    percent: 'pour cent',
    headings: 'Total | Au plus',
    fractions: {
      'la moitié': [1, 2],
      'un tiers': [1, 3],
      'deux tiers': [2, 3],
      'trois quarts': [3, 4],
      'cinq sixièmes': [5, 6],
      'une chance sur six': [1, 6],
    },
    forms: {
      une: 1,
      'vingt et une': 21,
      'vingt-et-un': 21,
      'nonante-deux': 92,
      troisième: 3,
      'une douzaine': 12,
      'un bonus de 2': 2,
      'deux de moins': -2,
    },
  },
  it: {
    wordings: [
      '#|esattamente #',
      'non #',
      'meno di #|sotto #',
      'più di #|Oltre #',
      'almeno #|# o più|non meno di #',
      'al massimo #|# o meno|non più di #|fino a #',
    ],
    ratio: '# su #',
    range: 'da # a #|tra # e #',
    unit: 'monete',
    percent: 'per cento',
    headings: 'Totale | Al massimo',
    fractions: {
      metà: [1, 2],
      'un terzo': [1, 3],
      'due terzi': [2, 3],
      'tre quarti': [3, 4],
      'cinque dodicesimi': [5, 12],
      'una volta su sei': [1, 6],
    },
    forms: {
      una: 1,
      'ventun dadi': 21,
      terza: 3,
      'una dozzina': 12,
      duemilacinquecento: 2500,
      'due in meno': -2,
    },
  },
  nl: {
    wordings: [
      '#|precies #',
      'niet #',
      'minder dan #|onder #',
      'meer dan #|Boven #',
      'minstens #|# of meer|niet minder dan #|ten minste #',
      'hoogstens #|# of minder|niet meer dan #|maximaal #',
    ],
    ratio: '# op de #',
    range: 'van # tot en met #|tussen # en #',
    unit: 'munten',
    percent: 'procent',
    headings: 'Totaal | Hoogstens',
    fractions: {
      'de helft': [1, 2],
      'een derde': [1, 3],
      'twee derde': [2, 3],
      'drie kwart': [3, 4],
      'vijf zesde': [5, 6],
      'één keer op zes': [1, 6],
    },
    forms: { een: 1, tweemaal: 2, derde: 3, 'een dozijn': 12, vijftienhonderd: 1500, 'twee minder': -2 },
  },
  pl: {
    wordings: [
      '#|dokładnie #',
      'nie #',
      'mniej niż #|poniżej #',
      'więcej niż #|Ponad #',
      'co najmniej #|# lub więcej|nie mniej niż #',
      'co najwyżej #|# lub mniej|nie więcej niż #|do #',
    ],
    ratio: '# na #',
    range: 'od # do #|między # a #',
    unit: 'monet',
    percent: 'procent',
    headings: 'Suma | Co najwyżej',
    fractions: {
      połowa: [1, 2],
      'jedna trzecia': [1, 3],
      'dwie trzecie': [2, 3],
      'trzech czwartych': [3, 4],
      'pięć szóstych': [5, 6],
      'raz na sześć': [1, 6],
    },
    forms: {
      dwie: 2,
      czterech: 4,
      'dwudziestu pięciu': 25,
      trzeciego: 3,
      drugim: 2,
      'dwóch tysięcy': 2000,
      'o dwa mniej': -2,
    },
  },
  pt: {
    wordings: [
      '#|exatamente #',
      'não #',
      'menos de #|abaixo de #',
      'mais de #|Acima de #',
      'pelo menos #|# ou mais|no mínimo #|não menos de #',
      'no máximo #|# ou menos|não mais de #|até #',
    ],
    ratio: '# em #',
    range: 'de # a #|entre # e #',
    unit: 'moedas',
    percent: 'por cento',
    headings: 'Total | No máximo',
    fractions: {
      metade: [1, 2],
      'um terço': [1, 3],
      'dois terços': [2, 3],
      'três quartos': [3, 4],
      'cinco doze avos': [5, 12],
      'uma vez em cada seis': [1, 6],
    },
    forms: {
      duas: 2,
      dezasseis: 16,
      dezesseis: 16,
      'duzentas e duas': 202,
      terceira: 3,
      'meia dúzia': 6,
      'dois a menos': -2,
    },
  },
  ru: {
    wordings: [
      '#|ровно #',
      'не #',
      'меньше #|менее чем #',
      'больше #|Свыше #',
      'не менее #|# или больше|как минимум #|от #',
      'не более #|# или меньше|максимум #|до #',
    ],
    ratio: '# из #',
    range: 'от # до #|между # и #',
    unit: 'монет',
    percent: 'процентов',
    headings: 'Сумма | Не более',
    fractions: {
      половина: [1, 2],
      треть: [1, 3],
      'двух третей': [2, 3],
      'три четверти': [3, 4],
      'пять шестых': [5, 6],
      'один раз из шести': [1, 6],
    },
    forms: {
      две: 2,
      четырёх: 4,
      четырех: 4,
      'двухсот двадцати пяти': 225,
      третьего: 3,
      дважды: 2,
      'на два меньше': -2,
    },
  },
};

const near = fc.integer({ min: -2, max: 2 });
const oneOf = (choices) => fc.constantFrom(...choices);
const filled = (wording, ...parts) => wording.replace(/#/g, () => parts.shift());
const chanceFact = (ways, sides) => `dice="d{1..${sides}}" total=${ways}-`;

function sentencesIn(tag, { wordings, ratio, range, unit, percent, headings, fractions, forms }) {
  const inDigits = (number, digits = 0) =>
    number.toLocaleString(tag, {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      useGrouping: 'always',
    });
  const spelt = oneOf([inDigits, (number) => inWords(number, tag)]);
  const whole = fc
    .tuple(
      fc.oneof(fc.integer({ min: -30, max: 130 }), fc.integer({ min: 100, max: 99_999 })),
      spelt,
      oneOf(['', ` ${unit}`]),
    )
    .map(([number, spell, after]) => [spell(number) + after, number]);
  const count = fc
    .tuple(fc.oneof(whole, whole, oneOf(Object.entries(forms))), near)
    .map(([[typed, number], off]) => ({ fact: `dice="${number + off}"`, typed, off }));
  const share = fc
    .integer({ min: 2, max: 40 })
    .chain((d) => fc.tuple(fc.integer({ min: 1, max: d - 1 }), fc.constant(d)));
  const outOf = fc.tuple(share, spelt).map(([[n, d], spell]) => [filled(ratio, spell(n), spell(d)), [n, d]]);
  const part = fc
    .tuple(fc.oneof(outOf, oneOf(Object.entries(fractions))), near)
    .map(([[typed, [n, d]], off]) => ({ fact: chanceFact(3 * n + off, 3 * d), typed, off }));
  const percentage = fc
    .tuple(fc.integer({ min: 3, max: 97 }), near, spelt, oneOf(['%', '\u00a0%', ` ${percent}`]))
    .map(([n, off, spell, sign]) => ({ fact: chanceFact(n + off, 100), typed: spell(n) + sign, off }));
  const comparison = fc.oneof(count, count, part, percentage);
  const worded = oneOf(
    wordings.flatMap((all, index) => all.split('|').map((words) => [words, MEANINGS[index]])),
  );

  const label = fc.tuple(comparison, worded).map(([{ fact, typed, off }, [words, says]]) => ({
    text: `:is[${filled(words, typed)}]{${fact}}`,
    true: says(off),
  }));
  const claim = fc
    .tuple(
      comparison,
      oneOf([
        ['is', 0],
        ['below', 2],
        ['at-least', 4],
      ]),
    )
    .map(([{ fact, typed, off }, [name, index]]) => ({
      text: `:claim[…]{${fact} ${name}="${typed}"}`,
      true: MEANINGS[index](off),
    }));
  const rounded = fc
    .tuple(share, fc.integer({ min: 0, max: 3 }), near, fc.boolean())
    .map(([[n, d], digits, off, bare]) => {
      const nearest = Math.floor((2 * n * 100 * 10 ** digits + d) / (2 * d));
      const typed = inDigits((nearest + off) / 10 ** digits, digits);
      const table = `:::check{dice="d{1..${d}}"}\n| ${headings} (%) |\n|-|-|\n| ${n} | ${typed} |\n:::`;
      return { text: bare ? table : `:is[${typed} %]{${chanceFact(n, d)}}`, true: off === 0 };
    });
  const between = fc
    .tuple(
      fc.integer({ min: -9, max: 19 }),
      fc.integer({ min: 1, max: 6 }),
      fc.integer({ min: -3, max: 9 }),
      oneOf(range.split('|')),
      spelt,
    )
    .map(([low, width, off, words, spell]) => ({
      text: `:is[${filled(words, spell(low), spell(low + width))}]{dice="${low + off}"}`,
      true: off >= 0 && off <= width,
    }));
  return fc.sample(fc.oneof(label, label, label, label, claim, rounded, between), {
    seed: 10,
    numRuns: 1200,
  });
}

test.each([...Object.keys(LANGUAGES), 'de-CH', 'de-AT', 'es-MX', 'fr-BE', 'pt-PT'])(
  'in %s every false sentence fails, and every true one passes',
  async (tag) => {
    const sentences = sentencesIn(tag, LANGUAGES[tag.slice(0, 2)]);
    const sentenceOn = [];
    const lines = sentences.flatMap((sentence) => {
      const own = [...sentence.text.split('\n'), ''];
      sentenceOn.push(...own.map(() => sentence));
      return own;
    });
    const { diagnostics } = await check(
      makeBook({ 'book.yaml': `language: ${tag}`, 'a.md': lines.join('\n') }),
    );
    const failed = new Set(
      diagnostics.filter(({ severity }) => severity === 'error').map(({ line }) => sentenceOn[line - 1]),
    );

    expect(
      sentences
        .filter((sentence) => sentence.true === failed.has(sentence))
        .map((one) => JSON.stringify(one)),
    ).toEqual([]);
    expect(Math.min(failed.size, sentences.length - failed.size)).toBeGreaterThan(400);
    // Each sentence must be understood: found false and not merely unreadable, or true with no word passed over.
    const unread = diagnostics.filter(
      ({ code }) => !['stale-value', 'broken-claim', 'loose-bound'].includes(code),
    );
    expect(unread.map(({ message }) => message)).toEqual([]);
  },
);
