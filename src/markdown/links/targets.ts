import { slug } from 'github-slugger';
import type { Element } from 'hast';
import { dirname, join } from 'pathe';
import { decodeAddress } from '../../book/files.js';
import { nearest } from '../../diagnostics/suggest.js';
import type { Document, Link } from '../document.js';

/** Capped, because each "did you mean" suggestion is compared with every name in the book. */
const MAX_SUGGESTIONS = 100;

const stemOf = (file: string): string =>
  file
    .replace(/\.(md|markdown|html?)$|\/$/i, '')
    .normalize()
    .toLowerCase();

function keepFirst<Value>(map: Map<string, Value>, key: string, value: Value): void {
  if (!map.has(key)) map.set(key, value);
}

/** The ids of notes keep their percent signs. */
function lookUp(anchors: ReadonlyMap<string, Element>, typed: string): Element | undefined {
  const name = decodeAddress(typed);
  return anchors.get(typed) ?? anchors.get(name) ?? anchors.get(slug(name));
}

/** Everything in a book that a link can name. */
export class Targets {
  private readonly byPath = new Map<string, Document>();
  private readonly byEnding = new Map<string, Document>();
  private readonly byTitle = new Map<string, Element>();
  private readonly anchors = new Map<string, Element>();
  private readonly suggestions = new Map<string, string | undefined>();

  constructor(private readonly documents: readonly Document[]) {
    for (const document of documents) {
      const stem = stemOf(document.path);
      const parts = stem.split('/');
      keepFirst(this.byPath, stem, document);
      if (/^(readme|_?index)$/.test(parts.at(-1) as string)) keepFirst(this.byPath, dirname(stem), document);
      for (const index of parts.keys()) keepFirst(this.byEnding, parts.slice(index).join('/'), document);
      const [title] = document.headings;
      if (title) keepFirst(this.byTitle, slug(title.text), title.node);
      for (const [name, node] of document.anchors) keepFirst(this.anchors, name, node);
    }
  }

  find({ target, by }: Link, from: Pick<Document, 'path' | 'anchors' | 'headings'>): Element | undefined {
    const [address = '', ...fragments] = target.split('#');
    const file = decodeAddress(
      by === 'path' ? address.replace(/\?.*/, '').replace(/\\|%5C/gi, '/') : address,
    );
    const anchor = fragments.at(-1);
    const anywhere = (name: string): Element | undefined =>
      lookUp(from.anchors, name) ?? lookUp(this.anchors, name);
    if (file === '') return anchor ? anywhere(anchor) : from.headings[0]?.node;

    const beside = stemOf(join(file.startsWith('/') ? '.' : dirname(from.path), file));
    const document =
      this.byPath.get(beside) ?? this.byPath.get(stemOf(file)) ?? this.byEnding.get(stemOf(file));
    if (document) return anchor ? lookUp(document.anchors, anchor) : document.headings[0]?.node;
    if (by !== 'name' || anchor !== undefined) return undefined;
    // A chapter of that name is a likelier target than a section of it elsewhere.
    return this.byTitle.get(slug(file)) ?? anywhere(file);
  }

  hintFor(link: Link): string {
    return (
      this.suggestionFor(link) ?? 'link to a file or heading of this book, or give a full https:// address'
    );
  }

  suggestionFor({ target }: Link): string | undefined {
    const [file = '', anchor] = target.split('#').map(decodeAddress);
    if (!this.suggestions.has(target) && this.suggestions.size < MAX_SUGGESTIONS) {
      const files = this.documents.map((document) => document.path);
      const anchors = [...this.anchors.keys()];
      const likely = nearest(anchor ?? file, anchor === undefined ? [...files, ...anchors] : anchors);
      // If the heading exists, the file is what is wrong.
      this.suggestions.set(
        target,
        likely === anchor
          ? nearest(
              file,
              files.filter((name) => name !== file),
            )
          : likely,
      );
    }
    const likely = this.suggestions.get(target);
    return likely && `did you mean "${likely}"?`;
  }
}
