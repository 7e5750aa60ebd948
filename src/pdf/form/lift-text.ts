// A field's first value is set by the browser, in the theme's type and on the ruled lines. This moves that drawing
// off the page, to be the field's own appearance, so that nothing stays behind when the value is edited.
import { deflateSync } from 'node:zlib';
import { type PDF, PdfArray, PdfDict, PdfName, PdfNull, PdfStream } from '@libpdf/core';
import { type Resolver, resolverOf, resourceOf, textOf, valuesOf } from '../read/objects.js';
import { tagOwners } from '../read/tags.js';

/** Text in the page's own coordinates, with the fonts and settings that it names. */
export interface Lifted {
  drawing: string;
  resources: PdfDict;
}

/** A line that changes how later text is drawn, and the page or form whose resources it names. */
interface Step {
  line: string;
  owner: PdfDict;
}

const SETS_STATE = /(?:^| )(?:cm|gs|rg|RG|g|G|cs|CS|scn|SCN|w|j|J|M)$/;
const RESOURCES = [
  ['Font', /^\/(\S+) \S+ Tf$/],
  ['ExtGState', /^\/(\S+) gs$/],
  ['Pattern', /\/(\S+) (?:scn|SCN)$/],
] as const;

class Lifter {
  readonly lifted = new Map<number, Lifted>();
  private readonly resolve: Resolver;
  private readonly owners: Map<number, unknown>;
  /** The field that each link's tag belongs to. */
  private readonly tags = new Map<PdfDict, number>();

  constructor(pdf: PDF, links: readonly { link: PdfDict; index: number }[]) {
    [this.resolve, this.owners] = [resolverOf(pdf), tagOwners(pdf)];
    for (const { link, index } of links) {
      const tag = this.owners.get(link.getNumber('StructParent')?.value ?? -1);
      if (tag instanceof PdfDict) this.tags.set(tag, index);
    }
  }

  /** Chromium writes one operator to a line. Whatever is partly transparent has a stream of its own. */
  liftFrom(stream: PdfStream, owner: PdfDict, start: readonly Step[] = []): void {
    const marked = this.owners.get(owner.getNumber('StructParents')?.value ?? -1);
    const [kept, saved, marks]: [string[], (readonly Step[])[], (number | undefined)[]] = [[], [], []];
    let [state, text]: [readonly Step[], Step[] | undefined] = [start, undefined];
    for (const line of textOf(stream).split('\n')) {
      const field = marks.at(-1);
      if (line === 'BT' && field !== undefined) text = [];
      if (text) {
        text.push({ line, owner });
        if (line !== 'ET') continue;
        this.draw(field as number, [...state, ...text]);
        text = undefined;
        continue;
      }
      if (/B[DM]C$/.test(line)) {
        const own = this.claim(marked, Number(/\/MCID (\d+)/.exec(line)?.[1] ?? -1));
        marks.push(own ?? field);
        kept.push(own === undefined ? line : '/Artifact BMC');
        continue;
      }
      if (line === 'EMC') marks.pop();
      else if (line === 'q') saved.push(state);
      else if (line === 'Q') state = saved.pop() ?? state;
      else if (SETS_STATE.test(line)) state = [...state, { line, owner }];
      else if (line.endsWith(' Do')) this.enter(owner, line.slice(1, -3), state);
      kept.push(line);
    }
    stream.setData(Uint8Array.from(deflateSync(Buffer.from(kept.join('\n'), 'latin1'))));
    stream.set('Filter', PdfName.of('FlateDecode'));
  }

  /** Takes the links out of the tags. A screen reader finds each value in its field. */
  dropTags(pdf: PDF): void {
    const isDropped = (tag: unknown): boolean => tag instanceof PdfDict && this.tags.has(tag);
    for (const tag of this.tags.keys()) {
      const parent = tag.getDict('P', this.resolve);
      const own = parent?.get('K');
      const kids = own instanceof PdfArray ? own : new PdfArray(own ? [own] : []);
      parent?.set('K', new PdfArray(kids.toArray().filter((_, at) => !isDropped(kids.at(at, this.resolve)))));
    }
    const tree = pdf
      .getCatalog()
      .getDict('StructTreeRoot', this.resolve)
      ?.getDict('ParentTree', this.resolve);
    const pairs = tree?.getArray('Nums', this.resolve) ?? new PdfArray();
    const left = pairs.toArray().filter((_, at) => !isDropped(pairs.at(at | 1, this.resolve)));
    tree?.set('Nums', new PdfArray(left));
  }

  private enter(owner: PdfDict, name: string, state: readonly Step[]): void {
    const form = resourceOf(owner, 'XObject', name, this.resolve);
    if (!(form instanceof PdfStream) || form.getName('Subtype')?.value !== 'Form') return;
    const matrix = valuesOf(form.getArray('Matrix'));
    const moved = matrix.length > 0 ? [{ line: `${matrix.join(' ')} cm`, owner }] : [];
    this.liftFrom(form, form, [...state, ...moved]);
  }

  /** Gives the field whose value a marked drawing is part of, and takes that drawing out of the tags. */
  private claim(marked: unknown, id: number): number | undefined {
    if (!(marked instanceof PdfArray) || id < 0) return undefined;
    let tag: unknown = marked.at(id, this.resolve);
    while (tag instanceof PdfDict && !this.tags.has(tag)) tag = tag.getDict('P', this.resolve);
    if (!(tag instanceof PdfDict)) return undefined;
    marked.set(id, PdfNull.instance);
    return this.tags.get(tag);
  }

  private draw(field: number, steps: readonly Step[]): void {
    const { drawing, resources } = this.lifted.get(field) ?? { drawing: '', resources: new PdfDict() };
    for (const { line, owner } of steps)
      for (const [kind, pattern] of RESOURCES) {
        const name = pattern.exec(line)?.[1];
        const used = name && owner.getDict('Resources', this.resolve)?.getDict(kind, this.resolve)?.get(name);
        if (!used) continue;
        if (!resources.has(kind)) resources.set(kind, new PdfDict());
        resources.getDict(kind)?.set(name, used);
      }
    const lines = steps.map(({ line }) => line).join('\n');
    this.lifted.set(field, { drawing: `${drawing}q\n${lines}\nQ\n`, resources });
  }
}

/** Removes the text of some links from a page, and gives it by each link's `index`. */
export function liftText(
  pdf: PDF,
  page: PdfDict,
  links: readonly { link: PdfDict; index: number }[],
): Map<number, Lifted> {
  const stream = page.get('Contents', resolverOf(pdf));
  if (links.length === 0 || !(stream instanceof PdfStream)) return new Map();
  const lifter = new Lifter(pdf, links);
  lifter.liftFrom(stream, page);
  lifter.dropTags(pdf);
  return lifter.lifted;
}
