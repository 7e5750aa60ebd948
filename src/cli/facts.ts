import { factText, listNames, openRules } from '../commands/facts.js';
import { Problem, UsageError } from '../diagnostics/problem.js';
import { Report } from '../diagnostics/report.js';
import { EXIT, type ExitCode, print, printJson, showDiagnostics } from './terminal.js';

function readPair(pair: string): [string, string] {
  const [, name, value] = /^([^=]+)=(.*)$/.exec(pair) ?? [];
  if (name === undefined || value === undefined)
    throw new UsageError(`"${pair}" is not an input`, 'write it as name=value, such as level=7');
  return [name, value];
}

export async function run(
  location: string,
  name: string | undefined,
  pairs: string[],
  flags: { json?: boolean; safe?: boolean },
): Promise<ExitCode> {
  const { rules, diagnostics } = await openRules(location, flags);
  showDiagnostics(diagnostics);
  if (!rules) return EXIT.bookErrors;
  if (name === undefined) {
    const names = listNames(rules);
    const width = Math.max(0, ...names.map((entry) => entry.name.length));
    const about = ({ inputs, text }: (typeof names)[number]): string =>
      text?.slice(0, 70) ??
      Object.entries(inputs)
        .map(([input, domain]) => `${input}: ${domain}`)
        .join('; ');
    if (flags.json) printJson({ names });
    else
      print(
        names.map((entry) => `${entry.name.padEnd(width)}  ${about(entry)}`.trimEnd()).join('\n') ||
          'This book has no rules.',
      );
    return EXIT.fine;
  }
  try {
    const fact = factText(rules, name, Object.fromEntries(pairs.map(readPair)));
    if (flags.json) printJson(fact);
    else
      print(
        fact.exact === fact.text || /^[[{]/.test(fact.exact)
          ? fact.text
          : `${fact.text} (exactly ${fact.exact})`,
      );
    return EXIT.fine;
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    const { code, message, details } = error;
    if (!details.place) throw new UsageError(message, details.hint);
    const report = new Report();
    report.error(details.place, code, message, { hint: details.hint });
    showDiagnostics(report.diagnostics);
    return EXIT.bookErrors;
  }
}
