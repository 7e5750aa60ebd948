import { toOrdinal } from 'n2words/pl-PL';
import { declined, type Lexicon } from './lexicon.js';

/** Every word of an ordinal is declined. "Drugi" and "trzeci" have soft stems. */
const inCases = (number: number, endings: string): string[] =>
  declined(
    toOrdinal(number)
      .replace(/(?<=drug)i$/, 'y')
      .replace(/trzeci$/, 'trzeciy'),
    /y(?= |$)/g,
    endings,
  ).map((form) => form.replace('druge', 'drugie').replace('drugy', 'drugi').replace('trzeciy', 'trzeci'));

const noun = (stem: string): string =>
  [stem, ...declined(stem, /$/, 'a, y, ów, owi, em, ie, om, ami, ach')].join();

export const POLISH: Lexicon = {
  regions: [],
  inflections: `zero zera, jeden jedna jedno jednego jednej jedną jednym jednemu,
    dwa dwie dwaj dwóch dwu dwoma dwiema dwóm dwoje dwojga, trzy trzej trzech trzema trzem troje trojga,
    cztery czterej czterech czterema czterem czworo, pięć pięciu pięcioma pięcioro, sześć sześciu sześcioma sześcioro,
    siedem siedmiu siedmioma, osiem ośmiu ośmioma, dziewięć dziewięciu dziewięcioma, dziesięć dziesięciu dziesięcioma,
    jedenaście jedenastu, dwanaście dwunastu, trzynaście trzynastu, czternaście czternastu, piętnaście piętnastu,
    szesnaście szesnastu, siedemnaście siedemnastu, osiemnaście osiemnastu, dziewiętnaście dziewiętnastu,
    dwadzieścia dwudziestu, trzydzieści trzydziestu, czterdzieści czterdziestu, pięćdziesiąt pięćdziesięciu,
    sześćdziesiąt sześćdziesięciu, siedemdziesiąt siedemdziesięciu, osiemdziesiąt osiemdziesięciu,
    dziewięćdziesiąt dziewięćdziesięciu, sto stu, dwieście dwustu, trzysta trzystu, czterysta czterystu,
    pięćset pięciuset, sześćset sześciuset, siedemset siedmiuset, osiemset ośmiuset, dziewięćset dziewięciuset`,
  counts: [
    ['raz, jeden raz, jednego razu', 1],
    ['półtora, półtorej', 1.5],
    ['oba, obie, obu, dwukrotnie, podwójnie, podwójne', 2],
    ['trzykrotnie, potrójnie, potrójne', 3],
    ['czterokrotnie', 4],
  ],
  ordinal: (number) => inCases(number, 'y, a, e, ego, emu, ej, ym, ą'),
  parts: (number) => [
    [...inCases(number, 'a, ej, ą'), ...(number === 4 ? ['ćwierć', 'ćwierci'] : [])],
    [...inCases(number, 'e, ych, ymi'), ...(number === 4 ? ['ćwierci'] : [])],
  ],
  half: 'pół, połowa, połowy, połowę, połowie, połową, druga, drugiej, drugą',
  scales: [
    [noun('tuzin'), 12],
    ['setka, setki, setek, setkę, setką, setce, setkami, setkach', 100],
    ['tysiąc, tysiąca, tysiące, tysięcy, tysiącem, tysiącom, tysiącami, tysiącach, tysiącu, tys', 1e3],
    [`${noun('milion')}, mln`, 1e6],
    [`${noun('miliard')}, mld`, 1e9],
    [noun('bilion'), 1e12],
  ],
  constants: [
    ['nic, nigdy, brak, niemożliwe', '0'],
    ['zawsze, na pewno, za każdym razem', '1'],
    ['pół na pół', '1/2'],
  ],
  alsoUnits: '',
  article: '',
  the: '',
  zero: 'żaden, żadna, żadne, żadnego, żadnej, żadnych',
  minus: '',
  plus: '',
  percent: 'procent, procenta, procentach, proc',
  and: 'i, oraz, a',
  or: 'lub, albo, bądź',
  of: '',
  outOf: 'na, z, ze, na każde',
  between: 'między, pomiędzy',
  from: 'od',
  to: 'do',
  not: 'nie, inny niż, inna niż, wszystko oprócz',
  before: {
    about: 'około, ok, mniej więcej, w przybliżeniu',
    justUnder: 'prawie, niemal, blisko, niecałe, niecały, niecała, niespełna, nieco poniżej, nieco mniej niż',
    justOver: 'nieco ponad, nieco powyżej, nieco więcej niż, trochę ponad',
    below: 'poniżej, mniej niż, mniej od, mniejszy niż, mniejsza niż, mniejszy od, niższy niż, rzadziej niż',
    above:
      'ponad, powyżej, przeszło, więcej niż, więcej od, większy niż, większa niż, większy od, wyższy niż, częściej niż',
    atLeast: 'co najmniej, przynajmniej, minimalnie, nigdy mniej niż',
    atMost: 'co najwyżej, najwyżej, maksymalnie, maksimum, maks, do, nigdy więcej niż',
  },
  after: {
    about: 'mniej więcej, w przybliżeniu',
    atLeast: 'lub więcej, albo więcej, i więcej, lub wyżej, lub wyższy, i wyżej, wzwyż, w górę, co najmniej',
    atMost:
      'lub mniej, albo mniej, i mniej, lub niżej, lub niższy, i niżej, w dół, co najwyżej, najwyżej, maksymalnie, maksimum',
  },
  fewer: 'mniej, niżej, mniej niż',
  more: 'więcej, wyżej, więcej niż',
  unclear: `część,
    ani, nigdy, nic, bez, oprócz, poza, zamiast, ale, niż, większy, mniejszy, wyższy, niższy, lepiej, gorzej,
    przekracza, ledwie, hakiem, kilka, kilkanaście, kilkadziesiąt, parę, para, pary, dziesiątka, dziesiątki, dziesiątek, kopa, kopy,
    kwadratu, pierwiastek, potęgi, podzielone, wielokrotność, promil, promile, promili, przeciw, fałsz`,
  neutral: `dokładnie, równo, tylko, każdy, każde, po, o, w, we, na, z, za, przez, dla, razy, łącznie, jest, są, ma,
    kosztuje, dodatkowe, dodatkowych, premia, modyfikator, poziom, poziomy, poziomów, poziomu, poziomie, ranga, runda,
    tura, dzień, strona, wartość, wynik, suma, próg, trudność, rzut, rzuty, rzutów, kość, kości, przypadków, punkt,
    punkty, punktów, obrażeń, obrażenia, życia, pancerz, zasięg, średnio, sztuk, sztuki`,
  die: 'k',
  dieSize: 'kość, kości, kostka, ścianki',
  yes: 'tak, prawda, zawsze',
  no: 'nie, fałsz, nigdy',
  chance: 'szansa, szanse, szans, prawdopodobieństwo',
  falseFriends: 'ten, to, no',
  endings: 'a, y, i, e, ę, ą, o, u, em, ie, ów, om, ami, ach, ego, ej, ym, ych',
};
