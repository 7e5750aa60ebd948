import { findBooks } from '../book/find-books.js';
import { type Audit, auditBook, isNoticed, type Trial } from '../commands/audit/audit.js';
import { summarize } from '../diagnostics/format.js';
import { counted } from '../diagnostics/suggest.js';
import { EXIT, type ExitCode, print, printJson, progress, showDiagnostics } from './terminal.js';

const LONGEST = 24;
const MAX_NAMES = 3;

/** A long text is cut down to the part where it differs from `other`. */
function brief(value: Trial['from'], other: Trial['from']): string {
  if (typeof value !== 'string') return String(value);
  const same = [...value].findIndex((letter, index) => letter !== String(other)[index]);
  const start = value.length > LONGEST ? Math.max(0, (same < 0 ? value.length : same) - LONGEST / 2) : 0;
  const [before, after] = [start > 0 ? '…' : '', value.length > start + LONGEST ? '…' : ''];
  return `"${before}${value.slice(start, start + LONGEST)}${after}"`.replace(/\s/g, ' ');
}

function trialLine({ name, from, to, verdict, by }: Trial): string {
  const where = verdict === 'caught' ? `, by ${by?.code} at ${by?.file}:${by?.line}` : '';
  return `  ${verdict.padEnd(8)}  ${name}: ${brief(from, to)} → ${brief(to, from)}${where}`;
}

function failure({ file, line, column, name, verdict, by }: Trial): string {
  // Without one of its outcomes, a roll would have a gap.
  const unused = name.includes('.outcomes.') ? 'make it "otherwise"' : 'remove it';
  const [what, hint] =
    verdict === 'nothing'
      ? [`nothing happens when ${name} changes`, `print it with :value, check it with :is, or ${unused}`]
      : [`every change to ${name} crashes: ${by?.message}`, 'make the rules allow a nearby value too'];
  return `${file}:${line}:${column} ${what}\n  hint: ${hint}`;
}

function describe(location: string, { passed, diagnostics, rules, untied }: Audit): string {
  if (diagnostics.length > 0) return `${location}: ${summarize(diagnostics)}; fix the book before an audit`;
  if (rules.length === 0) return `${location}: passed; there is nothing in rules.yaml to change`;
  const tally = (['caught', 'followed', 'nothing', 'crashed'] as const).flatMap((verdict) => {
    const count = rules.filter((trial) => trial.verdict === verdict).length;
    return count > 0 ? `${count} ${verdict === 'nothing' ? 'unnoticed' : verdict}` : [];
  });
  const numbers = untied.map(({ file, line, column, text, context, names }) => {
    const some = `${names.slice(0, MAX_NAMES).join(', ')}${names.length > MAX_NAMES ? ', …' : ''}`;
    return `  ${file}:${line}:${column} ${text} (${some}): ${context}`;
  });
  return [
    'Each rule, changed in turn:',
    ...rules.map(trialLine),
    ...(untied.length > 0 ? ['', 'To review: numbers that equal a value but are not checked:'] : []),
    ...numbers,
    '',
    ...rules.filter((trial) => !isNoticed(trial)).map(failure),
    `${location}: ${passed ? 'passed' : 'failed'}; ${counted(rules.length, 'change')}: ${tally.join(', ')}`,
  ].join('\n');
}

export async function run(named: string[], flags: { json?: boolean; safe?: boolean }): Promise<ExitCode> {
  const books: Audit[] = [];
  for (const location of findBooks(named)) {
    const audit = await auditBook(location, flags, progress);
    books.push(audit);
    if (flags.json) continue;
    showDiagnostics(audit.diagnostics);
    print(`${books.length > 1 ? '\n' : ''}${describe(location, audit)}`);
  }
  if (flags.json) printJson({ books });
  return books.every(({ passed }) => passed) ? EXIT.fine : EXIT.bookErrors;
}
