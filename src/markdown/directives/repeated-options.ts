import { Problem } from '../../diagnostics/problem.js';
import type { DirectiveNode } from './run.js';

const OPTIONS = /\{((?:"[^"]*"|'[^']*'|[^{}"'])*)\}\s*$/;
const OPTION = /([^\s="']+)(?:\s*=\s*(?:"[^"]*"|'[^']*'|\S+))?/g;

/** Reports an option that is given twice, since the parser silently keeps only the last. */
export function checkRepeatedOptions(node: DirectiveNode, typed: string): void {
  const opening = node.type === 'containerDirective' ? (typed.split('\n', 1)[0] as string) : typed;
  const seen = new Map<string, string>();
  for (const [option, key = ''] of OPTIONS.exec(opening)?.[1]?.matchAll(OPTION) ?? []) {
    const name = key.startsWith('#') ? 'id' : key;
    // Several classes are allowed.
    if (name === 'class' || name.startsWith('.')) continue;
    if (seen.has(name)) {
      throw new Problem(
        'repeated-option',
        `${node.name} has "${name}" twice: ${seen.get(name)} and ${option}`,
        {
          hint: 'keep one of them',
        },
      );
    }
    seen.set(name, option);
  }
}
