import type { Nodes, Parent, PhrasingContent } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';
import type { Lines } from '../../../../diagnostics/lines.js';
import { capitalize } from '../../../../locale/casing.js';
import { plain } from '../../../nodes.js';
import { type Dialect, eachParent } from '../../dialect.js';
import { isSign, joinLines, linesOf, splitTexts, typedAs, withoutLead } from '../../text/split.js';
import { isTagOrGap } from '../tags.js';

const KEY = String.raw`\p{L}(?:[\p{L}\p{N} _/'’-]{0,38}[\p{L}\p{N}?])?`;
const OPENS_LINE = new RegExp(String.raw`^(${KEY})::(?=\s|$)`, 'u');
const OPENS_BRACKET = new RegExp(`^([[(])(${KEY}):: ?$`, 'u');
const PIECES = new RegExp(String.raw`[[(]${KEY}::(?!:) ?|^:: *|[[\]()]`, 'gu');

const labelOf = (key: string): PhrasingContent => ({
  type: 'strong',
  children: [plain(`${key.replaceAll('_', ' ')}:`)],
});

/** `Key:: value`, whose key may be in bold. */
function lineField(nodes: PhrasingContent[], lines: Lines): PhrasingContent[] | undefined {
  const [first, ...rest] = nodes;
  if (first?.type === 'strong' || first?.type === 'emphasis') {
    const value = withoutLead(rest, /^::(?!:)/, lines);
    if (value) return [{ ...first, children: [...first.children, plain(':')] }, ...value];
    return (OPENS_LINE.test(textOf(first)) && lineField([...first.children, ...rest], lines)) || undefined;
  }
  const key =
    first?.type === 'text' && !typedAs(first, lines).includes('\\:') && OPENS_LINE.exec(first.value)?.[1];
  return key ? [labelOf(capitalize(key)), ...(withoutLead(nodes, OPENS_LINE, lines) ?? [])] : undefined;
}

/** `[key:: value]`, and `(key:: value)`, whose key Dataview hides. */
function bracketFields(nodes: PhrasingContent[], lines: Lines): PhrasingContent[] {
  const kept: PhrasingContent[][] = [];
  const open: { index: number; end: string; key?: string }[] = [];
  for (const node of splitTexts(nodes, PIECES, lines)) {
    const last = open.at(-1);
    const [before] = kept.at(-1) ?? [];
    if (last?.index === kept.length - 2 && before?.type === 'strong' && /^:: *$/.test(textOf(node))) {
      last.key = textOf(kept.pop());
      continue;
    }
    if (last && isSign(node, last.end, lines)) {
      open.pop();
      if (
        /^tags?$/i.test(last.key ?? '') &&
        kept
          .slice(last.index + 1)
          .flat()
          .every(isTagOrGap)
      ) {
        kept.length = last.index;
        continue;
      }
      if (last.key !== undefined) {
        kept[last.index] = last.end === ']' ? [labelOf(last.key), plain(' ')] : [];
        continue;
      }
    } else if (node.type === 'text' && isSign(node, node.value, lines)) {
      const [, sign = node.value, key] = OPENS_BRACKET.exec(node.value) ?? [];
      // With no space, (std::vector) is likelier to be a name.
      const isField = sign === '[' || node.value.endsWith(' ');
      if (/^[[(]$/.test(sign))
        open.push({ index: kept.length, end: sign === '[' ? ']' : ')', key: isField ? key : undefined });
    }
    kept.push([node]);
  }
  return kept.flat();
}

/** Dataview's inline fields, as a label in bold and its value. */
export const inlineFields: Dialect = {
  cue: /[\p{L}\p{N}*_?]::/u,
  apply: (tree, { lines }) =>
    eachParent(tree, (parent: Parent & Nodes) => {
      if (parent.type !== 'paragraph' && parent.type !== 'tableCell' && parent.type !== 'heading') return;
      if (!textOf(parent).includes('::')) return;
      const all = linesOf(parent.children, lines);
      const fields = all.map(({ nodes }) => lineField(nodes, lines));
      const set = all.map((line, index) => ({
        ...line,
        nodes: bracketFields(fields[index] ?? line.nodes, lines),
      }));
      const isChanged = set.some(({ nodes }, index) => textOf(nodes) !== textOf(all[index]?.nodes));
      if (isChanged) parent.children = joinLines(set, (_, index) => fields[index] !== undefined);
    }),
};
