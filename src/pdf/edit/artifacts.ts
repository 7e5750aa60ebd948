// Chromium leaves running heads untagged, and tags backgrounds and rules as if they were content.
// Both should be artifacts, which a screen reader passes over.
import { type PDF, PdfArray, PdfDict, PdfNumber, type PdfRef, PdfStream } from '@libpdf/core';
import { type Resolver, resolverOf, setText, textOf } from '../read/objects.js';
import { tagOwners } from '../read/tags.js';

const MARK = /^(?:\/(\w+) <<\/MCID (\d+) >>BDC|\/.*B[DM]C|EMC)$/gm;
const PAINTS = /^(?:[fSB]\*?|.* (?:Tj|Do|sh))$/m;

const asArtifact = (drawing: string): string => `/Artifact BMC\n${drawing}\nEMC\n`;

export class Artifacts {
  /** How often tagged content was drawn a second time, as it is under some masks. PDF/UA forbids that. */
  repeats = 0;
  private readonly resolve: Resolver;
  private readonly owners: Map<number, unknown>;
  private readonly marked = new Set<PdfStream>();

  constructor(pdf: PDF) {
    this.resolve = resolverOf(pdf);
    this.owners = tagOwners(pdf);
  }

  /** Gives the page's content with everything that is not text or a figure marked as an artifact. */
  mark(content: string, page: PdfDict, pageRef: PdfRef): string {
    const parts: string[] = [];
    const inOpen: RegExpExecArray[] = [];
    let done = 0;
    for (const mark of content.matchAll(MARK)) {
      if (mark[0] !== 'EMC') {
        inOpen.push(mark);
        continue;
      }
      const opening = inOpen.pop();
      if (opening?.[2] === undefined || inOpen.length > 0) continue;
      parts.push(this.untagged(content.slice(done, opening.index), page));
      done = mark.index + mark[0].length;
      const drawing = content.slice(opening.index + opening[0].length, mark.index);
      if (opening[1] === 'Figure' || drawing.includes('Tj')) parts.push(opening[0], drawing, 'EMC');
      else {
        parts.push(this.untagged(drawing, page));
        this.release(page, pageRef, Number(opening[2]));
      }
    }
    return parts.join('') + this.untagged(content.slice(done), page);
  }

  /** A form that has tags of its own must not lie inside an artifact. */
  private untagged(drawing: string, page: PdfDict): string {
    return drawing
      .split(/^(\/\w+ Do\n)/m)
      .map((part, index) =>
        PAINTS.test(part) && !(index % 2 && this.markForm(page, part.slice(1, -4))) ? asArtifact(part) : part,
      )
      .join('');
  }

  /** Whatever is partly transparent is a form. If one holds tags, at any depth, it is marked as a page is. */
  private markForm(owner: PdfDict, name: string): boolean {
    const ref = this.formsOf(owner).getRef(name);
    const form = ref && this.resolve(ref);
    if (!ref || !(form instanceof PdfStream) || !this.holdsTags(form)) return false;
    if (this.marked.has(form)) this.repeats++;
    else setText(form, this.mark(textOf(form), form, ref));
    this.marked.add(form);
    return true;
  }

  private formsOf(owner: PdfDict): PdfDict {
    return owner.getDict('Resources', this.resolve)?.getDict('XObject', this.resolve) ?? new PdfDict();
  }

  private holdsTags(form: unknown): boolean {
    if (!(form instanceof PdfStream)) return false;
    const inner = this.formsOf(form);
    return (
      form.has('StructParents') ||
      [...inner.keys()].some((name) => this.holdsTags(inner.get(name, this.resolve)))
    );
  }

  private release(page: PdfDict, pageRef: PdfRef, id: number): void {
    const owners = this.owners.get(page.getNumber('StructParents')?.value ?? -1);
    const owner = owners instanceof PdfArray && owners.at(id, this.resolve);
    if (!(owner instanceof PdfDict)) return;
    const kids = owner.get('K');
    const isIt = (kid: unknown): boolean => {
      const [number, holder] = kid instanceof PdfDict ? [kid.get('MCID'), kid] : [kid, owner];
      const drawnIn = holder.getRef('Stm') ?? holder.getRef('Pg') ?? owner.getRef('Pg');
      return (
        number instanceof PdfNumber && number.value === id && drawnIn?.objectNumber === pageRef.objectNumber
      );
    };
    const all = kids instanceof PdfArray ? kids.toArray() : kids ? [kids] : [];
    owner.set('K', new PdfArray(all.filter((kid) => !isIt(kid))));
  }
}
