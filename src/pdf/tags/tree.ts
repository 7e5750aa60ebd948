// The tags of one printed part, read and written as text. A library takes ten times as long to parse them.
import { replaceObjects } from '../edit/compact.js';
import { RawPdf, reference, referencesAt } from '../join/raw.js';

export interface Tag {
  number: number;
  role: string;
  /** Other tags, and as text, what it marks on a page. */
  kids: (Tag | string)[];
  /** Its other entries. */
  rest: string;
  /** Its role, parent and kids when it was read. */
  was?: string;
}

const STRING = /\((?:[^\\)]|\\.)*\)/.source;
const ENTRY = new RegExp(
  `${STRING}|/S /(\\w+)|/P (\\d+) 0 R|/K\\s*(\\[[^\\]]*\\]|<<[^>]*>>|\\d+(?: 0 R)?)`,
  'gs',
);
const KID = /<<[^>]*>>|\d+(?: 0 R)?/g;

export const isTag = (kid: Tag | string): kid is Tag => typeof kid !== 'string';

const kidsAsText = ({ kids }: Tag): string =>
  kids.map((kid) => (isTag(kid) ? reference(kid.number) : kid)).join(' ');

export function editTag(tag: Tag, entry: RegExp, replacement: string): void {
  tag.rest = tag.rest.replace(entry, replacement);
  tag.was = undefined;
}

/** Visits a tag, and then the kids that it has after the visit. */
export function eachTag(tag: Tag, visit: (tag: Tag) => void): void {
  visit(tag);
  for (const kid of tag.kids) if (isTag(kid)) eachTag(kid, visit);
}

export class TagTree {
  readonly pdf: RawPdf;
  readonly root: Tag;
  /** The object that leads from each page and link back to its tags. */
  readonly parentTree: number | undefined;
  private readonly changes = new Map<number, string>();
  private nextNumber: number;

  constructor(private readonly bytes: Uint8Array) {
    this.pdf = new RawPdf(bytes);
    this.nextNumber = Number(/\/Size (\d+)/.exec(this.pdf.trailer.text)?.[1]);
    const tags = this.pdf.follow(this.pdf.trailer, 'Root', 'StructTreeRoot');
    [this.parentTree] = referencesAt(tags, 'ParentTree');
    const [root] = referencesAt(tags, 'K');
    this.root = root ? this.read(root) : this.add('Document');
  }

  add(role: string, kids: Tag['kids'] = []): Tag {
    return { number: this.nextNumber++, role, kids, rest: '/Type /StructElem' };
  }

  /** Changes an object that is no tag. */
  edit(number: number, change: (text: string) => string): void {
    this.changes.set(number, change(this.changes.get(number) ?? this.pdf.get(number).text));
  }

  /** The file, with every change. */
  save(): Uint8Array {
    eachTag(this.root, (tag) => {
      for (const kid of tag.kids) if (isTag(kid)) this.write(kid, tag.number);
    });
    const [parent] = referencesAt(this.pdf.get(this.root.number), 'P');
    if (parent) this.write(this.root, parent);
    return replaceObjects(this.bytes, this.changes);
  }

  private write(tag: Tag, parent: number): void {
    const kids = kidsAsText(tag);
    if (tag.was === `${tag.role} ${parent} ${kids}`) return;
    this.changes.set(tag.number, `<</S /${tag.role} /P ${reference(parent)} /K [${kids}] ${tag.rest}>>`);
  }

  private read(number: number): Tag {
    let [role, parent, list] = ['', '', ''];
    const rest = this.pdf
      .get(number)
      .text.slice(2, -2)
      .replace(ENTRY, (whole, ownRole, ownParent, ownList) => {
        [role, parent, list] = [ownRole ?? role, ownParent ?? parent, ownList ?? list];
        return whole[0] === '(' ? whole : '';
      });
    const found = list.match(KID) ?? [];
    const kids = found.map((kid) => (kid.endsWith('R') ? this.read(Number.parseInt(kid, 10)) : kid));
    return { number, role, kids, rest, was: `${role} ${parent} ${found.join(' ')}` };
  }
}
