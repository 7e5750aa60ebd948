import type { Element, ElementContent } from 'hast';
import type { Place } from '../diagnostics/diagnostic.js';

/** A run of text that a reader should find on a page. */
export interface TextRun {
  text: string;
  /** Absent for the cover, contents and index. */
  place?: Place;
  /** Whether `place` is where it was typed, and not only that of the template or card that made it. */
  typed?: boolean;
}

const NEVER_DRAWN = /^(style|title|desc|defs|metadata|symbol|rp|option|datalist)$/;

const isHidden = ({ tagName, properties }: Element): boolean =>
  NEVER_DRAWN.test(tagName) ||
  Boolean(properties.hidden) ||
  String(properties.ariaHidden) === 'true' ||
  properties.dataFootnoteBackref !== undefined;

/** All the text under `nodes`, in order. `data-file` says whose lines the positions below it are. */
export function textRunsOf(nodes: readonly ElementContent[], file?: string): TextRun[] {
  const runs: TextRun[] = [];
  const walk = (node: ElementContent, from: string | undefined, above: Place | undefined): void => {
    const start = node.position?.start;
    const place = from && start ? { file: from, line: start.line, column: start.column } : above;
    if (node.type === 'text' && /\S/.test(node.value))
      runs.push({ text: node.value, place, typed: start !== undefined });
    if (node.type !== 'element' || isHidden(node)) return;
    const { dataFile, dataLine = 1 } = node.properties;
    const own = dataFile ? { file: String(dataFile), line: Number(dataLine), column: 1 } : undefined;
    for (const child of node.children) walk(child, own?.file ?? from, own ?? place);
  };
  for (const node of nodes) walk(node, file, undefined);
  return runs;
}

/** The place of a character of a run, which may run over several lines. */
export function placeWithin({ text, typed }: TextRun, place: Place, offset: number): Place {
  if (!typed) return place;
  const lines = text.slice(0, Math.max(0, offset)).split('\n');
  const before = lines.at(-1)?.length ?? 0;
  return {
    file: place.file,
    line: place.line + lines.length - 1,
    column: before + (lines.length > 1 ? 1 : place.column),
  };
}
