// Cuts a paragraph's text into pieces and lines that keep their places in the file.
import type { Nodes, PhrasingContent, Text } from 'mdast';
import { type Lines, offsetOf } from '../../../diagnostics/lines.js';
import { excerptAt, excerptFrom, placeIn } from './offsets.js';

export const typedAs = ({ position }: Pick<Nodes, 'position'>, { text }: Lines): string =>
  position ? text.slice(position.start.offset, position.end.offset) : '';

/** Makes each match of a global pattern a text of its own. */
export function splitTexts(nodes: PhrasingContent[], pattern: RegExp, lines: Lines): PhrasingContent[] {
  return nodes.flatMap((node): PhrasingContent | Text[] => {
    if (node.type !== 'text') return node;
    const cuts = [...node.value.matchAll(pattern)].flatMap(({ 0: found, index }) => [
      index,
      index + found.length,
    ]);
    if (cuts.length === 0) return node;
    const whole = excerptAt(node.value, lines, offsetOf(node), node.position?.end.offset ?? 0);
    return [0, ...cuts]
      .map((start, index) => excerptFrom(whole, start, cuts[index]))
      .filter(({ text }) => text !== '')
      .map((piece) => ({ type: 'text', value: piece.text, ...(node.position && placeIn(piece, lines)) }));
  });
}

/** Whether a node is this text, typed with no backslash before it. */
export const isSign = (node: Nodes | undefined, sign: string, lines: Lines): boolean =>
  node?.type === 'text' &&
  node.value === sign &&
  !typedAs(node, lines).includes('\\') &&
  lines.text[offsetOf(node) - 1] !== '\\';

export interface Line {
  nodes: PhrasingContent[];
  /** The line end or break before it. */
  before?: PhrasingContent;
}

export function linesOf(nodes: PhrasingContent[], lines: Lines): Line[] {
  const found: Line[] = [{ nodes: [] }];
  for (const node of splitTexts(nodes, /\n/g, lines)) {
    if (node.type === 'break' || (node.type === 'text' && node.value === '\n'))
      found.push({ nodes: [], before: node });
    else found.at(-1)?.nodes.push(node);
  }
  return found;
}

export const isTypedBreak = (node: Nodes | undefined): boolean =>
  node?.type === 'html' && /^<br\b/i.test(node.value);

/** Puts lines together again. Those that `breaks` chooses start a new line in the book too. */
export const joinLines = (all: Line[], breaks?: (line: Line, index: number) => boolean): PhrasingContent[] =>
  all.flatMap((line, index): PhrasingContent[] => {
    const { before, nodes } = line;
    if (index === 0 || !before) return nodes;
    const isBroken = breaks?.(line, index) && ![all[index - 1]?.nodes.at(-1), nodes[0]].some(isTypedBreak);
    return [isBroken ? { type: 'break', position: before.position } : before, ...nodes];
  });

/** Takes what a pattern matches off the start of some nodes, if they open with it. */
export function withoutLead(
  nodes: PhrasingContent[],
  lead: RegExp,
  lines: Lines,
): PhrasingContent[] | undefined {
  const [first, ...rest] = nodes;
  if (first?.type !== 'text' || !lead.test(first.value) || typedAs(first, lines).startsWith('\\'))
    return undefined;
  return [...splitTexts([first], new RegExp(lead, `${lead.flags}g`), lines).slice(1), ...rest];
}
