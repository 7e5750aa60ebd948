// Most of a long book is plain paragraphs, headings and HTML tables, which need none of the full parser's care.
import type { Heading, Parents, Root, RootContent } from 'mdast';
import { type Lines, offsetOf, relocate } from '../../diagnostics/lines.js';
import { frontMatterLength } from '../parse/front-matter.js';
import { plainPhrases } from './phrases.js';

/** Like the blocks that it stands for, it ends whatever came before and nothing can continue it. */
const STAND_IN = '***';
/** The start of a line that can only be a paragraph's. */
const PROSE = String.raw`(?:[\p{L}"'“‘(•]|[*_]{1,4}[\p{L}\p{N}"“(])`;
const STARTS_PROSE = new RegExp(`^${PROSE}`, 'u');
const LEAVES_PROSE = new RegExp(`\\n(?!${PROSE})`, 'u');

interface Stretch {
  start: number;
  end: number;
  nodes: RootContent[];
}

function plainBlock(text: string, start: number, lines: Lines): RootContent | undefined {
  const position = { start: lines.pointAt(start), end: lines.pointAt(start + text.length) };
  if (/^<(table|hr)>/.test(text))
    return /\n[ \t]*(\n|$|:::)|[\t\0]/.test(text) ? undefined : { type: 'html', value: text, position };
  const depth = /^(#{1,6}) [^\s#][^\n#]*$/.exec(text)?.[1]?.length as Heading['depth'] | undefined;
  if (depth) {
    const children = plainPhrases(text.slice(depth + 1), start + depth + 1, lines);
    return children && { type: 'heading', depth, children, position };
  }
  const children = STARTS_PROSE.test(text) && !LEAVES_PROSE.test(text) && plainPhrases(text, start, lines);
  return children ? { type: 'paragraph', children, position } : undefined;
}

function plainStretches(lines: Lines): Stretch[] {
  const { text } = lines;
  const stretches: Stretch[] = [];
  let current: Stretch | undefined;
  let closer: string | undefined;
  for (let start = frontMatterLength(text), end = 0; start < text.length; start = end + 1) {
    end = start;
    if (text[start] === '\n') continue;
    end = text.indexOf('\n\n', start);
    if (end < 0) end = text.length - Number(text.endsWith('\n'));
    const block = text.slice(start, end);
    const node =
      closer || (start > 0 && text[start - 2] !== '\n') ? undefined : plainBlock(block, start, lines);
    if (!node) {
      current = undefined;
      for (const [mark] of block.matchAll(/^(```|~~~|<!--|<style)|-->|<\/style/gm)) {
        if (closer) closer = mark === closer ? undefined : closer;
        else if (!/^(-->|<\/)/.test(mark)) closer = { '<!--': '-->', '<style': '</style' }[mark] ?? mark;
      }
      continue;
    }
    if (!current) {
      current = { start, end, nodes: [] };
      stretches.push(current);
    }
    current.end = end;
    current.nodes.push(node);
  }
  return stretches;
}

/** Gives the tree that `parse` would, but hands it only the blocks that are not plain. */
export function parseAroundPlainBlocks(lines: Lines, parse: (text: string) => Root): Root {
  const stretches = plainStretches(lines);
  let [rest, done] = ['', 0];
  const standIns = stretches.map(({ start, end }) => {
    rest += lines.text.slice(done, start) + STAND_IN;
    done = end;
    return rest.length;
  });
  const tree = parse(rest + lines.text.slice(done));
  relocate(tree, (offset) => {
    let [low, high] = [-1, standIns.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((standIns[middle] as number) <= offset) low = middle;
      else high = middle - 1;
    }
    return lines.pointAt(offset + (stretches[low]?.end ?? 0) - (standIns[low] ?? 0));
  });
  const waiting = new Map(stretches.map(({ start, nodes }) => [start, nodes]));
  restore(tree, waiting);
  // A stand-in that something swallowed stood for text that was no block.
  return waiting.size === 0 ? tree : parse(lines.text);
}

function restore(parent: Parents, waiting: Map<number, RootContent[]>): void {
  parent.children = (parent.children as RootContent[]).flatMap((node) => {
    if (node.type === 'containerDirective') restore(node, waiting);
    const nodes = node.type === 'thematicBreak' ? waiting.get(offsetOf(node)) : undefined;
    if (nodes) waiting.delete(offsetOf(node));
    return nodes ?? node;
  });
}
