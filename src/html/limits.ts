import type { Nodes } from 'mdast';
import type { Point } from 'unist';
import { startOf } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';

export const MAX_DEPTH = 64;
export const MAX_COLUMNS = 100;

/** Thrown when text exceeds a limit. `withinLimits` adds the file to its position. */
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

/** Runs `work`, and reports text that passes a limit in it. */
export function withinLimits<T>(file: string, report: Report, work: () => T): T | undefined {
  try {
    return work();
  } catch (thrown) {
    // A stack overflow means deep nesting that the checks before parsing missed.
    const error =
      thrown instanceof RangeError && /call stack/.test(thrown.message) ? tooDeep('blocks') : thrown;
    if (!(error instanceof PastLimit)) throw error;
    report.error({ ...startOf(file), ...error.point }, error.code, error.message, error.details);
    return undefined;
  }
}

export function checkColumns(count: number, point?: Point): void {
  if (count > MAX_COLUMNS)
    throw new PastLimit(
      `this table passes the limit of ${MAX_COLUMNS} columns`,
      'split it into several',
      point,
    );
}

const NESTING = /^(blockquote|list|emphasis|strong|delete|footnoteDefinition|\w+Directive)$/;

/** Checks the exact depth of nesting, which is known only after parsing. */
export function checkDepth(node: Nodes, depth = 0): void {
  if (!('children' in node)) return;
  const inner = depth + Number(NESTING.test(node.type));
  if (inner > MAX_DEPTH) throw tooDeep('quotes, lists, directives and emphasis', node.position?.start);
  for (const child of node.children) checkDepth(child, inner);
}
