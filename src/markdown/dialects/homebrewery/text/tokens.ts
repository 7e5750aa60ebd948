// What Markdown has no syntax for goes through the parser as a numbered marker.
import type { AlignType } from 'mdast';
import type { Draft } from './draft.js';
import type { Tags } from './tags.js';

/** What opens a group, and so what closes it. */
export type Opener = '{{' | 'div' | 'span' | 'sup' | 'sub';

export type Token =
  | { kind: 'open'; by: Opener; tags: Tags; isBlock: boolean }
  | { kind: 'close'; by: Opener; isBlock: boolean }
  /** Tags for what stands just before, or for the paragraph that it opens. */
  | { kind: 'inject'; tags: Tags; isBlock: boolean }
  | { kind: 'page' | 'column'; isBlock: true }
  | { kind: 'picture'; tags: Tags }
  | { kind: 'icon'; name: string }
  /** It stands in a header that is made up, above all of a table's rows. */
  | { kind: 'table'; headRows: number; align: AlignType[] }
  | { kind: 'line-end' | 'define' | 'join-left' | 'join-above' };

/** `parse/markers.ts` has the same shape. The underscore makes Markdown be read in a block of HTML. */
export const MARKER = /<\ufdd4_(\d+)>/g;

export class Tokens {
  readonly all: { token: Token; typed: string }[] = [];

  constructor(
    readonly source: Draft,
    readonly draft: Draft,
  ) {}

  /** Writes the marker for a stretch of the source. */
  mark(token: Token, from: number, to = from): void {
    const number = this.all.push({ token, typed: this.source.text.slice(from, to) }) - 1;
    this.draft.put(`<\ufdd4_${number}>`, from, to);
  }

  /** Writes one that is a paragraph of its own. `lead` is the marks of the quotes that it is in. */
  markBlock(token: Token, lead: string, from: number, to: number): void {
    this.draft.put(`\n${lead}\n${lead}`, from);
    this.mark(token, from, to);
    this.draft.put(`\n${lead}\n${lead}`, to);
  }
}
