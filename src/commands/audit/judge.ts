import type { Source } from '../../book/files.js';
import type { Book } from '../../book/load.js';
import { contextFor } from '../../compile/compile.js';
import { resolveDocument } from '../../compile/resolve-document.js';
import type { Diagnostic, Place } from '../../diagnostics/diagnostic.js';
import { messageOf } from '../../diagnostics/problem.js';
import { type Prepared, prepare } from '../../formats/prepare.js';
import { hashOfTree } from '../../formats/record/hash.js';
import type { BookContext } from '../../markdown/document.js';
import type { Cache } from '../../render/cache.js';
import type { Mention } from '../../rules/mention.js';
import type { RuleSource } from '../../rules/source.js';
import type { Group } from '../../schema/data.js';

export interface Finding {
  verdict: 'caught' | 'followed' | 'nothing' | 'crashed';
  /** The first check that caught the change, or the crash. */
  by?: Partial<Place> & { code: string; message: string };
}

/** The error codes that mean the book caught a change. Any other error counts as a crash. */
const CHECKS = ['stale-value', 'broken-claim', 'wrong-dice', 'creation-rule'];

function faultIn(diagnostics: readonly Diagnostic[]): Finding | undefined {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  const check = errors.find(({ code }) => CHECKS.includes(code));
  const cause = check ?? errors[0];
  if (!cause) return undefined;
  const { file, line, column, code, message } = cause;
  return { verdict: check ? 'caught' : 'crashed', by: { file, line, column, code, message } };
}

const outputHash = ({ web, handouts }: Prepared): string =>
  hashOfTree([web, handouts.map(({ nodes }) => nodes)]);

const usesOf = (mentions: readonly Mention[]): string[] => [
  ...new Set(mentions.flatMap(({ fact }) => fact.uses)),
];

const holds = (uses: readonly string[], name: string): boolean =>
  uses.some((used) => `${name}.`.startsWith(`${used}.`));

function chapterHash(chapter: Source, context: BookContext): string {
  const { tree, mentions } = resolveDocument(chapter, context);
  return hashOfTree([tree, mentions.map(({ text }) => text)]);
}

/** The cover and handouts, without the chapters and claims that take most of the time. */
function compileTemplates({ rules, ...book }: Book): Prepared {
  const own = rules?.code;
  const code = own && { ...own, define: (values: Group) => ({ ...own.define(values), claims: {} }) };
  return prepare({ ...book, chapters: [], rules: rules && { ...rules, code } });
}

/** Applies changed rules to a book that has no errors, and returns a verdict for each change. */
export class Judge {
  private readonly hash: string;
  /** A hash of the filled templates. Absent if they do not work without the chapters. */
  private readonly templatesHash?: string;
  private readonly chapters: { chapter: Source; uses: string[]; hash: string }[];
  /** The values that rules.ts reads while loading, which any mechanic may therefore depend on. */
  private readonly readUpFront: string[];
  private readonly checkedInTemplates: string[];

  constructor(
    private readonly whole: Prepared,
    private readonly cache: Cache,
  ) {
    const { book, documents, context } = whole;
    this.hash = outputHash(whole);
    const templates = compileTemplates(book);
    if (!faultIn(templates.diagnostics)) this.templatesHash = outputHash(templates);
    this.readUpFront = context.rules?.engine.usesOf('') ?? [];
    this.checkedInTemplates = usesOf(context.mentions.filter(({ typed }) => typed));
    this.chapters = book.chapters.flatMap((chapter, index) => {
      const mentions = documents[index]?.mentions ?? [];
      return mentions.length > 0
        ? { chapter, uses: usesOf(mentions), hash: chapterHash(chapter, context) }
        : [];
    });
  }

  /** `value` names what was changed, unless that was a roll. */
  verdictOn(rules: RuleSource, value?: string): Finding {
    const book = { ...this.whole.book, rules };
    try {
      return this.tryChapters(book, value) ?? this.tryTemplates(book) ?? this.tryWholeBook(book);
    } catch (error) {
      return { verdict: 'crashed', by: { code: 'rules-exception', message: messageOf(error) } };
    }
  }

  /** The fast path: checks only the chapters that use the value, and stops at the first failure. */
  private tryChapters(book: Book, value: string | undefined): Finding | undefined {
    const context = contextFor(book, this.whole.context.parse);
    const { report } = context;
    if (report.failed) return faultIn(report.diagnostics);
    const everywhere = value === undefined || holds(this.readUpFront, value);
    let followed = false;
    for (const { chapter, uses, hash } of this.chapters) {
      if (!everywhere && !holds(uses, value)) continue;
      if (chapterHash(chapter, context) !== hash) followed = true;
      const fault = faultIn(report.diagnostics);
      if (fault?.verdict === 'caught') return fault;
    }
    const settled = followed && (value === undefined || !holds(this.checkedInTemplates, value));
    return faultIn(report.diagnostics) ?? (settled ? { verdict: 'followed' } : undefined);
  }

  private tryTemplates(book: Book): Finding | undefined {
    if (this.templatesHash === undefined) return undefined;
    const changed = compileTemplates(book);
    const followed = outputHash(changed) !== this.templatesHash;
    return faultIn(changed.diagnostics) ?? (followed ? { verdict: 'followed' } : undefined);
  }

  /** Only the whole book can show that nothing happened. */
  private tryWholeBook(book: Book): Finding {
    const changed = prepare(book, { cache: this.cache });
    return (
      faultIn(changed.diagnostics) ?? { verdict: outputHash(changed) === this.hash ? 'nothing' : 'followed' }
    );
  }
}
