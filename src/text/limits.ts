// The parsers recurse once for each level, and search back from each mark of a paragraph.
import type { Nodes } from 'mdast';
import type { Point } from 'unist';
import { Problem } from '../diagnostics/problem.js';
import { BLOCK_TAG } from './tags.js';

export const MOST_DEPTH = 64;
const MOST_MARKS = 2_000;

/** Text past a limit. Whoever knows the file adds it to the place. */
export class PastLimit extends Problem {
  constructor(
    message: string,
    hint: string,
    readonly point?: Point,
  ) {
    super('limit', message, { hint });
  }
}

export const tooDeep = (what: string, point?: Point): PastLimit =>
  new PastLimit(
    `this passes the limit of ${MOST_DEPTH} levels of nesting`,
    `close the ${what} that are open here, or put fewer inside each other`,
    point,
  );

const CONTAINER = /[ \t]*(?:>|(?:[-+*]|\d{1,9}[.)])(?=[ \t])|\[\^[^\]\s]{1,99}\]:)/y;
const MARK = /\\.|\*+|_+|~~+|`+|[[\]]|<\/?([a-z\d]*)/gi;
const TABLE_RULE = /^(?=.*\|)(?=.*-)[\s>|:-]+$/;

/** Refuses, in one pass and before parsing, what would take the parser too long. */
export function checkSource(text: string, pointAt: (offset: number) => Point): void {
  let [offset, marks, brackets] = [0, 0, 0];
  let block: 'none' | 'prose' | 'list' | 'table' | 'html' = 'none';
  let codeFence: string | undefined;
  const fences: number[] = [];
  const indents: number[] = [];
  for (const line of text.split('\n')) {
    const start = offset;
    offset += line.length + 1;
    const bare = line.trim();
    if (codeFence) {
      if (bare.startsWith(codeFence)) codeFence = undefined;
      continue;
    }
    codeFence = /^ {0,3}(`{3,}(?!.*`)|~{3,})/.exec(line)?.[1];

    let [containers, content] = [0, 0];
    for (CONTAINER.lastIndex = 0; CONTAINER.test(line); content = CONTAINER.lastIndex) containers++;
    // A long row of dashes or stars is a rule.
    if (containers > 2 && /^([-*])(?:[ \t]|\1)*$/.test(bare)) continue;
    const isItem = /[^>\s]/.test(line.slice(0, content));
    if (isItem) {
      const indent = line.search(/[^>\s]/);
      while ((indents.at(-1) ?? -1) >= indent) indents.pop();
      containers += indents.push(indent) - 1;
    }
    if (containers > MOST_DEPTH) throw tooDeep('quotes and lists', pointAt(start));

    const [, colons, name] = /^\s*(:{3,})(\w?)/.exec(line.slice(content)) ?? [];
    if (colons && name) fences.push(colons.length);
    else if (colons) while ((fences.at(-1) ?? Infinity) <= colons.length) fences.pop();
    if (fences.length > MOST_DEPTH) throw tooDeep('::: directives', pointAt(start));

    const ends = codeFence || /^[\s>]*$|^#{1,6} /.test(line);
    if (ends) block = 'none';
    else if (isItem && (block !== 'prose' || /^[\s>]*([-+*]|1[.)])/.test(line))) block = 'list';
    else if (TABLE_RULE.test(line)) block = 'table';
    else if (block === 'none') block = bare.startsWith('<') ? 'html' : 'prose';
    if (ends || block === 'table' || (isItem && block === 'list')) [marks, brackets] = [0, 0];
    MARK.lastIndex = 0;
    for (let mark = MARK.exec(line); mark; mark = MARK.exec(line)) {
      if (block === 'html' && mark[1] && BLOCK_TAG.test(mark[1].toLowerCase())) [marks, brackets] = [0, 0];
      if (mark[0] === '[' && ++brackets > MOST_DEPTH) throw tooDeep('brackets', pointAt(start + mark.index));
      if (mark[0] === ']' && brackets > 0) brackets--;
      // Tags in a block of HTML, such as a drawing, are not searched for.
      if (mark[0][0] === '\\' || (block === 'html' && mark[1])) continue;
      // A long run can pair with another many times over.
      marks += mark[0][0] === '<' ? 1 : Math.ceil(mark[0].length / 4);
      if (marks > MOST_MARKS) {
        throw new PastLimit(
          `this paragraph passes the limit of ${MOST_MARKS} marks such as *, _, [ and <`,
          'split it with blank lines',
          pointAt(start + mark.index),
        );
      }
    }
  }
}

const NESTING = /^(blockquote|list|emphasis|strong|delete|footnoteDefinition|\w+Directive)$/;

/** The exact depth, which only the parsed text shows. */
export function checkDepth(node: Nodes, depth = 0): void {
  if (!('children' in node)) return;
  const inner = depth + Number(NESTING.test(node.type));
  if (inner > MOST_DEPTH) throw tooDeep('quotes, lists, directives and emphasis', node.position?.start);
  for (const child of node.children) checkDepth(child, inner);
}
