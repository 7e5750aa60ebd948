import Fraction from 'fraction.js';
import type { Lookup, Vocabulary } from '../../locale/vocabulary.js';
import { splitDigits } from './digits.js';
import { isWord, type Tokens } from './tokens.js';

/** One number as an author typed it. */
export interface Amount {
  /** For a percentage, 62.4 and not 0.624. */
  value: Fraction;
  /** What its last digit is worth: 0.1 for 62.4, and 100,000 for 1.5 million. */
  step: Fraction;
  /** Digits after the point. */
  digits?: number;
  percent?: boolean;
  signed?: boolean;
  /** The two numbers of a fraction, or of "one in six". */
  ratio?: { above: Fraction; below: Amount };
}

/** The most digits in a number. More would be slow to work with. */
const MAX_DIGITS = 5_000;

export const amountOf = (value: number | string | Fraction): Amount => ({
  value: new Fraction(value),
  step: new Fraction(1),
});

const ratioOf = (above: Fraction, below: Amount | undefined): Amount | undefined =>
  below && below.value.n > 0n ? { ...amountOf(above.div(below.value)), ratio: { above, below } } : undefined;

const scaled = ({ value, step, digits }: Amount, scale: number): Amount => ({
  value: value.mul(scale),
  step: step.mul(scale),
  digits,
});

/** Reads one number, in digits or words, if one comes next. */
export function readAmount(tokens: Tokens, words: Vocabulary): Amount | undefined {
  return tokens.attempt(() => {
    const negative = tokens.take(words.minus);
    const signed = negative || tokens.take(words.plus);
    const amount = new AmountReader(tokens, words).unsigned();
    if (!amount) return undefined;
    const percent = tokens.take(words.percent);
    return { ...amount, value: negative ? amount.value.neg() : amount.value, signed, percent };
  });
}

/** Takes the letter of a die, if its size comes next. */
export const takeDie = (tokens: Tokens, { die }: Vocabulary): boolean =>
  tokens.attempt(() => tokens.take(die) && /^[\d%]/.test(tokens.next?.text ?? '')) ?? false;

class AmountReader {
  constructor(
    private readonly tokens: Tokens,
    private readonly words: Vocabulary,
  ) {}

  unsigned(): Amount | undefined {
    const fraction = this.fraction() ?? this.mixed();
    if (fraction) return this.ofScale(fraction);
    return this.ordinal() ?? this.outOf() ?? this.cardinal();
  }

  private number(table: Lookup): number | undefined {
    return this.tokens.takeMeaning((phrase) => table.get(phrase));
  }

  private digits(): Amount | undefined {
    const { tokens, words } = this;
    let { text = '' } = tokens.next ?? {};
    if (!/^\.?\d/.test(text) || text.length > MAX_DIGITS) return undefined;
    tokens.at++;
    const goesOn = (): boolean =>
      /^[1-9]\d{0,2}('\d{3})*$/.test(text) && /^\d{3}([.,]\d+)?$/.test(tokens.next?.text ?? '');
    while (words.marks.spaces && text.length < MAX_DIGITS && goesOn())
      text += `'${tokens.all[tokens.at++]?.text}`;
    const { whole, decimals } = splitDigits(text, words.marks);
    const step = new Fraction(1n, 10n ** BigInt(decimals?.length ?? 0));
    return { value: step.mul(BigInt(whole + (decimals ?? ''))), step, digits: decimals?.length };
  }

  /** A number with no scale word in it. */
  private small(): Amount | undefined {
    const number = this.number(this.words.cardinals);
    return number === undefined ? this.digits() : amountOf(number);
  }

  private scale(above: number, under: number): number | undefined {
    return this.tokens.attempt(() => {
      // The k of the Polish "2k6" is a die, and no thousand.
      if (takeDie(this.tokens, this.words)) return undefined;
      // A capital M is a million, and a small one is metres.
      const isMillion = this.tokens.next?.typed === 'M' && this.tokens.take(['m']);
      const scale = isMillion ? 1e6 : this.number(this.words.scales);
      return scale !== undefined && scale > above && scale < under && scale;
    });
  }

  /** "Two hundred and five thousand". It takes no scale word of `under` or more. */
  private cardinal(under = Infinity): Amount | undefined {
    const { tokens, words } = this;
    return tokens.attempt(() => {
      const lead = this.small();
      if (!lead) tokens.take(words.article);
      let [amount, last] = [lead ?? amountOf(1), 0];
      for (let scale = this.scale(0, under); scale; scale = this.scale(scale, under)) {
        last = scale;
        const rest = tokens.attempt(() => {
          tokens.take([',']);
          tokens.take(words.and);
          const smaller = isWord(tokens.next) ? this.cardinal(last) : undefined;
          return smaller?.value.lt(last) && smaller;
        });
        amount = scaled(amount, scale);
        if (rest) amount = { ...rest, value: amount.value.add(rest.value) };
      }
      return (lead !== undefined || last > 0) && amount;
    });
  }

  private ordinal(): Amount | undefined {
    const { tokens } = this;
    return tokens.attempt(() => {
      const start = tokens.at;
      const number = this.number(this.words.ordinals);
      // "Twenty second rounds" last twenty seconds.
      const isTime = tokens.since(start).includes(' ') && this.isUnit(tokens.at - 1);
      return number !== undefined && !isTime && amountOf(number);
    });
  }

  private isUnit(index: number): boolean {
    return this.words.alsoUnits.includes(this.tokens.all[index]?.text ?? '');
  }

  /** "1/6", "a sixth", "two thirds" or "half". "Third" alone is an ordinal. */
  private fraction(): Amount | undefined {
    const { tokens, words } = this;
    return tokens.attempt(() => {
      if (tokens.attempt(() => this.ordinal())) return undefined;
      const above = (tokens.take(words.article) ? undefined : this.small())?.value;
      if (above && tokens.take(['/'])) return ratioOf(above, this.digits());
      const parts = this.number(!above || above.equals(1) ? words.part : words.parts);
      return parts !== undefined && ratioOf(above ?? new Fraction(1), amountOf(parts));
    });
  }

  /** "2 1/2", or "two and a half". */
  private mixed(): Amount | undefined {
    const { tokens } = this;
    return tokens.attempt(() => {
      const whole = this.cardinal();
      const joined = whole?.value.d === 1n && (tokens.take(this.words.and) || !isWord(tokens.next));
      const part = joined ? this.fraction() : undefined;
      if (!whole || !part?.ratio || part.value.gte(1)) return undefined;
      const { below } = part.ratio;
      return ratioOf(whole.value.add(part.value).mul(below.value), below);
    });
  }

  /** "Half a dozen". */
  private ofScale(fraction: Amount): Amount {
    const { tokens, words } = this;
    const scale = tokens.attempt(() => {
      tokens.take(words.of);
      tokens.take(words.article);
      return this.scale(0, Infinity);
    });
    return scale ? amountOf(fraction.value.mul(scale)) : fraction;
  }

  /** "One in six", "2-in-6", or "five times out of every six". */
  private outOf(): Amount | undefined {
    const { tokens, words } = this;
    return tokens.attempt(() => {
      const above = this.cardinal();
      if (!above) return undefined;
      if (!tokens.take(words.outOf)) {
        if (!isWord(tokens.next) || bearsOnNumber(tokens, words)) return undefined;
        const start = ++tokens.at;
        // "Ein Bonus von 2" is not one in two.
        if (!tokens.take(words.outOf) || words.of.includes(tokens.since(start).toLowerCase()))
          return undefined;
      }
      if (tokens.next?.gap === '') tokens.take(['-']);
      return ratioOf(above.value, this.cardinal());
    });
  }
}

const bearing = new WeakMap<Vocabulary, string[]>();

/** Takes the next words or sign if they would change a number that they stood beside. */
export function bearsOnNumber(tokens: Tokens, words: Vocabulary): boolean {
  const { before, after, not, minus, plus, percent, fewer, more, between, unclear, scales, parts } = words;
  if (!bearing.has(words)) {
    const relations = [...Object.values(before), ...Object.values(after)];
    const lists = [...relations, not, minus, plus, percent, fewer, more, between, unclear];
    // As a unit, "min" is minutes.
    const phrases = [...lists.flat(), ...scales.keys(), ...parts.keys()].filter((word) => word !== 'min');
    bearing.set(words, phrases);
  }
  const isLast = tokens.at === tokens.all.length - 1;
  if (words.alsoNames.includes(tokens.next?.text ?? '')) return isLast && tokens.take(words.alsoNames);
  if (tokens.take(bearing.get(words) ?? [])) return true;
  const { text = '' } = tokens.next ?? {};
  const isSign = /^(?![×=|])[\p{Sm}^@‰‱]$|n't$/u.test(text);
  if (isSign) tokens.at++;
  return isSign;
}
