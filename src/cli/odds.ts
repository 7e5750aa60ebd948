import { UsageError } from '../diagnostics/problem.js';
import { approximate, decimal, percent } from '../dice/chance.js';
import { DiceError } from '../dice/error.js';
import { inOrder, valueOdds } from '../dice/evaluate/program.js';
import { chanceCutShort, isUnconditional } from '../dice/notation/cut-short.js';
import { DEFAULT_DEPTH, depthOf } from '../dice/notation/depth.js';
import { describe } from '../dice/notation/describe.js';
import { variableFor } from '../dice/notation/inspect.js';
import { parseDice } from '../dice/notation/parse.js';
import type { Variable } from '../dice/notation/syntax.js';
import { asOdds, meanOfValues } from '../dice/odds.js';
import { inRange, parseRange, RANGE_HINT, type Range, spellRange } from '../dice/range.js';
import { chanceOf, type Distribution } from '../dice/weighted.js';
import { formatFact } from '../rules/format.js';
import { EXIT, type ExitCode, print, printError, printJson } from './terminal.js';

const BAR_WIDTH = 32;
const LONGEST_FRACTION = 30;

/** `words` is the expression as the shell split it, with any `name=3` or `name=2d6` for an `@name`. */
export async function run(words: string[], flags: { total?: string; json?: boolean }): Promise<ExitCode> {
  const range = flags.total === undefined ? undefined : parseRange(flags.total);
  if (flags.total !== undefined && !range)
    throw new UsageError(`"${flags.total}" is not a range`, RANGE_HINT);
  const nameIn = (word: string): string | undefined => {
    const name = /^([\p{L}_][\p{L}\d_.]*)=./u.exec(word)?.[1];
    return name && words.some((other) => other.includes(`@${name}`)) ? name : undefined;
  };
  const given = words.flatMap((word): [string, string][] => {
    const name = nameIn(word);
    return name ? [[name, word.slice(name.length + 1)]] : [];
  });
  const text = words.filter((word) => !nameIn(word)).join(' ');
  try {
    show(text, given, range, flags.json);
    return EXIT.fine;
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    const { column, code, message, hint, source } = error;
    const pointer = column === undefined ? [] : [`  ${source?.text ?? text}`, `  ${'^'.padStart(column)}`];
    const advice = /has no value/.test(message)
      ? 'give it after the dice, and before any name that uses it, as in: rulepress odds "2d6+@stat" stat=1'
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

const exactly = (fraction: string): string =>
  fraction.includes('/') && fraction.length <= LONGEST_FRACTION ? ` (exactly ${fraction})` : '';

function show(text: string, given: [string, string][], range: Range | undefined, json = false): void {
  const [values, variables, depth] = [new Map<string, unknown>(), new Map<string, Variable>(), depthOf()];
  const parse = (typed: string, plain: boolean) =>
    parseDice(typed, (name) => values.get(name), {
      variables,
      depth,
      doubt: (message, hint) => printError(`warning unclear-rule: ${message}\n  hint: ${hint}`),
      plain,
      source: { text: typed, path: [] },
    });
  for (const [name, typed] of given) if (/^[+-]?\d+(\.\d+)?$/.test(typed)) values.set(name, Number(typed));
  for (const [name, typed] of given)
    if (!values.has(name)) variables.set(name, variableFor(name, parse(typed, true)));
  const expression = parse(text, variables.size > 0);
  const odds = valueOdds(expression);
  const distribution = inOrder(odds);
  const cut = isUnconditional(expression) ? chanceCutShort(expression) : undefined;
  const chance = range && chanceOf(distribution, (total) => inRange(total, range));
  if (json) {
    const explosions = depth.used ? { depth: DEFAULT_DEPTH, affected: cut?.toFraction() } : undefined;
    printJson({ ...asOdds(odds), probability: chance?.toFraction(), explosions });
    return;
  }
  const mean = meanOfValues(odds);
  const lines = [
    `${text}: ${describe(expression)}`,
    ...[...variables].map(([name, { definition }]) => `  ${name} is ${definition && describe(definition)}`),
    '',
  ];
  if (odds.outcomes.every((value) => typeof value === 'boolean'))
    lines.push(`Chance: ${percent(mean)}${exactly(mean.toFraction())}`);
  else {
    const average = formatFact({
      kind: 'number',
      value: mean,
      odds: distribution,
      name: '',
      inputs: {},
      uses: [],
    });
    lines.push(
      ...histogram(distribution),
      '',
      `Mean: ${average.replace('−', '-')}${exactly(mean.toFraction())}`,
    );
  }
  if (range && chance)
    lines.push(`Chance of ${spellRange(range)}: ${percent(chance)}${exactly(chance.toFraction())}`);
  if (depth.used && cut?.n !== 0n) {
    const oneIn = cut && BigInt(decimal(cut.inverse(), 0)).toLocaleString('en');
    const share = cut ? ` That affects ${percent(cut)} of rolls: 1 in ${oneIn}.` : '';
    lines.push(
      `Explosions stop after ${DEFAULT_DEPTH} extra dice, the default.${share} Set the depth as in d6!{20}.`,
    );
  }
  print(lines.join('\n'));
}

function histogram({ outcomes, weights, total }: Distribution): string[] {
  let tallest = 0n;
  for (const weight of weights) if (weight > tallest) tallest = weight;
  const totals = outcomes.map((value) => `${Number(value.toFixed(4))}`);
  const width = totals.reduce((widest, { length }) => Math.max(widest, length), 5);
  const row = (first: string, chances: string[]): string =>
    first.padStart(width) + chances.map((chance) => chance.padStart(10)).join('');
  let below = 0n;
  const rows = weights.map((weight, index) => {
    const chances = [weight, total - below, below + weight].map((n) => percent({ s: 1n, n, d: total }));
    below += weight;
    const bar = '█'.repeat(Math.round(BAR_WIDTH * approximate({ s: 1n, n: weight, d: tallest })));
    return `${row(totals[index] as string, chances)}  ${bar}`.trimEnd();
  });
  return [row('Total', ['Exactly', 'At least', 'At most']), ...rows];
}
