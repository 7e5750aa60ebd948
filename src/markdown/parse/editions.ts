// Takes out what `only` keeps for other editions, before anything reads or stores the text.
import type { Nodes } from 'mdast';
import type { Edition } from '../../book/editions.js';
import { Lines } from '../../diagnostics/lines.js';
import { Problem } from '../../diagnostics/problem.js';
import { parseMarkdown } from './parser.js';

export const editionsIn = (typed: string | null | undefined): string[] =>
  (typed ?? '')
    .toLowerCase()
    .split(/[\s,;“”"]+/)
    .filter((name) => name !== '');

const nodesIn = (node: Nodes): Nodes[] => [
  node,
  ...('children' in node ? node.children.flatMap(nodesIn) : []),
];

/** In a brew a line of colons is also a gap, which may have closed the block before its author meant to. */
function isClosedTwice({ position }: Nodes, closing: string, text: string): boolean {
  const next = /^(?::{3,}.*|\\page.*)/gm;
  next.lastIndex = position?.end.offset ?? 0;
  return next.exec(text)?.[0].trimEnd() === closing;
}

function isForOthers(node: Nodes, { name, all }: Edition, text: string): boolean {
  if (
    (node.type !== 'containerDirective' && node.type !== 'textDirective') ||
    node.name.toLowerCase() !== 'only'
  )
    return false;
  const wanted = editionsIn(node.attributes?.edition);
  const typed = text.slice(node.position?.start.offset, node.position?.end.offset);
  // One that is not closed or names no known edition stays, to be reported.
  const [, closing] = /\n[\s>]*(:{3,})\s*$/.exec(typed) ?? [];
  const isSound =
    node.type === 'textDirective' || (closing !== undefined && !isClosedTwice(node, closing, text));
  return (
    isSound &&
    wanted.length > 0 &&
    wanted.every((one) => all.some((known) => known.toLowerCase() === one)) &&
    !wanted.includes(name.toLowerCase())
  );
}

/** Every line keeps its number. A block becomes blank lines. Words become x's, which `:only` then drops. */
function hidden(node: Nodes, typed: string): string {
  if (node.type !== 'textDirective')
    return typed.replace(/^([ \t>]*).*$/gm, (_, lead: string) => lead.trimEnd());
  const [start, end] = [typed.indexOf('[') + 1, typed.lastIndexOf(']{')];
  return (
    typed.slice(0, start) +
    typed.slice(start, end).replace(/(^[ \t>]+)|./gm, (_, lead) => lead ?? 'x') +
    typed.slice(Math.max(start, end))
  );
}

/** With `keepLines` false, what is left out leaves no trace. */
export function textForEdition(text: string, edition: Edition | undefined, keepLines = true): string {
  if (!edition || !/:only\b/i.test(text)) return text;
  let all: Nodes[];
  try {
    all = nodesIn(parseMarkdown(new Lines(text)));
  } catch (error) {
    // The parser will report it.
    if (error instanceof Problem) return text;
    throw error;
  }
  const gone = all.filter((node) => isForOthers(node, edition, text));
  const inside = new Set(gone.flatMap(nodesIn));
  // A note goes with the last mark that calls for it.
  const calls = (nodes: Iterable<Nodes>): string[] =>
    [...nodes].flatMap((node) => (node.type === 'footnoteReference' ? node.identifier : []));
  const [lost, kept] = [calls(inside), calls(all.filter((node) => !inside.has(node)))];
  gone.push(
    ...all.filter(
      (node) =>
        node.type === 'footnoteDefinition' &&
        lost.includes(node.identifier) &&
        !kept.includes(node.identifier),
    ),
  );
  let [result, done] = ['', 0];
  for (const node of gone.sort((a, b) => (a.position?.start.offset ?? 0) - (b.position?.start.offset ?? 0))) {
    const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
    if (start < done) continue;
    result += text.slice(done, start) + (keepLines ? hidden(node, text.slice(start, end)) : '');
    done = end;
  }
  return result + text.slice(done);
}
