// Typed data on the nodes of resolved text. Later phases read this, and never infer it from classes or lines.
import type { Element, Nodes } from 'hast';
import type { Source } from '../book/files.js';
import type { Place } from '../diagnostics/diagnostic.js';
import { childElements, wordsOf } from '../html/elements.js';
import type { Mention } from '../rules/mention.js';
import type { Chart } from '../rules/tables/chart.js';
import type { Group } from '../schema/data.js';
import type { RollTable } from './roll-tables/find.js';
import type { TextSymbol } from './symbols/symbol.js';

export type Meaning = { mentions?: Mention[] } & (
  | { kind: 'value' | 'table' | 'list' | 'typed-table' }
  | { kind: 'claim'; name: string }
  | { kind: 'chart'; chart: Chart }
  /** With `orWords`, one that cannot be drawn is named instead. */
  | { kind: 'symbol'; symbol: TextSymbol; orWords?: boolean }
  /** The title of a box, and the dice that an example shows beside it. */
  | { kind: 'title' | 'dice' }
  /** `to` is any file or heading of the book. With `isMoved`, it is a passage that an embed has taken. */
  | {
      kind: 'link';
      to: string;
      withPage?: boolean | 'alone';
      item?: string;
      isEmbed?: boolean;
      isMoved?: boolean;
    }
  /** An item for a template to set. Its children are its heading, and then each text that has markup. */
  | { kind: 'entry'; template: Source; data: Group }
  /** The heading of a stat block that is typed in the text. */
  | { kind: 'entry-name' }
  | { kind: 'handout'; name: string; character?: string; place: Place }
  /** What linking adds to a page reference: the target's title, and " (page 3)". */
  | { kind: 'link-title' | 'page-note' }
  /** What a column of page numbers shows where there are no pages. */
  | { kind: 'page-stand-in' }
  | { kind: 'index-entry'; term: string; sub?: string; see?: string }
  | { kind: 'picture'; place: Place; form: 'markdown' | 'embed' | 'html'; described: boolean }
  /** A picture on the web, for which no file of the book stands in. */
  | { kind: 'remote-picture'; place: Place; address: string; message: string; hint: string }
  /** A cover that is typed in the text. It holds lines, which may be its `title` and `subtitle`, and its `art`. */
  | { kind: 'cover'; side: 'front' | 'back' }
  /** The page that opens a part. It holds a top heading, its `art`, and any other lines. */
  | { kind: 'part' | 'subtitle' }
  /** A paragraph or span that only holds a picture, and is left out if that is missing. */
  | { kind: 'art' }
  /** Blocks whose tables a directive works on once they are HTML. It is gone from the finished text. */
  | { kind: 'deferred'; finish(tables: Element[], rollTables: RollTable[]): void }
);

declare module 'hast' {
  interface ElementData {
    meaning?: Meaning;
  }
}

export const meaningOf = (node: Nodes | undefined): Meaning | undefined =>
  node?.type === 'element' ? node.data?.meaning : undefined;

export function isKind(node: Nodes | undefined, ...kinds: Meaning['kind'][]): boolean {
  const kind = meaningOf(node)?.kind;
  return kind !== undefined && kinds.includes(kind);
}

export function withMeaning(node: Element, meaning: Meaning): Element {
  node.data = { ...node.data, meaning };
  return node;
}

/** Every meaning in a tree, the inner ones first. */
export function meaningsIn(node: Nodes, found: Meaning[] = []): Meaning[] {
  if ('children' in node) for (const child of node.children) meaningsIn(child, found);
  const own = meaningOf(node);
  if (own) found.push(own);
  return found;
}

export const mentionsUnder = (node: Nodes): Mention[] =>
  meaningsIn(node).flatMap(({ mentions = [] }) => mentions);

/** Records more facts that an author's own table is checked against. */
export function tieTable(table: Element, mentions: Mention[]): void {
  withMeaning(table, {
    kind: 'typed-table',
    ...meaningOf(table),
    mentions: mentions.concat(meaningOf(table)?.mentions ?? []),
  });
}

/** The caption of a table or chart, or the title of a box. */
export function titleOf(node: Element): string | undefined {
  const [first] = childElements(node);
  const title = first?.tagName.endsWith('caption')
    ? first
    : [first, first?.children[0]].find((one) => isKind(one, 'title'));
  return title && wordsOf(title);
}
