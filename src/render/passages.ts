import type { Element, ElementContent } from 'hast';
import type { Place } from '../diagnostics/diagnostic.js';

/** A run of text that a reader should find on a page. */
export interface Passage {
  text: string;
  /** Absent for what a template made. */
  place?: Place;
}

const NEVER_DRAWN = /^(style|title|desc|defs|metadata|symbol|rp|option|datalist)$/;

const isHidden = ({ tagName, properties }: Element): boolean =>
  NEVER_DRAWN.test(tagName) ||
  Boolean(properties.hidden) ||
  String(properties.ariaHidden) === 'true' ||
  properties.dataFootnoteBackref !== undefined;

/** All the text under `nodes`, in order. `data-file` says whose lines the positions below it are. */
export function passagesOf(nodes: readonly ElementContent[], file?: string): Passage[] {
  const passages: Passage[] = [];
  const walk = (node: ElementContent, from: string | undefined, above: Place | undefined): void => {
    const start = node.position?.start;
    const place = from && start ? { file: from, line: start.line, column: start.column } : above;
    if (node.type === 'text' && /\S/.test(node.value)) passages.push({ text: node.value, place });
    if (node.type !== 'element' || isHidden(node)) return;
    for (const child of node.children) walk(child, node.properties.dataFile?.toString() ?? from, place);
  };
  for (const node of nodes) walk(node, file, undefined);
  return passages;
}

/** The place of `part` of a passage, which may run over several lines. */
export function placeWithin({ text }: Passage, place: Place, part: string): Place {
  const lines = text.slice(0, Math.max(0, text.indexOf(part))).split('\n');
  const before = lines.at(-1)?.length ?? 0;
  return {
    file: place.file,
    line: place.line + lines.length - 1,
    column: before + (lines.length > 1 ? 1 : place.column),
  };
}
