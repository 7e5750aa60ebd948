import { h } from 'hastscript';
import { readSource } from '../../book/files.js';
import type { Book } from '../../book/load.js';
import { MARKDOWN } from '../../book/paths.js';
import { type Compiled, contextFor } from '../../compile/compile.js';
import { resolveDocument } from '../../compile/resolve-document.js';
import { type Place, startOf } from '../../diagnostics/diagnostic.js';
import type { Document, Link } from '../../markdown/document.js';
import { Targets } from '../../markdown/links/targets.js';

/** Every Markdown file as one edition would read it. Its faults are reported when that edition is built. */
function documentsIn(book: Book, name: string): Document[] {
  const edition = book.edition && { ...book.edition, name };
  const rules = book.rules && { ...book.rules, without: [] };
  const context = { ...contextFor({ ...book, edition, rules }), embed: () => '' };
  const read = (file: string): Document | [] =>
    context.report.attempt(startOf(file), () => resolveDocument(readSource(book.folder, file), context)) ??
    [];
  return book.folder
    .files()
    .filter((file) => MARKDOWN.test(file))
    .flatMap(read);
}

/** Finds where each mechanic's `rule` leads in one edition. */
export class RuleLinks {
  private own?: Targets;
  private readonly others = new Map<string, Document[]>();

  constructor(private readonly compiled: Compiled) {}

  addressOf(target: string, place: Place): string | undefined {
    const { documents, context } = this.compiled;
    const link: Link = { node: h('a'), target, by: 'name', place };
    this.own ??= new Targets(documents);
    const found = documents[0] && this.own.find(link, documents[0]);
    if (found) return `#${found.properties.id}`;
    if (!this.isInAnotherEdition(link))
      context.report.warn(
        place,
        'dead-link',
        `nothing in the book is at "${target}"`,
        this.own.hintFor(link),
      );
    return undefined;
  }

  private isInAnotherEdition(link: Link): boolean {
    const { book } = this.compiled;
    return (book.edition?.all ?? []).some((name) => {
      const documents = this.others.get(name) ?? documentsIn(book, name);
      this.others.set(name, documents);
      return documents[0] && new Targets(documents).find(link, documents[0]);
    });
  }
}
