import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { type Book, type LoadOptions, loadBook } from '../../book/load.js';
import { resolveRules } from '../../compile/resolve-rules.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { UsageError } from '../../diagnostics/problem.js';
import { Report } from '../../diagnostics/report.js';
import { counted } from '../../diagnostics/suggest.js';
import { printHandouts } from '../../formats/handouts/print.js';
import { type Prepared, prepare } from '../../formats/prepare.js';
import { printBook } from '../../formats/print/print-book.js';
import { startJob } from '../../formats/print-job.js';
import { readFactsFile } from '../../formats/record/facts-file.js';
import type { BookRecord } from '../../formats/record/format.js';
import { recordOf } from '../../formats/record/record.js';
import type { Printer } from '../../pdf/browser/printer.js';
import { Cache } from '../../render/cache.js';
import { keyOf } from '../../rules/fact.js';
import { withEarlierBook } from './earlier-book.js';
import { type Reprint, reprintOf } from './reprint.js';
import { type RuleChange, ruleChanges } from './rule-changes.js';
import { type Correction, type PassageChange, textChanges } from './text-changes.js';

export interface DiffOptions extends LoadOptions {
  /** A facts file, or else a git revision. */
  since: string;
  progress(step: string): void;
}

export interface Comparison {
  /** The present book, on the paper that it was compared on unless another was asked for. */
  prepared: Prepared;
  codeChanged: boolean;
  rules: RuleChange[];
  passages: PassageChange[];
  reprint: Reprint;
  /** Notes for the user on what could not be compared. */
  notes: string[];
}

interface Earlier {
  record: BookRecord;
  codeChanged?: boolean;
  /** The current code failed on the earlier values, so the earlier text is unknown. */
  unreadable?: boolean;
}

const errorsOf = ({ diagnostics }: Prepared): Diagnostic[] =>
  diagnostics.filter(({ severity }) => severity === 'error');

/** The editions to compare: all of them, or the one that is named, or the one that a saved facts.json is from. */
export async function editionsToCompare(
  location: string,
  options: DiffOptions,
): Promise<(string | undefined)[]> {
  const { edition } = await loadBook(location, options);
  if (!edition || options.edition !== undefined) return [options.edition];
  const saved = savedRecord(options.since);
  if (!saved) return [...edition.all];
  return [editionOfRecord(saved.book, edition.all) ?? edition.name];
}

const editionOfRecord = (book: string, all: readonly string[] = []): string | undefined =>
  all.filter((name) => book.endsWith(`-${name}`)).sort((a, b) => b.length - a.length)[0];

/** Gives the errors instead if the present book's rules are too broken to compare. */
export async function compareBook(
  location: string,
  printer: Printer,
  options: DiffOptions,
): Promise<Comparison | Diagnostic[]> {
  const { since, progress } = options;
  const book = await loadBook(location, options);
  const saved = savedRecord(since);
  // The errata would list all that the other edition has, as removed.
  const other = saved && editionOfRecord(saved.book, book.edition?.all);
  if (other && other !== book.edition?.name)
    throw new UsageError(
      `${since} is the record of the edition ${other}`,
      `use the facts.json of ${book.name}`,
    );
  if (!book.rules || !resolveRules(book, new Report())) return prepare(book).diagnostics;

  const recorder = new PageRecorder(printer, progress);
  const earlier: Earlier = saved ? { record: saved } : await fromGit(location, book, recorder, options);
  const { record: old, unreadable } = earlier;
  const { data: settings } = book.settings;
  const ownPaper = settings.paper;
  settings.paper = old.paper;
  const prepared = prepare(book, { progress });
  const now = await recorder.record(prepared);
  if (options.paper !== undefined) settings.paper = ownPaper;

  const { notes } = recorder;
  const codeChanged = earlier.codeChanged ?? old.rules.code !== now.rules.code;
  if (old.book !== now.book) notes.push(`${since} comes from a book called ${old.book}.`);
  if (Math.abs(old.paper.width - ownPaper.width) + Math.abs(old.paper.height - ownPaper.height) > 1)
    notes.push(`Pages were compared on the earlier book's paper, ${spellPaper(old.paper)}.`);
  if (old.look !== now.look)
    notes.push(
      'The theme, colours, fonts or styles changed too. A page that only looks different is not listed.',
    );
  if (saved && !old.pages && now.pages)
    notes.push(`${since} was written without a PDF, so it has no pages to compare.`);
  const errors = errorsOf(prepared).length;
  if (errors > 0)
    notes.push(
      `The book has ${counted(errors, 'error')}, which "rulepress check" lists. More numbers may change when you fix them.`,
    );

  const passages = unreadable ? [] : textChanges(old, now, corrections(prepared));
  const known = unreadable ? { ...old, handouts: now.handouts } : old;
  const rules = ruleChanges(old, now, book.rules.yaml);
  return { prepared, codeChanged, rules, passages, reprint: reprintOf(known, now, passages), notes };
}

const spellPaper = ({ width, height }: BookRecord['paper']): string =>
  `${[width, height].map((side) => Math.round((side / 72) * 25.4)).join(' x ')} mm`;

function savedRecord(since: string): BookRecord | undefined {
  const hint = 'name the facts.json that "rulepress build" wrote beside the book, or a git revision';
  const file = [since, path.join(since, 'facts.json')].find(
    (one) => existsSync(one) && statSync(one).isFile(),
  );
  if (file) return readFactsFile(file);
  if (/\.json$/i.test(since)) throw new UsageError(`there is no file ${since}`, hint);
  return undefined;
}

function fromGit(
  location: string,
  present: Book,
  recorder: PageRecorder,
  options: DiffOptions,
): Promise<Earlier> {
  const { since, paper, progress } = options;
  return withEarlierBook({ location, present, revision: since }, paper, async ({ book, codeChanged }) => {
    const prepared = prepare(book, { progress: (step) => progress(`${since}: ${step}`) });
    const [first, ...others] = errorsOf(prepared);
    if (!book.rules) {
      throw new UsageError(
        `rules.yaml cannot be read at ${since}: ${first?.message}`,
        "name another revision, or an earlier build's facts.json",
      );
    }
    if (codeChanged) {
      recorder.notes.push(
        `rules.ts has changed since ${since}. Old code is never run: the old values went through today's code, ` +
          'so what the change of code did is missing here. To see it, compare with a facts.json saved from a build of that time.',
      );
    }
    if (!prepared.context.rules) {
      recorder.notes.push(
        `The rules of ${since} cannot be used now (${first?.message}), so only they are compared.`,
      );
      return { record: recordOf(prepared, new Map()), codeChanged, unreadable: true };
    }
    if (first) {
      const errors = counted(others.length + 1, 'error');
      recorder.notes.push(`Read today, the book of ${since} has ${errors}. The first: ${first.message}.`);
    }
    return { record: await recorder.record(prepared), codeChanged };
  });
}

/** Prints books in memory to find their page numbers. If it cannot, pages are not compared. */
class PageRecorder {
  readonly notes: string[] = [];
  private works = true;
  /** What the two books have in common is printed once. */
  private readonly cache = new Cache();

  constructor(
    private readonly printer: Printer,
    private readonly progress: (step: string) => void,
  ) {}

  async record(prepared: Prepared): Promise<BookRecord> {
    const job = startJob(prepared, this.printer, this.cache, this.progress);
    try {
      if (this.works && prepared.documents.length > 0) await printBook(job);
      if (this.works) await printHandouts(job);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      this.works = false;
      this.notes.push(`Pages were not compared: ${error.message}.`);
    }
    return recordOf(prepared, job.pageMaps);
  }
}

function corrections({ mentions }: Prepared): Correction {
  const stale = mentions.filter(({ typed, fact, text, textFor }) => typed && textFor(fact) !== text);
  const right = new Map(stale.map(({ fact, text, textFor }) => [`${keyOf(fact)}\n${text}`, textFor(fact)]));
  return ({ fact, text, typed }) => (typed ? right.get(`${fact}\n${text}`) : undefined);
}
