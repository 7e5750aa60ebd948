// A frame is a box of columns. What does not fit runs on into more columns to its right, so the browser
// itself chooses each break, by all its rules of widows and of keeping together.

/** Where something lies: within its frame, beyond it, or partly each. */
export type Reach = 'within' | 'beyond' | 'across';

const UNBREAKABLE = 'img, svg, hr, canvas, input';
/** A line's box may stand out of its column by this much. */
const LEEWAY = 4;

export function rectsOf(node: Node, end?: number): DOMRect[] {
  if (node instanceof Element) return [...node.getClientRects()];
  const range = new Range();
  range.selectNodeContents(node);
  if (end !== undefined) range.setEnd(node, end);
  return [...range.getClientRects()];
}

export class Overflow {
  private readonly edges: DOMRect;

  /** It holds until the frame moves or changes size. */
  constructor(frame: HTMLElement) {
    this.edges = frame.getBoundingClientRect();
  }

  isBeyond({ left }: DOMRect): boolean {
    return left > this.edges.right + 2 * LEEWAY;
  }

  /** Nothing, for what takes no room. */
  reachOf(node: Node): Reach | undefined {
    const rects = rectsOf(node);
    const [first] = rects;
    if (!first) return undefined;
    if (node instanceof Element && node.matches(UNBREAKABLE))
      return this.isBeyond(first) || first.bottom > this.edges.bottom + LEEWAY ? 'beyond' : 'within';
    const beyond = rects.filter((rect) => this.isBeyond(rect)).length;
    if (beyond === rects.length || this.hasTallPicture(node)) return 'beyond';
    return beyond > 0 ? 'across' : 'within';
  }

  /** Whether the frame holds a place in the text. A mark that takes no room goes with what is before it. */
  holds(mark: Node): boolean {
    for (let node: Node | null = mark; node; node = node.previousSibling) {
      const last = rectsOf(node).at(-1);
      if (last) return !this.isBeyond(last) && last.top < this.edges.bottom;
    }
    const [first] = rectsOf(mark.parentNode as Node);
    return first !== undefined && !this.isBeyond(first);
  }

  /** Where the first word that is beyond the frame starts. A page never ends in a hyphen. */
  offsetIn(text: Text): number {
    let [low, high] = [0, text.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      const last = rectsOf(text, middle + 1).at(-1);
      if (last && this.isBeyond(last)) high = middle;
      else low = middle + 1;
    }
    const before = text.data.slice(0, low);
    return before.endsWith('\u00ad') ? before.search(/\S*$/) : low;
  }

  /** The first thing in a column stays there, however tall it is. */
  private hasTallPicture(node: Node): boolean {
    const picture = node instanceof Element && node.matches('figure, p') && node.querySelector('img, svg');
    return picture ? picture.getBoundingClientRect().bottom > this.edges.bottom + LEEWAY : false;
  }
}
