// What `rulepress diff` says in a terminal.

import type { Comparison } from '../commands/diff/diff.js';
import { whereIs } from '../commands/diff/listing.js';
import { type Reprint, spellPages } from '../commands/diff/reprint.js';
import type { RuleChange } from '../commands/diff/rule-changes.js';
import type { Moved, PassageChange } from '../commands/diff/text-changes.js';
import { wordChanges } from '../commands/diff/word-changes.js';
import { counted } from '../diagnostics/suggest.js';

/** The most figures shown for one table, chart or template. --json has them all. */
const MAX_FIGURES = 6;
const LONGEST = 160;

const brief = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text);

function ruleLine({ name, old, new: now }: RuleChange): string {
  const [before, after] = [old, now].map((data) => brief(JSON.stringify(data) ?? ''));
  if (before && after) return `${name}: ${before} → ${after}`;
  return after ? `${name} is new: ${after}` : `${name} is gone: ${before}`;
}

function heading(comparison: Comparison, change: PassageChange): string {
  const { file, line, section, page } = whereIs(comparison, change);
  const { kind, title } = change.now ?? change.old ?? {};
  const figure = kind === 'table' || kind === 'chart' ? `${kind}${title ? ` "${title}"` : ''}` : '';
  const where = [section, page && `page ${page}`, figure].filter(Boolean).join(', ');
  return `${kind === 'template' ? file : `${file}:${line}`}  ${where}`;
}

const movedLine = ({ fact, old, new: now, stale }: Moved): string =>
  `  ${brief(old)} → ${brief(now)}  ${fact}${stale ? '  (still to fix)' : ''}`;

function numberLines(comparison: Comparison, change: PassageChange): string[] {
  const { moved, now } = change;
  const isMade = now?.kind !== 'text';
  const listed = moved.filter(({ stale }, index) => stale || !isMade || index < MAX_FIGURES);
  const rest = moved.length - listed.length;
  const lineOf = (one: Moved): string =>
    `${movedLine(one)}${one.line === now?.line ? '' : `  (line ${one.line})`}`;
  return [
    heading(comparison, change),
    ...new Set(listed.map(lineOf)),
    ...(rest > 0 ? [`  and ${rest} more`] : []),
  ];
}

function wording({ old, now, change }: PassageChange): string {
  if (!old || !now) return `${change}: ${brief((now ?? old)?.text ?? '')}`;
  const [before = '', after = ''] = [old, now].map(({ text, rows = [] }) =>
    [text, ...rows.flat()].join(' | '),
  );
  const mark = (open: string, words: string, close: string): string => words && `${open}${words}${close}`;
  return wordChanges(before, after)
    .map((part) => ('kept' in part ? part.kept : mark('[-', part.old, '-]') + mark('{+', part.new, '+}')))
    .join('');
}

function reprintLines({ exact, pages, pageCount, handouts }: Reprint, textChanged: boolean): string[] {
  const list = `${pages.length === 1 ? 'page' : 'pages'} ${spellPages(pages)}`;
  const resized = exact && pageCount.old !== pageCount.new;
  const unknown =
    pages.length > 0 ? `at least ${list}, and any that their text runs on to` : 'the sections above';
  return [
    ...(exact && pages.length > 0 ? [`${list}, of ${pageCount.new}`] : []),
    ...(!exact && textChanged ? [unknown] : []),
    ...(resized ? [`the book had ${counted(pageCount.old ?? 0, 'page')}, and has ${pageCount.new}`] : []),
    ...handouts.map(({ name, change }) => `handout ${name}${change === 'changed' ? '' : ` (${change})`}`),
  ];
}

export function describeComparison(comparison: Comparison, since: string): string {
  const { prepared, codeChanged, rules, passages, reprint, notes } = comparison;
  const ofBook = passages.filter(({ old, now }) => (now ?? old)?.kind !== 'template');
  const reworded = ofBook.filter(({ change }) => change !== 'numbers');
  const withNumbers = passages.filter(({ moved }) => moved.length > 0);
  const parts: Record<string, string[]> = {
    Rules: [...rules.map(ruleLine), ...(codeChanged ? ['rules.ts has changed'] : [])],
    'Numbers that moved': withNumbers.flatMap((change) => numberLines(comparison, change)),
    'Other changes to the text': reworded.flatMap((change) => [
      heading(comparison, change),
      `  ${wording(change)}`,
    ]),
    'To reprint': reprintLines(reprint, ofBook.length > 0),
  };
  const sections = Object.entries(parts)
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [`${title}:`, ...lines].join('\n  '));
  const tally = [
    counted(rules.length, 'rule'),
    counted(withNumbers.flatMap(({ moved }) => moved).length, 'printed number'),
    counted(ofBook.length, 'passage'),
  ];
  const summary = sections.length === 0 ? 'nothing has changed' : `${tally.join(', ')} changed`;
  return [
    ...sections,
    ...notes.map((note) => `Note: ${note}`),
    `${prepared.book.name}: ${summary} since ${since}`,
  ].join('\n\n');
}
