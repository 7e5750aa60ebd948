// Markdown takes a directive with a slip in it for plain text, which would leave a number unchecked.
import type { Text } from 'mdast';
import { Problem } from '../../diagnostics/problem.js';
import type { Source } from '../document.js';
import type { Context } from './directive.js';
import type { DirectiveNode } from './run.js';

const QUOTE_HINT =
  'close every [ ] and { }, and put a value with spaces, = or > in straight quotes: dice="5d10>=8"';

export function checkClosed(node: DirectiveNode, { text, file }: Source): void {
  const [start, end = 0] = [node.position?.start.offset, node.position?.end.offset];
  const typed = text.slice(start, end);
  if (node.type === 'containerDirective') {
    const fence = /^:+/.exec(typed)?.[0] ?? ':::';
    if (new RegExp(`\\n[\\s>]*${fence}:*\\s*$`).test(typed)) return;
    // A block that is left open takes the next one in, and its closing line too.
    const above = text.slice(0, start).split('\n');
    const last = above.findLastIndex((line) => line.startsWith(':::'));
    const outer = new RegExp(`^${fence}(\\w+)`).exec(above[last] ?? '')?.[1];
    const when = outer
      ? `not closed before the ${fence}${node.name} on line ${above.length}`
      : 'never closed';
    throw new Problem('unclosed-directive', `this ${fence}${outer ?? node.name} is ${when}`, {
      place: outer ? { file, line: last + 1, column: 1 } : undefined,
      hint: `end it with a line that holds only ${fence}; one that holds another needs more colons than the inner one`,
    });
  }
  if (node.type === 'textDirective' && !typed.endsWith('}') && (text[end] === '{' || !typed.endsWith(']'))) {
    throw new Problem('bad-directive', `this :${node.name} cannot be read`, { hint: QUOTE_HINT });
  }
}

export function checkNearMisses(node: Text, names: readonly string[], { source, report }: Context): void {
  if (!/[:{]/.test(node.value) || !node.position) return;
  const { start, end } = node.position;
  const known = names.join('|');
  const label = String.raw`(?:\[[^\]]*\])?`;
  const slips = [
    String.raw`:{2,}[ \t]*(?:${known})\b`,
    String.raw`:(?:${known})[ \t]+${label}\{\w+=`,
    // The colon is missing, or stands apart.
    String.raw`(?:${known})${label}\{(?:of|dice|to)=`,
  ];
  const slip = new RegExp(String.raw`(?<![\\:\w])(?:${slips.join('|')})`, 'i');
  for (const [offset, line] of source.text.slice(start.offset, end.offset).split('\n').entries()) {
    const startsLine =
      offset > 0 || /^[\s>]*$/.test(source.text.slice((start.offset ?? 0) - start.column + 1, start.offset));
    const found =
      slip.exec(line) ?? (startsLine ? /(?<=^[\s>]*):{3,}|(?<=^[\s>]*)::\s*[a-z]+\s*[[{]/i.exec(line) : null);
    if (!found) continue;
    const place = {
      file: source.file,
      line: start.line + offset,
      column: found.index + (offset === 0 ? start.column : 1),
    };
    const closesNothing = /^[\s>]*:+\s*$/.test(line);
    report.error(
      place,
      'bad-directive',
      closesNothing ? 'this ::: closes nothing' : `"${line.trim().slice(0, 60)}" is nearly a directive`,
      {
        hint: closesNothing
          ? 'remove it, or mend the line that should open it'
          : `start it with a colon, with no space before the name, [ or {, and with :: or ::: on a line of its own; ${QUOTE_HINT}`,
      },
    );
  }
}
