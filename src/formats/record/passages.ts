import path from 'node:path';
import type { Element, ElementContent } from 'hast';
import type { Place } from '../../diagnostics/diagnostic.js';
import { insertAt, whereWritten } from '../../diagnostics/inserts.js';
import { childElements, wordsOf } from '../../html/elements.js';
import { gridOf } from '../../html/grid.js';
import type { Document } from '../../markdown/document.js';
import { isKind } from '../../markdown/meaning.js';
import { keyOf } from '../../rules/fact.js';
import type { Mention } from '../../rules/mention.js';
import type { Prepared } from '../prepare.js';
import type { PageMap } from '../print/page-map.js';
import type { Block } from './blocks.js';
import type { Figure, RecordedPassage } from './format.js';
import { hashOf } from './hash.js';

type PageOf = PageMap['pageOf'];

function withoutFigures(node: ElementContent): string {
  if (node.type !== 'element') return node.type === 'text' ? node.value.replace(/\s+/g, ' ') : '';
  if (isKind(node, 'value')) return '#';
  const isMade = isKind(node, 'table', 'list', 'chart');
  return (isMade ? childElements(node, 'caption', 'figcaption') : node.children).map(withoutFigures).join('');
}

/** A reference's page is known only in print, and is no part of the wording. */
function withoutPageNotes(node: Element): Element {
  if (node.children.every(({ type }) => type !== 'element')) return node;
  const children = node.children
    .filter((child) => !isKind(child, 'page-note'))
    .map((child) => (child.type === 'element' ? withoutPageNotes(child) : child));
  return { ...node, children };
}

/** Headings that stand over one another are joined into one row. */
function rowsOf(table: Element): string[][] {
  const rows = gridOf(table).map((row) => Array.from(row, (cell) => (cell ? wordsOf(cell) : '')));
  const depth = childElements(table, 'thead').flatMap((head) => childElements(head, 'tr')).length;
  if (depth < 2) return rows;
  const head = rows.slice(0, depth);
  const joined = (head[0] ?? []).map((_, column) => [...new Set(head.map((row) => row[column]))].join(' '));
  return [joined, ...rows.slice(depth)];
}

function textOf({ kind, node, title }: Block): string {
  if (kind === 'table' || kind === 'chart') return title ?? '';
  const items = /^[uo]l$/.test(node.tagName) ? childElements(node, 'li') : [];
  return items.length > 0 ? items.map(wordsOf).join(' • ') : wordsOf(node);
}

/** Where a block's first word is: its own place may lie before a mark such as `##`, on the page before. */
function firstWord(node: ElementContent, above: Place): Place | undefined {
  const start = node.position?.start;
  const place = start ? { file: above.file, line: start.line, column: start.column } : above;
  if (node.type !== 'element') return node.type === 'text' && /\S/.test(node.value) ? place : undefined;
  for (const child of node.children) {
    const found = firstWord(child, place);
    if (found) return found;
  }
  return undefined;
}

function figureOf({ fact, text, typed, place }: Mention, line: number, page?: number): Figure {
  return {
    fact: keyOf(fact),
    text,
    typed: typed || undefined,
    line: place.line === line ? undefined : place.line,
    page,
  };
}

export function passageOf(
  block: Block,
  { path: chapter, inserts }: Document,
  pageOf: PageOf | undefined,
): RecordedPassage {
  const { kind, place, section, title, mentions } = block;
  const node = withoutPageNotes(block.node);
  const page = pageOf?.(firstWord(node, place) ?? place);
  const insert = insertAt(inserts, place.line);
  const { line } = whereWritten(place, inserts);
  const figures = mentions.map((mention) => {
    // Typed words and cells start a little after their mark.
    const own = pageOf?.(
      mention.typed ? { ...mention.place, column: mention.place.column + 4 } : mention.place,
    );
    const isElsewhere = insertAt(inserts, mention.place.line) !== insert;
    return figureOf(
      { ...mention, place: whereWritten(isElsewhere ? place : mention.place, inserts) },
      line,
      own === page ? undefined : own,
    );
  });
  return {
    kind,
    file: insert?.path || chapter,
    line,
    section,
    page,
    title,
    text: textOf({ ...block, node }),
    rows: kind === 'table' ? rowsOf(node) : undefined,
    ...(figures.length > 0 && { wording: hashOf(withoutFigures(node)), figures }),
  };
}

/** One passage for each template that prints facts. */
export function templatePassages({ book, context, handouts }: Prepared): RecordedPassage[] {
  const files = new Map<string, Figure[]>();
  for (const mention of context.mentions) {
    if (!files.has(mention.place.file)) files.set(mention.place.file, []);
    files.get(mention.place.file)?.push(figureOf(mention, 1));
  }
  return [...files].map(([shown, figures]) => {
    const relative = path.relative(book.folder.shown('.'), shown).replaceAll(path.sep, '/');
    const isOwn = !relative.startsWith('../') && !path.isAbsolute(relative);
    const file = isOwn ? relative : `templates/${path.basename(shown)}`;
    const section = handouts.find((handout) => handout.file === shown)?.name ?? '';
    return { kind: 'template', file, line: 1, section, text: '', wording: hashOf(file), figures };
  });
}
