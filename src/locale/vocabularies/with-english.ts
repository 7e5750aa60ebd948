import { inWords } from '../number-words.js';
import type { Lookup, Relation, Vocabulary } from '../vocabulary.js';
import { ENGLISH } from './english.js';
import { asPhrase, type Lexicon, LISTS, list } from './lexicon.js';

const from = (first: number, last: number): number[] =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const meanings = <Value>(entries: [string, Value][]): [string, Value][] =>
  entries.flatMap(([words, value]) => list(words).map((word): [string, Value] => [word, value]));

const spelt = (numbers: number[], spell: (number: number) => string[]): [string, number][] =>
  numbers.flatMap((number) => spell(number).map((word): [string, number] => [asPhrase(word), number]));

/** Numbers under 1,000 in any of their forms, and greater ones where they are written as one word. */
function cardinalsOf({ regions, inflections, counts, joined = [] }: Lexicon, language: string): Lookup {
  const plainForms = new Map(
    list(inflections).flatMap((entry) => {
      const [plain = '', ...others] = entry.split(' ');
      return others.map((other) => [other, plain]);
    }),
  );
  const plain = (phrase: string): string =>
    phrase
      .replaceAll('ß', 'ss')
      .replaceAll('ё', 'е')
      .replace(/\S+/g, (word) => plainForms.get(word) ?? word);
  const tags = [language, ...regions.map((region) => `${language}-${region}`)];
  const counted = spelt(from(0, 999), (number) => tags.map((tag) => inWords(number, tag) as string));
  const table = new Map([...counted, ...meanings(counts)].map(([phrase, number]) => [plain(phrase), number]));

  function read(phrase: string, level = 0): number | undefined {
    const [pattern, scale = 1] = joined[level] ?? [];
    const whole = table.get(plain(phrase));
    if (whole !== undefined || !pattern) return whole;
    const [lead = '', rest, ...more] = phrase.split(pattern).map((part) => part.trim());
    if (rest === undefined) return read(phrase, level + 1);
    const [times, added] = [lead ? read(lead, level + 1) : 1, rest ? read(rest, level + 1) : 0];
    if (more.length > 0 || times === undefined || added === undefined || added >= scale) return undefined;
    return times * scale + added;
  }
  return { get: (phrase) => read(phrase) };
}

/** A language's own words, and the English ones that cannot be mistaken for them. */
export function withEnglish(own: Lexicon, language: string): Vocabulary {
  const falseFriends = new Set(list(own.falseFriends));
  const both = (english: readonly string[], added = ''): string[] => [
    ...english.filter((phrase) => !falseFriends.has(phrase)),
    ...list(added),
  ];
  const table = <Value>(english: ReadonlyMap<string, Value>, added: [string, Value][]): Map<string, Value> =>
    new Map([...[...english].filter(([phrase]) => !falseFriends.has(phrase)), ...added]);
  const relations = <Key extends Relation>(
    english: Vocabulary['after'],
    added: Record<Key, string>,
  ): Record<Key, string[]> =>
    Object.fromEntries(
      (Object.keys(added) as Key[]).map((key) => [key, both(english[key] ?? [], added[key])]),
    ) as Record<Key, string[]>;

  const cardinals = cardinalsOf(own, language);
  const denominators = [...from(3, 100), 1000];
  const endings = ['', ...list(own.endings)];
  const lists = Object.fromEntries(LISTS.map((name) => [name, both(ENGLISH[name], own[name])]));
  return {
    ...ENGLISH,
    ...lists,
    cardinals: {
      get: (phrase) =>
        cardinals.get(phrase) ?? (falseFriends.has(phrase) ? undefined : ENGLISH.cardinals.get(phrase)),
    },
    ordinals: table(ENGLISH.ordinals, spelt(from(1, 99), own.ordinal)),
    part: table(ENGLISH.part, [
      ...spelt(denominators, (number) => own.parts(number)[0]),
      ...meanings([[own.half, 2]]),
    ]),
    parts: table(
      ENGLISH.parts,
      spelt(denominators, (number) => own.parts(number)[1]),
    ),
    scales: table(ENGLISH.scales, meanings(own.scales)),
    constants: new Map([...ENGLISH.constants, ...meanings(own.constants)]),
    alsoNames: both(ENGLISH.alsoNames),
    before: relations(ENGLISH.before, own.before),
    after: relations(ENGLISH.after, own.after),
    // A word for "none" or "not" changes any number that it does not stand in place of.
    unclear: both(ENGLISH.unclear, [own.unclear, own.zero, own.or].join(',')),
    neutral: both(ENGLISH.neutral, [own.neutral, own.article, own.the, own.of, own.chance].join(',')),
    no: [...ENGLISH.no, ...list(own.no)],
    formsOf(word) {
      const stems = endings.flatMap((ending) =>
        word.endsWith(ending) && word.length - ending.length >= 3
          ? word.slice(0, word.length - ending.length)
          : [],
      );
      return [...ENGLISH.formsOf(word), ...stems.flatMap((stem) => endings.map((ending) => stem + ending))];
    },
    complete: false,
  };
}
