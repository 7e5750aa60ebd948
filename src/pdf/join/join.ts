// Joins PDFs that Chromium printed into one, with their tags and links. A library's merge loses the tags.
import { createHash } from 'node:crypto';
import { ROLE_MAP } from '../tags/roles.js';
import { JoinedFonts } from './fonts.js';
import { type RawObject, RawPdf, RawWriter, reference, referencesAt } from './raw.js';

export interface PdfPart {
  bytes: Uint8Array;
  /** How many pages at its start to leave out. */
  skip: number;
  /** Goes before the names of its destinations, if other parts may use the same names for their own. */
  scope?: string;
}

/** What differs from file to file: a tag's id, a key of the parent tree, and a reference. Other strings stay. */
const NUMBERED = /\(node(\d{8})\)|\((?:[^\\)]|\\.)*\)|(\/StructParents? )(\d+)|(\/Contents )?\b(\d+) 0 R/gs;
/** These refer to each other in circles, and no two are alike. */
const HAS_IDENTITY = /\/Type \/(?:StructElem|Page|Annot)\b/;

class Joiner {
  private readonly writer = new RawWriter();
  private readonly fonts = new JoinedFonts(this.writer);
  private readonly roots = { pages: this.writer.add(), tags: this.writer.add(), document: this.writer.add() };
  /** Pictures and other resources by their content, so that each is stored once. */
  private readonly resources = new Map<string, number>();
  private readonly pages: string[] = [];
  private readonly topTags: string[] = [];
  private readonly owners: string[] = [];
  private readonly tagIds: string[] = [];
  private readonly destinations = new Map<string, string>();
  private nextKey = 0;
  private language = '';

  add({ bytes, skip, scope = '' }: PdfPart): void {
    const pdf = new RawPdf(bytes);
    const catalog = pdf.follow(pdf.trailer, 'Root');
    const tags = pdf.follow(catalog, 'StructTreeRoot');
    const [firstKey, lastId] = [this.nextKey, this.tagIds.length];
    const numbers = new Map(referencesAt(tags, 'K').map((number) => [number, this.roots.document]));
    const waiting: [number, RawObject][] = [];

    const renumbered = (text: string): string =>
      text.replace(NUMBERED, (whole, id, parent, key, contents = '', number) => {
        if (number) return contents + reference(copy(Number(number), contents !== ''));
        if (parent) return parent + (firstKey + Number(key));
        return id ? `(node${`${lastId + Number(id)}`.padStart(8, '0')})` : whole;
      });
    const copy = (number: number, ownCopy = false): number => {
      let copied = numbers.get(number);
      if (copied) return copied;
      const object = pdf.get(number);
      if (ownCopy || HAS_IDENTITY.test(object.text)) {
        copied = this.writer.add();
        waiting.push([copied, object]);
      } else
        copied = this.fonts.add(pdf, object) ?? this.shared({ ...object, text: renumbered(object.text) });
      numbers.set(number, copied);
      return copied;
    };
    const pagesUnder = (number: number): number[] => {
      const kids = referencesAt(pdf.get(number), 'Kids');
      if (kids.length > 0) numbers.set(number, this.roots.pages);
      return kids.length > 0 ? kids.flatMap(pagesUnder) : [number];
    };

    const pages = referencesAt(catalog, 'Pages').flatMap(pagesUnder);
    for (const page of pages.slice(skip)) this.pages.push(reference(copy(page)));
    for (const page of pages.slice(0, skip)) numbers.set(page, copy(pages[skip] as number));
    for (const tag of referencesAt(pdf.follow(tags, 'K'), 'K')) this.topTags.push(reference(copy(tag)));
    for (const [, key, owner] of pdf.follow(tags, 'ParentTree').text.matchAll(/(\d+) (\d+) 0 R/g)) {
      this.nextKey = firstKey + Number(key) + 1;
      this.owners.push(`${this.nextKey - 1} ${reference(copy(Number(owner)))}`);
    }
    for (const [, name = '', target = ''] of pdf.follow(catalog, 'Dests').text.matchAll(/\/(\S*) (\[.*?\])/g))
      if (!this.destinations.has(scope + name))
        this.destinations.set(scope + name, `/${scope}${name} ${renumbered(target)}`);
    // The list grows as it is worked through.
    for (const [number, object] of waiting) {
      const text = renumbered(scope ? object.text.replace('/Dest /', `/Dest /${scope}`) : object.text);
      const id = /\/ID (\(node\d{8}\))/.exec(text)?.[1];
      if (id) this.tagIds.push(`${id} ${reference(number)}`);
      this.writer.set(number, { text, stream: object.stream });
    }
    this.language ||= /\/Lang \([\w-]*\)/.exec(catalog.text)?.[0] ?? '';
  }

  private shared(object: RawObject): number {
    const hash = createHash('sha1')
      .update(object.text)
      .update(object.stream ?? '')
      .digest('hex');
    if (!this.resources.has(hash)) this.resources.set(hash, this.writer.add(object));
    return this.resources.get(hash) as number;
  }

  finish(): Uint8Array {
    const { writer, pages, language } = this;
    const { pages: pageTree, tags, document } = this.roots;
    const add = (entries: string): string => reference(writer.add({ text: `<<${entries}>>` }));
    const set = (number: number, entries: string): void => writer.set(number, { text: `<<${entries}>>` });
    this.fonts.write();
    set(pageTree, `/Type /Pages /Count ${pages.length} /Kids [${pages.join(' ')}]`);
    set(
      document,
      `/Type /StructElem /S /Document ${language} /P ${reference(tags)} /K [${this.topTags.join(' ')}]`,
    );
    const ids = this.tagIds.sort();
    const limits = [ids[0], ids.at(-1)].map((entry) => entry?.split(' ')[0]).join(' ');
    const idTree =
      ids.length > 0
        ? `/IDTree ${add(`/Kids [${add(`/Limits [${limits}] /Names [${ids.join(' ')}]`)}]`)}`
        : '';
    const parentTree = add(`/Nums [${this.owners.join(' ')}]`);
    set(
      tags,
      `/Type /StructTreeRoot /K ${reference(document)} /ParentTreeNextKey ${this.nextKey} /ParentTree ${parentTree} ${idTree} ${ROLE_MAP}`,
    );
    const catalog =
      add(`/Type /Catalog /Pages ${reference(pageTree)} /Dests ${add([...this.destinations.values()].join('\n'))}
/MarkInfo <</Marked true>> /StructTreeRoot ${reference(tags)} ${language}`);
    return writer.bytes(`/Root ${catalog} /Info ${add('/Producer (Chromium)')}`);
  }
}

export function joinParts(parts: readonly PdfPart[]): Uint8Array {
  const joiner = new Joiner();
  for (const part of parts) joiner.add(part);
  return joiner.finish();
}
