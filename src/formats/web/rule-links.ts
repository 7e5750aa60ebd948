import { h } from 'hastscript';
import type { Compiled } from '../../compile/compile.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import type { Document, Link } from '../../markdown/document.js';
import { Targets } from '../../markdown/links/targets.js';
import { documentsIn } from './other-editions.js';

/** Finds where each mechanic's `rule` leads in one edition. */
export class RuleLinks {
  private own?: Targets;
  private readonly others = new Map<string, Document[]>();

  constructor(private readonly compiled: Compiled) {}

  addressOf(target: string, place: Place): string | undefined {
    const { book, documents, context } = this.compiled;
    const link: Link = { node: h('a'), target, by: 'name', place };
    this.own ??= new Targets(documents);
    const found = documents[0] && this.own.find(link, documents[0]);
    if (found) return `#${found.properties.id}`;
    if (!book.edition?.all.some((name) => this.isIn(name, target, place)))
      context.report.warn(
        place,
        'dead-link',
        `nothing in the book is at "${target}"`,
        this.own.hintFor(link),
      );
    return undefined;
  }

  isIn(edition: string, target: string, place: Place): boolean {
    const documents = this.documentsOf(edition);
    return Boolean(
      documents[0] && new Targets(documents).find({ node: h('a'), target, by: 'name', place }, documents[0]),
    );
  }

  documentsOf(edition: string): Document[] {
    const documents = this.others.get(edition) ?? documentsIn(this.compiled.book, edition);
    this.others.set(edition, documents);
    return documents;
  }
}
