import type { Nodes } from 'mdast';
import type { Point } from 'unist';

/** Binary search: the last index below `length` for which `isReached` is true, or 0. It must be true for a prefix. */
export function lastReached(length: number, isReached: (index: number) => boolean): number {
  let [low, high] = [0, length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (isReached(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Finds lines and columns in a text. */
export class Lines {
  private readonly starts = [0];

  constructor(readonly text: string) {
    for (let end = text.indexOf('\n'); end >= 0; end = text.indexOf('\n', end + 1)) this.starts.push(end + 1);
  }

  pointAt(offset: number): Point {
    const low = lastReached(this.starts.length, (index) => (this.starts[index] as number) <= offset);
    return { line: low + 1, column: offset - (this.starts[low] as number) + 1, offset };
  }

  offsetAt({ line, column }: Pick<Point, 'line' | 'column'>): number {
    return Math.min((this.starts[line - 1] ?? this.text.length) + column - 1, this.text.length);
  }

  /** The offset just after a line's last character. */
  endOf(line: number): number {
    return (this.starts[line] ?? this.text.length + 1) - 1;
  }
}

export const offsetOf = ({ position }: Pick<Nodes, 'position'>): number => position?.start.offset ?? 0;

/** Moves nodes that were parsed from an excerpt to where they stand in the file. */
export function relocate(node: Nodes, pointFor: (offset: number) => Point): void {
  if (node.position)
    node.position = { start: pointFor(offsetOf(node)), end: pointFor(node.position.end.offset ?? 0) };
  if ('children' in node) for (const child of node.children) relocate(child, pointFor);
}
