// Parses text from other files for a place in a chapter.
import type { Nodes, Root } from 'mdast';
import type { Position } from 'unist';
import type { Source } from '../book/files.js';
import { type Insert, insertAt } from '../diagnostics/inserts.js';
import { Problem } from '../diagnostics/problem.js';
import type { Silence } from '../diagnostics/silence.js';
import type { Document } from './document.js';

const MAX_CHARACTERS = 10_000_000;
const MAX_NESTED = 10_000;

const linesIn = (text: string): number => text.split('\n').length;

export class Inserts {
  readonly all: Insert[] = [];
  readonly silences: Silence[] = [];
  /** What is being inserted now, the outermost first. */
  private readonly open: string[] = [];
  private next: number;
  private characters = 0;
  private nested = 0;

  constructor(chapter: Source) {
    this.next = linesIn(chapter.text) + 1;
  }

  /** Gives some text its lines in the chapter, and returns the first. */
  add(insert: Omit<Insert, 'from'>): number {
    const from = this.next;
    this.all.push({ ...insert, from });
    this.next += linesIn(insert.text);
    return from;
  }

  /** A position for what is made from a whole item or cell. */
  positionFor(insert: Pick<Insert, 'place' | 'path'>): Position {
    const start = { line: this.add({ ...insert, isFile: false, text: '' }), column: 1, offset: 0 };
    return { start, end: start };
  }

  /** Runs `work` on the text called `name`, unless that leads back to itself, or there is too much of it. */
  within<T>(name: string, text: string, work: () => T): T {
    if (this.open.includes(name)) {
      const way = [...this.open.slice(this.open.indexOf(name)), name].join(' → ');
      throw new Problem('include-cycle', `${name} would be printed inside itself: ${way}`, {
        hint: 'remove one of these',
      });
    }
    this.characters += text.length;
    this.nested += Number(this.open.length > 0);
    if (this.characters > MAX_CHARACTERS || this.nested > MAX_NESTED || this.open.length > 20) {
      const limit = '10 MB of text from other files, or 10,000 passages inside others, or 20 levels of them';
      throw new Problem('limit', `this chapter passes the limit of ${limit}`, {
        hint: 'split it in several',
      });
    }
    this.open.push(name);
    try {
      return work();
    } finally {
      this.open.pop();
    }
  }
}

/** A copy of a tree whose first line is `from`. Its notes and link labels are kept apart from the chapter's. */
export function moved<Node extends Nodes = Root>(node: Node, from: number): Node {
  const copy = { ...node };
  if (node.position) {
    const [start, end] = [node.position.start, node.position.end].map((point) => ({
      ...point,
      line: point.line + from - 1,
    }));
    copy.position = { start, end } as Position;
  }
  if ('identifier' in copy) copy.identifier = `${copy.identifier}-${from}`;
  if ('children' in copy) copy.children = copy.children.map((child: Nodes) => moved(child, from)) as never;
  return copy;
}

/** The file and the text that a node of a chapter comes from. Its offsets count in that text. */
export function sourceOf(
  document: Source & Partial<Pick<Document, 'inserts'>>,
  { position }: { position?: Position },
): Source {
  const insert = insertAt(document.inserts, position?.start.line);
  return insert ? { file: document.file, path: insert.path, text: insert.text } : document;
}
