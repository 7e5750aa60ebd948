// A field's first value is set by the browser, in the theme's type and on the ruled lines. This moves that drawing
// off the page, to be the field's own appearance, so that nothing stays behind when the value is edited.
import { type PDF, PdfArray, PdfDict, PdfName, PdfStream } from '@libpdf/core';
import { type Resolver, resolverOf, resourceOf, setText, textOf, valuesOf } from '../read/objects.js';
import { IDENTITY, operands, times } from '../read/page-content.js';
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

/** A link around a value, or around one line of it, and the number of its field. */
interface ValueLink {
  link: PdfDict;
  index: number;
}

/** In points: the browser rounds a link's rectangle. */
const SLACK = 3;

/** Whether some text starts within a link's rectangle. */
function startsIn(steps: readonly Step[], link: PdfDict): boolean {
  const lines = steps.map(({ line }) => line);
  const moves = [...lines.filter((line) => line.endsWith(' cm')), lines.find((line) => line.endsWith(' Tm'))];
  const [, , , , x, y] = moves.reduce(
    (matrix, line) => (line ? times(operands(line), matrix) : matrix),
    IDENTITY,
  );
  const [left = 0, bottom = 0, right = 0, top = 0] = valuesOf(link.getArray('Rect'));
  return x > left - SLACK && x < right + SLACK && y > bottom - SLACK && y < top + SLACK;
}

class Lifter {
  readonly lifted = new Map<number, Lifted>();
  private readonly resolve: Resolver;
  private readonly owners: Map<number, unknown>;
  /** The field that each link's tag belongs to. */
  private readonly tags = new Map<PdfDict, number>();

  constructor(
    private readonly pdf: PDF,
    private readonly links: readonly ValueLink[],
  ) {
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
      if (line === 'BT') text = [];
      if (text) {
        text.push({ line, owner });
        if (line !== 'ET') continue;
        const steps = [...state, ...text];
        // Text that has no tag of its own gets that of the text drawn before it, so its place counts too.
        const own = this.links.find(({ link, index }) => index === field && startsIn(steps, link));
        if (own) this.draw(own.index, steps);
        else kept.push(text.map((step) => step.line).join('\n'));
        text = undefined;
        continue;
      }
      if (/B[DM]C$/.test(line)) marks.push(this.fieldOf(marked, /\/MCID (\d+)/.exec(line)?.[1]) ?? field);
      else if (line === 'EMC') marks.pop();
      else if (line === 'q') saved.push(state);
      else if (line === 'Q') state = saved.pop() ?? state;
      else if (SETS_STATE.test(line)) state = [...state, { line, owner }];
      else if (line.endsWith(' Do')) this.enter(owner, line.slice(1, -3), state);
      kept.push(line);
    }
    setText(stream, kept.join('\n'));
  }

  /** Takes the links out of the tags. A screen reader finds each value in its field. */
  unlinkTags(): void {
    const { pdf, resolve, tags } = this;
    const without = (list: PdfArray, isGone: (at: number) => boolean): PdfArray =>
      new PdfArray(list.toArray().filter((_, at) => !isGone(at)));
    for (const tag of tags.keys()) {
      const own = tag.get('K');
      const kids = own instanceof PdfArray ? own : new PdfArray(own ? [own] : []);
      const isLink = (kid: unknown): boolean => kid instanceof PdfDict && kid.has('Obj');
      tag.set(
        'K',
        without(kids, (at) => isLink(kids.at(at, resolve))),
      );
      tag.set('S', PdfName.of('NonStruct'));
    }
    const tree = pdf.getCatalog().getDict('StructTreeRoot', resolve)?.getDict('ParentTree', resolve);
    const pairs = tree?.getArray('Nums', resolve) ?? new PdfArray();
    // The list holds a key and its tag by turns.
    tree?.set(
      'Nums',
      without(pairs, (at) => tags.has(pairs.at(at - (at % 2) + 1, resolve) as PdfDict)),
    );
  }

  private enter(owner: PdfDict, name: string, state: readonly Step[]): void {
    const form = resourceOf(owner, 'XObject', name, this.resolve);
    if (!(form instanceof PdfStream) || form.getName('Subtype')?.value !== 'Form') return;
    const matrix = valuesOf(form.getArray('Matrix'));
    const moved = matrix.length > 0 ? [{ line: `${matrix.join(' ')} cm`, owner }] : [];
    this.liftFrom(form, form, [...state, ...moved]);
  }

  /** The field whose link a marked drawing is tagged under. */
  private fieldOf(marked: unknown, id: string | undefined): number | undefined {
    let tag: unknown = id && marked instanceof PdfArray && marked.at(Number(id), this.resolve);
    while (tag instanceof PdfDict && !this.tags.has(tag)) tag = tag.getDict('P', this.resolve);
    return tag instanceof PdfDict ? this.tags.get(tag) : undefined;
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
export function liftText(pdf: PDF, page: PdfDict, links: readonly ValueLink[]): Map<number, Lifted> {
  const stream = page.get('Contents', resolverOf(pdf));
  if (links.length === 0 || !(stream instanceof PdfStream)) return new Map();
  const lifter = new Lifter(pdf, links);
  lifter.liftFrom(stream, page);
  lifter.unlinkTags();
  return lifter.lifted;
}
