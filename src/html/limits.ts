import type { Nodes } from 'mdast';
import type { Point } from 'unist';
import { Problem } from '../diagnostics/problem.js';

export const MAX_DEPTH = 64;
export const MAX_COLUMNS = 100;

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
    `this passes the limit of ${MAX_DEPTH} levels of nesting`,
    `close the ${what} that are open here, or put fewer inside each other`,
    point,
  );

export function checkColumns(count: number, point?: Point): void {
  if (count > MAX_COLUMNS)
    throw new PastLimit(
      `this table passes the limit of ${MAX_COLUMNS} columns`,
      'split it into several',
      point,
    );
}

const NESTING = /^(blockquote|list|emphasis|strong|delete|footnoteDefinition|\w+Directive)$/;

/** The exact depth, which only the parsed text shows. */
export function checkDepth(node: Nodes, depth = 0): void {
  if (!('children' in node)) return;
  const inner = depth + Number(NESTING.test(node.type));
  if (inner > MAX_DEPTH) throw tooDeep('quotes, lists, directives and emphasis', node.position?.start);
  for (const child of node.children) checkDepth(child, inner);
}
