import type { Element, Root } from 'hast';
import type { Place } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import type { Silence } from '../diagnostics/silence.js';
import type { Mention } from '../rules/mention.js';
import type { Rules } from '../rules/rules.js';
import type { Chart } from '../rules/tables/chart.js';

export interface Source {
  /** From the book's folder. */
  path: string;
  /** As messages show it. */
  file: string;
  text: string;
}

/** The few words that Rulepress itself prints, in the book's language. */
export type Words = Record<
  'contents' | 'index' | 'page' | 'see' | 'example' | 'notes' | 'chance' | 'quotes',
  string
>;

export interface Heading {
  node: Element;
  depth: number;
  text: string;
}

export interface Link {
  node: Element;
  /** As typed, so that linking can run again after another file has changed. */
  target: string;
  /** `path` is relative to the linking file; `name` is any file or heading of the book. */
  by: 'path' | 'name';
  place: Place;
}

export interface IndexEntry {
  node: Element;
  term: string;
  sub?: string;
  see?: string;
  place: Place;
}

/** One Markdown file, resolved against the rules. */
export interface Document extends Source {
  tree: Root;
  headings: Heading[];
  /** What links can reach, by its name within this file. */
  anchors: Map<string, Element>;
  links: Link[];
  index: IndexEntry[];
  mentions: Mention[];
  /** What each of its `:claim`s names. */
  claims: string[];
  silences: Silence[];
}

/** What reading a document needs from the book around it. */
export interface BookContext {
  /** Absent if the rules are broken, which is reported once and not at every number. */
  rules?: Rules;
  report: Report;
  words: Words;
  smartPunctuation: boolean;
  /** Takes in a picture that `from` names, and gives its address in the output. */
  embed(target: string, from: string): string;
  drawChart(chart: Chart): Element;
}

export function placeOf(
  { file }: Pick<Source, 'file'>,
  node: { position?: { start: { line: number; column: number } } },
): Place {
  return { file, line: node.position?.start.line ?? 1, column: node.position?.start.column ?? 1 };
}
