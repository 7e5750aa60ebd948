// Reports mistyped directives. Markdown reads them as plain text, which would leave a number unchecked.
import type { RootContent } from 'mdast';
import type { Source } from '../../book/files.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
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
    // An unclosed block swallows the next block, including its closing line.
    const above = text.slice(0, start).split('\n');
    const last = above.findLastIndex((line) => line.startsWith(':::'));
    const outer = new RegExp(`^${fence}(\\w+)`).exec(above[last] ?? '')?.[1];
    const when = outer
      ? `not closed before the ${fence}${node.name} on line ${above.length}`
      : 'never closed';
    throw new Problem('unclosed-directive', `this ${fence}${outer ?? node.name} is ${when}`, {
      place: outer
        ? { file, line: (node.position?.start.line ?? 1) - (above.length - last - 1), column: 1 }
        : undefined,
      hint: `end it with a line that holds only ${fence}; one that holds another needs more colons than the inner one`,
    });
  }
  if (node.type === 'textDirective' && !typed.endsWith('}') && (text[end] === '{' || !typed.endsWith(']'))) {
    throw new Problem('bad-directive', `this :${node.name} cannot be read`, { hint: QUOTE_HINT });
  }
}

/** The options of a directive, wherever they stand, or its name and a bracket. */
const LEFT_OVER =
  /[{｛][^{}\n]{0,200}?(?<![\w-])(?:of|dice|edition)\s*=|(?<![\w:]):(?:(?:is|value|claim)[([]|(?:icon|die|only)\[)/i;
/** An author shows a directive by putting a backslash before its colon or its brace. */
const SHOWN = /\\:[^{}\n]*$|\\$/;
const NOT_PROSE = /<!--[\s\S]*?(?:-->|$)|<(code|pre|kbd|script|style|textarea)\b[\s\S]*?(?:<\/\1\s*>|$)/gi;

const nearlyHint = `write :name[words]{options}, with one colon, no space between the parts, and :: or ::: on a line of its own; ${QUOTE_HINT}`;

function leftOverIn(line: string, lead = ''): number | undefined {
  const found = [...line.matchAll(new RegExp(LEFT_OVER, 'gi'))];
  return found.find(({ index }) => !SHOWN.test(lead + line.slice(Math.max(0, index - 300), index)))?.index;
}

function nearly(line: string, column: number, place: Place, hint: string, report: Report): void {
  const from = line.length > 60 ? Math.max(0, column - 20) : 0;
  report.error(place, 'bad-directive', `"${line.slice(from).trim().slice(0, 60)}" is nearly a directive`, {
    hint,
  });
}

/** Reports fragments of a directive that remain in text or HTML, and would be printed as typed. */
export function checkLeftOver(
  text: string,
  placeAt: (line: number) => Place,
  hint: string,
  report: Report,
): void {
  if (!LEFT_OVER.test(text)) return;
  const prose = text.replace(NOT_PROSE, (hidden) => hidden.replace(/[^\n]/g, ' '));
  for (const [offset, line] of prose.split('\n').entries()) {
    const column = leftOverIn(line);
    if (column !== undefined) nearly(line, column, placeAt(offset), hint, report);
  }
}

/** A picture's title is its caption, where directives do work. */
function withoutTitle(picture: string): string {
  const address = Math.max(0, picture.indexOf(']('));
  return picture.slice(0, address) + picture.slice(address).split(/\s["'“]/, 1)[0];
}

export function checkNearMisses(
  node: RootContent,
  previous: RootContent | undefined,
  names: readonly string[],
  { source: { text, file }, report }: Context,
): void {
  if (!node.position) return;
  const { start, end } = node.position;
  const placeAt = (offset: number, column = 0): Place => ({
    file,
    line: start.line + offset,
    column: column + (offset === 0 ? start.column : 1),
  });
  if (node.type === 'html' || node.type === 'image') {
    const hint = "a directive does not work inside a tag, a drawing or a picture's description";
    const typed = text.slice(start.offset, end.offset);
    checkLeftOver(node.type === 'image' ? withoutTitle(typed) : typed, placeAt, hint, report);
  }
  // These would print a secret as it is typed.
  const hidden =
    node.type === 'link'
      ? node.title
      : node.type === 'code' && !/^\s*(```|~~~)/.test(text.slice(start.offset)) && node.value;
  if (hidden && /:only\b.*edition/i.test(hidden))
    checkLeftOver(
      hidden,
      placeAt,
      "only does not work in a link's title, or indented by four spaces",
      report,
    );
  if (node.type !== 'text' || !/[:{｛]/.test(node.value)) return;
  // Skips code in HTML tags, and options whose separation from their directive is already reported.
  const isShown = previous?.type === 'html' && /^<(code|kbd|pre)\b/i.test(previous.value);
  const isReported =
    previous?.type === 'textDirective' && Object.keys(previous.attributes ?? {}).length === 0;
  const known = names.join('|');
  const label = String.raw`(?:\[[^\]]*\])?`;
  const typos = [
    String.raw`:{2,}[ \t]*(?:${known})\b`,
    String.raw`:(?:${known})[ \t]+${label}\{\w+=`,
    // The colon is missing, or stands apart.
    String.raw`(?:${known})${label}\{(?:of|dice|to)=`,
  ];
  const typo = new RegExp(String.raw`(?<![\\:\w])(?:${typos.join('|')})`, 'i');
  for (const [offset, line] of text.slice(start.offset, end.offset).split('\n').entries()) {
    const lead = offset > 0 ? '' : text.slice((start.offset ?? 0) - start.column + 1, start.offset);
    const opening = /^[\s>]*$/.test(lead)
      ? /(?<=^[\s>]*):{3,}|(?<=^[\s>]*)::\s*[a-z]+\s*[[{]/i.exec(line)
      : null;
    const isExcused = isShown || (isReported && offset === 0 && /^\s*\{/.test(line));
    const column =
      (typo.exec(line) ?? opening)?.index ?? (isExcused ? undefined : leftOverIn(line, lead.slice(-300)));
    if (column === undefined) continue;
    if (!/^[\s>]*:+\s*$/.test(line)) nearly(line, column, placeAt(offset, column), nearlyHint, report);
    else {
      report.error(placeAt(offset, column), 'bad-directive', 'this ::: has no block to close', {
        hint: 'remove it, or fix the line that should open it',
      });
    }
  }
}
