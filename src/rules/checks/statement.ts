// The grammar of what a label says about a number:
//   [words] [not] [relation] [words] amount [to amount] [unit] [relation] [unit]

import { Problem } from '../../diagnostics/problem.js';
import type { Relation, Vocabulary } from '../../locale/vocabulary.js';
import { type Amount, amountOf, bearsOnNumber, readAmount, takeDie } from './amount.js';
import { bothReadings, isAmbiguous } from './digits.js';
import { isWord, Tokens } from './tokens.js';

export interface Statement {
  relation: Relation;
  amount: Amount;
  /** The high end, if it is a range. */
  upTo?: Amount;
  negated?: boolean;
  /** A range typed as its members, as in "4 or 5". */
  listed?: boolean;
  /** The amount is the size of a die, as in "d8". */
  die?: boolean;
  /** Words that the vocabulary lacks, and that might change what the label says. */
  unread: string[];
}

const LONGEST_LABEL = 12_000;

/** Parses a label. Throws if it has words that affect its number and are not understood. */
export function readStatement(
  label: string,
  words: Vocabulary,
  names: readonly string[] = [],
  // Where the vocabulary has gaps, a second word may be the "more" of "or more".
  longestUnit = words.complete ? Infinity : 1,
): Statement {
  const reader = new StatementReader(label, words, names, longestUnit);
  try {
    return reader.whole();
  } catch (error) {
    if (!(error instanceof Problem) || !words.fallback) throw error;
    // A label that holds one plain number still builds, with all its words reported as unread.
    const plain = readOrNothing(label, words.fallback);
    if (!plain) throw error;
    const unread = new Tokens(label).all.filter(isWord).map(({ typed }) => typed);
    return { ...reader.soFar(plain), unread };
  }
}

function readOrNothing(label: string, words: Vocabulary): Statement | undefined {
  try {
    return readStatement(label, words);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

const unreadable = (label: string, why: string): Problem =>
  new Problem('unreadable-number', `"${label.slice(0, 80)}" ${why}`, {
    hint: 'mark one number, bound or range, such as three, +3, 1/6, about 17%, at least 10 or 7 to 9, and leave other words outside',
  });

export function takeRelation(tokens: Tokens, phrases: Vocabulary['after']): Relation | undefined {
  const relations = Object.keys(phrases) as Relation[];
  return tokens.takeMeaning((phrase) => relations.find((key) => phrases[key]?.includes(phrase)));
}

class StatementReader {
  private readonly tokens: Tokens;
  private relation?: Relation;
  private negated = false;
  private first?: Pick<Statement, 'amount' | 'upTo'>;
  private readonly unread: string[] = [];

  /** `names` are words that are known to name the thing, such as "level" in "level 3". */
  constructor(
    private readonly label: string,
    private readonly words: Vocabulary,
    private readonly names: readonly string[],
    private readonly longestUnit: number,
  ) {
    if (label.length > LONGEST_LABEL) throw unreadable(label, 'is too long to be a number');
    this.tokens = new Tokens(label);
    const doubtful = this.tokens.all.find(({ text }) => isAmbiguous(text, words.marks))?.text;
    if (doubtful) {
      throw new Problem(
        'unreadable-number',
        `"${doubtful}" could be ${bothReadings(doubtful, words.marks)}`,
        {
          hint: 'write the one that you mean',
        },
      );
    }
  }

  whole(): Statement {
    const statement = this.constant() ?? this.withAmount();
    return { ...statement, relation: this.relation ?? 'exactly', unread: this.unread };
  }

  /** What was understood before a refusal, in place of the same parts of a plainer reading. */
  soFar(plain: Statement): Statement {
    const { first, relation = plain.relation, negated } = this;
    // In a Spanish book, the English "no dice" is none, and not "not none".
    return { ...plain, ...first, relation, negated: plain.negated || (negated && plain.amount.value.n > 0n) };
  }

  /** "Never", "—" or "no dice". */
  private constant(): Pick<Statement, 'amount'> | undefined {
    const { tokens, words } = this;
    return (
      tokens.attempt(() => {
        const value = tokens.takeMeaning((phrase) => words.constants.get(phrase));
        return value !== undefined && !tokens.next && { amount: amountOf(value) };
      }) ??
      tokens.attempt(() => {
        if (!tokens.take(words.zero)) return undefined;
        for (; tokens.next; tokens.at++)
          if (readAmount(tokens, words) || bearsOnNumber(tokens, words)) return undefined;
        return { amount: amountOf(0) };
      })
    );
  }

  private withAmount(): Omit<Statement, 'relation' | 'unread'> {
    const { tokens, words } = this;
    let [between, from, die] = [false, false, false];
    for (;;) {
      const start = tokens.at;
      if (!tokens.next) throw unreadable(this.label, 'holds no number to check');
      if (this.takeRelation(words.before)) continue;
      const hyphened = tokens.next.text === '-' && tokens.next.gap === '' && isWord(tokens.all[start - 1]);
      if (hyphened) throw unreadable(this.label, 'has a dash that may or may not be a minus sign');
      if (this.takeArticle() || tokens.take(words.neutral.filter((phrase) => phrase.includes(' ')))) continue;
      const amount = readAmount(tokens, words);
      if (amount) {
        const range = this.range(amount, between);
        if (range && this.relation) throw unreadable(this.label, 'is both a range and a comparison');
        // In "ein Würfel mit 6 Seiten", the first word was an article after all.
        if (!words.article.includes(tokens.since(start).toLowerCase())) this.first = range ?? { amount };
        const read = this.withTail(range ?? { amount });
        if (from && !range) this.relation ??= 'atLeast';
        return { negated: this.negated, die, ...read };
      }
      if (!this.negated && !this.relation && tokens.take(words.not)) this.negated = true;
      else if (tokens.take(words.between)) between = true;
      else if (tokens.take(words.from)) from = true;
      else if (takeDie(tokens, words)) die = true;
      // In the French "de moins deux à trois", the first two words do not mean "fewer".
      else if (!words.fallback || !tokens.take(words.of))
        this.passWord((typed, text) => this.isHarmless(typed, text));
    }
  }

  /** A word with a capital, such as "DC", or after an article, as in "a hand of", is taken for a name. */
  private isHarmless(typed: string, text: string): boolean {
    const { complete, neutral, article, the } = this.words;
    const previous = this.tokens.all[this.tokens.at - 2]?.text ?? '';
    const isName = typed !== text || [...article, ...the].includes(previous);
    return neutral.includes(text) || this.names.includes(text) || (complete && isName);
  }

  /** In most languages "a" is also "one". In "ein Bonus von 2" it is not the number. */
  private takeArticle(): boolean {
    const { tokens, words } = this;
    const start = tokens.at;
    const isArticle = tokens.attempt(() => {
      // "Un tiers de 6" and "un dé sur six" begin with a number of their own.
      const isBare =
        words.article.includes(tokens.next?.text ?? '') &&
        readAmount(tokens, words) &&
        tokens.at === start + 1;
      if (!isBare || !isWord(tokens.next) || bearsOnNumber(tokens, words)) return false;
      tokens.at++;
      return tokens.take(words.of) && readAmount(tokens, words) !== undefined;
    });
    if (isArticle) tokens.at = start + 1;
    return isArticle ?? false;
  }

  private takeRelation(phrases: Vocabulary['after']): boolean {
    const found = takeRelation(this.tokens, phrases);
    if (!found) return false;
    if (this.relation) throw unreadable(this.label, 'holds more than one comparison');
    this.relation = found;
    return true;
  }

  /** Passes over one word or mark that is no part of the grammar. */
  private passWord(isHarmless: (typed: string, text: string) => boolean): void {
    const { tokens } = this;
    const start = tokens.at;
    if (bearsOnNumber(tokens, this.words))
      throw unreadable(this.label, `cannot be checked: "${tokens.since(start)}" changes what it says`);
    const token = tokens.all[tokens.at++];
    if (isWord(token) && !isHarmless(token.typed, token.text)) this.unread.push(token.typed);
  }

  private range(first: Amount, between: boolean): Pick<Statement, 'amount' | 'upTo' | 'listed'> | undefined {
    const { tokens, words } = this;
    const start = tokens.at;
    const typedLast = tokens.attempt(() => {
      // The ending of an ordinal, or a unit that touches it, may follow the first number too.
      if (!tokens.take(between ? words.and : words.to)) {
        const endsOrdinal = tokens.next?.text === '.' && tokens.next.gap === '';
        if (!endsOrdinal && (!isWord(tokens.next) || (tokens.next.gap !== '' && !between))) return undefined;
        tokens.at++;
        if (!tokens.take(between ? words.and : words.to)) return undefined;
      }
      // "Entre le tiers et la moitié" repeats its article.
      if (words.fallback) tokens.take(words.the);
      return readAmount(tokens, words);
    });
    if (!typedLast) {
      if (between) throw unreadable(this.label, 'gives only one end of a range');
      return this.members(first);
    }
    // Percentile dice show 100 as 00.
    const last = /\D00$/.test(tokens.since(start)) && first.value.gt(0) ? amountOf(100) : typedLast;
    const amount = { ...first, percent: first.percent || last.percent };
    if (amount.value.gt(last.value) || (first.percent && !last.percent))
      throw unreadable(this.label, 'is not a range from low to high');
    return { amount, upTo: last };
  }

  /** "4 or 5", or "7, 8 or 9". */
  private members(first: Amount): Pick<Statement, 'amount' | 'upTo' | 'listed'> | undefined {
    const { tokens, words } = this;
    let last = first;
    const following = (): Amount | undefined | false => {
      const parted = [tokens.take([',']), tokens.take(words.or)].includes(true);
      const next = parted ? readAmount(tokens, words) : undefined;
      return next?.value.equals(last.value.add(1)) && next;
    };
    for (let next = tokens.attempt(following); next; next = tokens.attempt(following)) last = next;
    return last === first ? undefined : { amount: first, upTo: last, listed: true };
  }

  /** Reads what follows the number: its unit, and a comparison or a direction. */
  private withTail<Read extends Pick<Statement, 'amount' | 'upTo'>>(read: Read): Read {
    const { tokens, words } = this;
    let { amount } = read;
    let unitWords = 0;
    while (tokens.next) {
      const start = tokens.at;
      if (takeDie(tokens, words) || tokens.next.text === 'df')
        throw unreadable(this.label, 'is dice, and not one number');
      if (!words.alsoUnits.includes(tokens.next.text) && readAmount(tokens, words))
        throw unreadable(this.label, 'holds more than one number to check');
      if (this.takeRelation(words.after)) {
        // In "3 plus your Level" the sum is the number.
        const isSum = /^(\p{L}+|[+-])$/u.test(tokens.since(start)) && this.isOperator(start);
        if (!read.upTo && !isSum) continue;
        throw unreadable(this.label, `cannot be checked: "${tokens.since(start)}" changes what it says`);
      }
      const fewer = tokens.take(words.fewer);
      if (fewer || tokens.take(words.more)) {
        if (amount.signed || read.upTo) throw unreadable(this.label, 'has more than one sign');
        amount = { ...amount, signed: true, value: fewer ? amount.value.neg() : amount.value };
      } else {
        const isKnown = (text: string): boolean =>
          this.names.includes(text) || (words.fallback !== undefined && words.neutral.includes(text));
        this.passWord((_, text) => isKnown(text) || ++unitWords <= this.longestUnit);
      }
    }
    return { ...read, amount };
  }

  /** A plus or minus is a bound only where it ends the label, or is joined to the number: "10+ hits". */
  private isOperator(index: number): boolean {
    const { tokens, words } = this;
    const { text = '', gap } = tokens.all[index] ?? {};
    if (![...words.plus, ...words.minus].includes(text) || !isWord(tokens.next)) return false;
    return gap === ' ' || tokens.next.gap === '';
  }
}
