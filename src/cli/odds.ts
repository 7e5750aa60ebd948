import { UsageError } from '../diagnostics/problem.js';
import { approximate, decimal, percent } from '../dice/chance.js';
import { DiceError } from '../dice/error.js';
import { chanceCutShort } from '../dice/notation/cut-short.js';
import { DEFAULT_DEPTH } from '../dice/notation/depth.js';
import { describe } from '../dice/notation/describe.js';
import { oddsOf } from '../dice/notation/odds.js';
import { parseDice } from '../dice/notation/parse.js';
import { asOdds } from '../dice/odds.js';
import { inRange, parseRange, RANGE_HINT, type Range, spellRange } from '../dice/range.js';
import { chanceOf, type Distribution, meanOf } from '../dice/weighted.js';
import { EXIT, type ExitCode, print, printError, printJson } from './terminal.js';

const BAR_WIDTH = 32;
const LONGEST_FRACTION = 30;

/** `words` is the expression as the shell split it, with any `name=3` after it for an `@name`. */
export async function run(words: string[], flags: { total?: string; json?: boolean }): Promise<ExitCode> {
  const range = flags.total === undefined ? undefined : parseRange(flags.total);
  if (flags.total !== undefined && !range)
    throw new UsageError(`"${flags.total}" is not a range`, RANGE_HINT);
  const givesValue = (word: string): boolean =>
    /^[\w.]+=[+-]?\d+$/.test(word) && words.some((other) => other.includes(`@${word.split('=')[0]}`));
  const values = new Map(words.filter(givesValue).map((word) => word.split('=') as [string, string]));
  const text = words.filter((word) => !givesValue(word)).join(' ');
  try {
    show(text, values, range, flags.json);
    return EXIT.fine;
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const { column, code, message, hint } = error;
    const pointer = column === undefined ? [] : [`  ${text}`, `  ${'^'.padStart(column)}`];
    const advice = /has no value/.test(message)
      ? 'give it after the dice, as in: rulepress odds "2d6+@stat" stat=1'
      : hint;
    printError(
      [
        `${column ? `column ${column}: ` : ''}error ${code}: ${message}`,
        ...pointer,
        `  hint: ${advice}`,
      ].join('\n'),
    );
    return EXIT.usage;
  }
}

function show(text: string, values: Map<string, string>, range: Range | undefined, json = false): void {
  const expression = parseDice(text, (name) => values.get(name));
  const distribution = oddsOf(expression);
  const cut = chanceCutShort(expression);
  const chance = range && chanceOf(distribution, (total) => inRange(total, range));
  if (json) {
    const explosions = cut && { depth: DEFAULT_DEPTH, affected: cut.toFraction() };
    printJson({ ...asOdds(distribution), probability: chance?.toFraction(), explosions });
    return;
  }
  const mean = meanOf(distribution);
  const exactly = (fraction: string): string =>
    fraction.includes('/') && fraction.length <= LONGEST_FRACTION ? ` (exactly ${fraction})` : '';
  const lines = [`${text}: ${describe(expression)}`, '', ...histogram(distribution), ''];
  lines.push(`Mean: ${decimal(mean, mean.d === 1n ? 0 : 2)}${exactly(mean.toFraction())}`);
  if (range && chance)
    lines.push(`Chance of ${spellRange(range)}: ${percent(chance)}${exactly(chance.toFraction())}`);
  if (cut && cut.n > 0n) {
    const oneIn = BigInt(decimal(cut.inverse(), 0)).toLocaleString('en');
    lines.push(
      `Explosions stop after ${DEFAULT_DEPTH} extra dice, the default. That affects ${percent(cut)} of rolls: 1 in ${oneIn}. Set the depth as in d6!{20}.`,
    );
  }
  print(lines.join('\n'));
}

function histogram({ outcomes, weights, total }: Distribution): string[] {
  let tallest = 0n;
  for (const weight of weights) if (weight > tallest) tallest = weight;
  const width = Math.max(5, `${outcomes[0]}`.length, `${outcomes.at(-1)}`.length);
  const row = (first: string, chances: string[]): string =>
    first.padStart(width) + chances.map((chance) => chance.padStart(10)).join('');
  let below = 0n;
  const rows = weights.map((weight, index) => {
    const chances = [weight, total - below, below + weight].map((n) => percent({ s: 1n, n, d: total }));
    below += weight;
    const bar = '█'.repeat(Math.round(BAR_WIDTH * approximate({ s: 1n, n: weight, d: tallest })));
    return `${row(`${outcomes[index]}`, chances)}  ${bar}`.trimEnd();
  });
  return [row('Total', ['Exactly', 'At least', 'At most']), ...rows];
}
