import type { Element, Root } from 'hast';
import type { Point } from 'unist';

const PHRASES = ['strong', 'em', 'b', 'i', 'sup', 'sub', 'br'];
const MAY_HOLD = new Map<string, string[]>([
  ['', ['table', 'hr', 'br']],
  ['table', ['caption', 'thead', 'tbody', 'tfoot']],
  ...['thead', 'tbody', 'tfoot'].map((tag): [string, string[]] => [tag, ['tr']]),
  ['tr', ['td', 'th']],
  ...['caption', 'td', 'th', ...PHRASES].map((tag): [string, string[]] => [tag, PHRASES]),
]);
const MAX_OPEN = 8;
const TOKEN = /<(\/?)([a-z]+)(?: (col|row)span="([1-9]\d?)")?>|[^<&\0]+/y;

/** Parses a `<br>`, an `<hr>` or a table with every tag in place, and gives nothing for other HTML. */
export function plainHtml(html: string, start: Point): Element | undefined {
  const root: Root = { type: 'root', children: [] };
  const open: Element[] = [];
  let [line, lineStart] = [start.line, 1 - start.column];
  const pointAt = (index: number): Point => ({
    line,
    column: index - lineStart + 1,
    offset: (start.offset ?? 0) + index,
  });
  for (let index = 0; index < html.length; index = TOKEN.lastIndex) {
    TOKEN.lastIndex = index;
    const token = TOKEN.exec(html);
    if (!token) return undefined;
    const { 0: value, 1: slash, 2: tagName, 3: axis, 4: span } = token;
    const parent = open.at(-1);
    const allowed = MAY_HOLD.get(parent?.tagName ?? '');
    if (tagName === undefined) {
      if (!parent || (allowed !== PHRASES && /[^ \n]/.test(value))) return undefined;
      const from = allowed === PHRASES ? pointAt(index) : undefined;
      for (let end = value.indexOf('\n'); end >= 0; end = value.indexOf('\n', end + 1)) {
        line++;
        lineStart = index + end + 1;
      }
      const position = from && { start: from, end: pointAt(TOKEN.lastIndex) };
      parent.children.push({ type: 'text', value, position });
    } else if (slash) {
      if (!parent?.position || parent.tagName !== tagName) return undefined;
      parent.position.end = pointAt(TOKEN.lastIndex);
      open.pop();
    } else {
      if (!allowed?.includes(tagName) || open.length > MAX_OPEN) return undefined;
      const from = pointAt(index);
      const isVoid = tagName === 'br' || tagName === 'hr';
      const element: Element = {
        type: 'element',
        tagName,
        properties: axis ? { [`${axis}Span`]: Number(span) } : {},
        children: [],
        position: { start: from, end: isVoid ? pointAt(TOKEN.lastIndex) : from },
      };
      (parent ?? root).children.push(element);
      if (!isVoid) open.push(element);
    }
  }
  return open.length === 0 && root.children.length === 1 ? (root.children[0] as Element) : undefined;
}
