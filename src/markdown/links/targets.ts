import { slug } from 'github-slugger';
import type { Element } from 'hast';
import { decodeAddress } from '../../book/files.js';
import { aliasesOf } from '../../book/front-matter.js';
import { ByPath } from '../../book/paths.js';
import { nearest } from '../../diagnostics/suggest.js';
import type { Document, InnerFile, Link } from '../document.js';

/** Capped, because each "did you mean" suggestion is compared with every name in the book. */
const MAX_SUGGESTIONS = 100;

function keepFirst<Value>(map: Map<string, Value>, key: string, value: Value): void {
  if (!map.has(key)) map.set(key, value);
}

/** The ids of notes keep their percent signs. */
function lookUp(anchors: ReadonlyMap<string, Element>, typed: string): Element | undefined {
  const name = decodeAddress(typed);
  return anchors.get(typed) ?? anchors.get(name) ?? anchors.get(slug(name));
}

type Printed = Partial<InnerFile> & Pick<InnerFile, 'anchors'>;

/** Everything in a book that a link can name. */
export class Targets {
  /** A file's passages may be printed in several chapters. Where it starts comes first. */
  private readonly files = new Map<string, Printed[]>();
  private readonly byPath = new ByPath<Printed[]>();
  private readonly byTitle = new Map<string, Element>();
  private readonly anchors = new Map<string, Element>();
  private readonly suggestions = new Map<string, string | undefined>();

  constructor(documents: readonly Document[]) {
    for (const document of documents) {
      const [title] = document.headings;
      this.add(document.path, { start: title?.node, anchors: document.anchors });
      for (const inner of document.inner.values()) this.add(inner.path, inner);
      if (title) keepFirst(this.byTitle, slug(title.text), title.node);
      for (const [name, node] of document.anchors) keepFirst(this.anchors, name, node);
    }
    // No alias hides a file that really has that name.
    for (const { path, aliases = [], text, inserts } of documents) {
      for (const alias of aliases) this.alias(alias, path);
      for (const file of [{ path, text }, ...inserts])
        for (const alias of aliasesOf(file.text)) this.alias(alias, file.path);
    }
  }

  private alias(name: string, path: string): void {
    const places = this.files.get(path);
    if (places) this.byPath.add(name.replace(/^\//, '') || '.', places);
  }

  private add(path: string, printed: Printed): void {
    const places = this.files.get(path) ?? [];
    this.files.set(path, places);
    this.byPath.add(path, places);
    if (places[0]?.isPassage && !printed.isPassage) places.unshift(printed);
    else places.push(printed);
  }

  find(
    { target, by, from: written, isMoved }: Link,
    from: Pick<Document, 'path' | 'anchors' | 'headings'>,
  ): Element | undefined {
    const [address = '', ...fragments] = target.split('#');
    const file = decodeAddress(
      by === 'path' ? address.replace(/\?.*/, '').replace(/\\|%5C/gi, '/') : address,
    );
    const anchor = fragments.at(-1);
    const within = (places: Printed[] | undefined, name: string): Element | undefined =>
      places
        ?.map(({ anchors, isPassage }) => (isMoved && !isPassage ? undefined : lookUp(anchors, name)))
        .find(Boolean);
    const own = written === undefined ? undefined : this.files.get(written);
    const anywhere = (name: string): Element | undefined =>
      within(own, name) ?? lookUp(from.anchors, name) ?? lookUp(this.anchors, name);
    if (file === '') return anchor ? anywhere(anchor) : (own?.[0]?.start ?? from.headings[0]?.node);

    const places = [written ?? from.path, from.path]
      .map((path) => this.byPath.find(file, path, by === 'name'))
      .find(Boolean);
    if (places) return anchor ? within(places, anchor) : places[0]?.start;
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
      const files = [...this.files.keys()];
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
