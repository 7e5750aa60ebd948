/** How the number in a label is compared with the fact. */
export type Relation =
  'exactly' | 'about' | 'justUnder' | 'justOver' | 'below' | 'above' | 'atLeast' | 'atMost';

/** Words and phrases, in lower case, with a space for a hyphen. Signs such as `≥` may stand among them. */
type Phrases = readonly string[];

export interface Lookup {
  get(phrase: string): number | undefined;
}

/** How a number in digits is read. */
export interface Marks {
  decimal: string;
  /** What may stand between thousands. A no-break space or an apostrophe always may. */
  groups: readonly string[];
  /** Whether an ordinary space may too. */
  spaces: boolean;
}

/** What the checks know of a language. The grammar that reads these words is in `rules/checks/`. */
export interface Vocabulary {
  marks: Marks;
  /** The numbers that need no word of `scales`, with the words that only count, such as "twice". */
  cardinals: Lookup;
  ordinals: ReadonlyMap<string, number>;
  /** The denominators of fractions, for one part and for several. */
  part: ReadonlyMap<string, number>;
  parts: ReadonlyMap<string, number>;
  /** What multiplies the number before it. */
  scales: ReadonlyMap<string, number>;
  /** Whole labels that stand for a number, given as a fraction. */
  constants: ReadonlyMap<string, string>;
  /** Ordinals that are units too: "six second rounds". */
  alsoUnits: Phrases;
  /** Words that change a number only where they end the label: "four grand", but not "four Grand Masters". */
  alsoNames: Phrases;
  article: Phrases;
  the: Phrases;
  zero: Phrases;
  minus: Phrases;
  plus: Phrases;
  percent: Phrases;
  and: Phrases;
  or: Phrases;
  of: Phrases;
  /** Between the two numbers of "one in six". */
  outOf: Phrases;
  /** Opens a range that `and` completes. */
  between: Phrases;
  /** Opens a range that `to` completes, and else means "at least". */
  from: Phrases;
  /** Between the ends of a range. */
  to: Phrases;
  not: Phrases;
  before: Record<Exclude<Relation, 'exactly'>, Phrases>;
  after: Partial<Record<Relation, Phrases>>;
  /** After a number, these make it a difference: "two fewer" is −2. */
  fewer: Phrases;
  more: Phrases;
  /** These change a number in a way that is not read, so a label that holds one is refused. */
  unclear: Phrases;
  /** These may come before a number and leave it as it is. */
  neutral: Phrases;
  /** The letter in "d8". */
  die: Phrases;
  /** A value with one of these in its name is the size of a die. */
  dieSize: Phrases;
  yes: Phrases;
  no: Phrases;
  /** Headings for a column of chances. */
  chance: Phrases;
  /** Every form in which a sentence may use a word, such as an outcome's name. */
  formsOf(word: string): string[];
  /** If false, a word that is not listed may be anything, and only one is taken for a unit. */
  complete: boolean;
  /** Reads, with a warning, the number in a label that these words cannot make sense of. */
  fallback?: Vocabulary;
}
