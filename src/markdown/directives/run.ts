import type * as hast from 'hast';
import type { Parents, PhrasingContent, Root, RootContent } from 'mdast';
import type { Source } from '../../book/files.js';
import type { Note } from '../../book/outline/note.js';
import { Problem } from '../../diagnostics/problem.js';
import type { Report } from '../../diagnostics/report.js';
import type { Silence } from '../../diagnostics/silence.js';
import { nearest, suggest } from '../../diagnostics/suggest.js';
import { childElements, eachElement } from '../../html/elements.js';
import { SPACES_HINT } from '../../rules/inputs.js';
import type { Rules } from '../../rules/rules.js';
import { limitWork } from '../../rules/work.js';
import { type BookContext, placeOf } from '../document.js';
import { sectionsOf, withEmbeds } from '../embeds/embed.js';
import { each } from '../entries/each.js';
import { Inserts, moved } from '../inserts.js';
import { isKind, meaningOf } from '../meaning.js';
import { plain } from '../nodes.js';
import type { ParsedFile } from '../parse/parse-file.js';
import type { RollTable } from '../roll-tables/find.js';
import { die, icon } from '../symbols/directives.js';
import { columnBreak, pageBreak } from './breaks.js';
import { chances } from './chances.js';
import { chart } from './chart.js';
import { check } from './check.js';
import { claim } from './claim.js';
import type { Around, Call, Context, Directive, Form } from './directive.js';
import { example } from './example.js';
import { indexEntry } from './index-entry.js';
import { is } from './is.js';
import { list } from './list.js';
import { checkClosed, checkNearMisses } from './near-misses.js';
import { page } from './page.js';
import { handout } from './passages/handout.js';
import { include } from './passages/include.js';
import { only } from './passages/only.js';
import { readAloud } from './read-aloud.js';
import { checkRepeatedOptions } from './repeated-options.js';
import { sidebar } from './sidebar.js';
import { table } from './table.js';
import { value } from './value.js';

export const DIRECTIVES = [
  value,
  is,
  claim,
  table,
  chart,
  list,
  each,
  include,
  handout,
  only,
  check,
  chances,
  example,
  sidebar,
  readAloud,
  page,
  indexEntry,
  icon,
  die,
  pageBreak,
  columnBreak,
];
const NAMES = DIRECTIVES.map(({ name }) => name);

export type DirectiveNode = Extract<RootContent, { type: Form }>;

const isDirective = (node: RootContent): node is DirectiveNode => node.type.endsWith('Directive');

const APART: Around = { before: '', after: '' };

const IN_LINE = /^(emphasis|strong|link|textDirective)$/;

/** A copy of `tree` in which every directive is replaced with what it prints. */
export function runDirectives(
  tree: Root,
  chapter: Note,
  book: BookContext,
  around = APART,
  inserts = new Inserts(chapter),
): Root {
  const { report, words } = book;
  let depth = 1;
  const files = new Map<string, ParsedFile>();
  const contextIn = (source: Source, example?: Context['example']): Context => ({
    source,
    // Read only when needed, since a chapter that never does need not be resolved again when they change.
    get rules() {
      return book.rules as Rules;
    },
    book,
    inserts,
    report,
    words,
    example,
    within: (nodes, inner = example) => transform(nodes, contextIn(source, inner)),
    insert: (name, insert, pick = ({ children }) => children) =>
      inserts.within(name, insert.text, () => {
        const parsed =
          (insert.isFile && files.get(insert.path + insert.text)) ||
          book.parse({ path: insert.path, text: insert.text, file: insert.place.file });
        if (insert.isFile) files.set(insert.path + insert.text, parsed);
        const from = inserts.add({ ...insert, text: parsed.text });
        report.inserts.set(chapter.file, inserts.all);
        const shift = ({ line }: { line: number }): number => line + from - 1;
        for (const found of parsed.diagnostics)
          report.add({
            ...found,
            file: chapter.file,
            line: shift(found),
            endLine: shift({ line: found.endLine }),
          });
        if (insert.isFile)
          inserts.silences.push(...parsed.silences.map((silence) => silenceAt(silence, insert.place.line)));
        const own = { file: chapter.file, path: insert.path, text: parsed.text };
        const before = depth;
        const nodes = transform(
          moved({ ...parsed.tree, children: pick(parsed.tree) }, from).children,
          contextIn(own, example),
        );
        // Only a whole file can open a section.
        if (name !== insert.path) depth = before;
        return nodes.filter(({ type }) => !/^(yaml|toml)$/.test(type));
      }),
    depth: () => depth,
    below(level, blocks) {
      const top = blocks.reduce(
        (least, node) => (node.type === 'heading' ? Math.min(least, node.depth) : least),
        6,
      );
      depth = Math.min(depth, level - 1);
      return blocks.map((node) =>
        node.type === 'heading' ? { ...node, depth: Math.min(6, node.depth - top + level) as 6 } : node,
      );
    },
    noteHeading: (level) => {
      depth = level;
    },
  });
  const context = contextIn(chapter);
  return {
    ...tree,
    children: [...transform(tree.children, context, around), ...sectionsOf(chapter, 2, context)],
  };
}

/** A comment in text that starts on the line `first` of its file. */
const silenceAt = ({ code, within }: Silence, first: number): Silence => ({
  code,
  within: within && { ...within, from: within.from + first - 1, to: within.to + first - 1 },
});

/** Does the work that had to wait for the HTML, and puts each deferred block's content in its place. */
export function finishDirectives(
  parent: hast.Parents,
  rollTables: RollTable[],
  source: Source,
  report: Report,
): void {
  for (const node of childElements(parent)) finishDirectives(node, rollTables, source, report);
  if (!parent.children.some((node) => isKind(node, 'deferred'))) return;
  parent.children = (parent.children as hast.ElementContent[]).flatMap((node) => {
    const meaning = meaningOf(node);
    if (node.type !== 'element' || meaning?.kind !== 'deferred') return node;
    const tables: hast.Element[] = [];
    eachElement(node, (inner) => inner.tagName === 'table' && tables.push(inner));
    report.attempt(placeOf(source, node), () => limitWork('table', () => meaning.finish(tables, rollTables)));
    return node.children;
  });
}

/** The text at the start or end of a node, as context for a number beside it. Other nodes count as a word. */
function edgeOf(node: RootContent | undefined, end: 0 | -1): string | undefined {
  if (!node) return undefined;
  const inner = /^(emphasis|strong|link)$/.test(node.type) && (node as Parents).children.at(end);
  if (inner) return edgeOf(inner, end);
  return node.type === 'text' ? node.value : /^(break|html)$/.test(node.type) ? ' ' : 'x';
}

function aroundIn(nodes: RootContent[], index: number, outer: Around): Around {
  // A lone dash is a sign or a range by what comes before it, so two nodes are looked at.
  const earlier = nodes.slice(Math.max(0, index - 2), index).map((node) => edgeOf(node, -1));
  return {
    before: (index < 2 ? outer.before : '') + earlier.join(''),
    after: edgeOf(nodes[index + 1], 0) ?? outer.after,
  };
}

function transform<Node extends RootContent>(nodes: Node[], context: Context, outer = APART): Node[] {
  return nodes.flatMap((node, index): RootContent[] => {
    if (!('children' in node)) {
      checkNearMisses(node, nodes[index - 1], NAMES, context);
      return [{ ...node }];
    }
    if (node.type === 'link') checkNearMisses(node, undefined, NAMES, context);
    if (node.type === 'heading') context.noteHeading(node.depth);
    const embedded = withEmbeds(node, [nodes[index - 1], nodes[index + 1]], context);
    if (embedded) return embedded;
    const around = IN_LINE.test(node.type) ? aroundIn(nodes, index, outer) : outer;
    if (isDirective(node)) return expand(node, context, around);
    const made = { ...node, children: transform(node.children as RootContent[], context, around) };
    if (node.type === 'element' && node.meaning?.kind === 'entry-name')
      made.data = { ...node.data, hName: `h${Math.min(6, context.depth() + 1)}` };
    return [made as RootContent];
  }) as Node[];
}

function expand(node: DirectiveNode, context: Context, around: Around): RootContent[] {
  const call = { ...callOf(node, context.source), around };
  const directive = DIRECTIVES.find(({ name }) => name === node.name.toLowerCase());
  const typed = context.source.text.slice(node.position?.start.offset, node.position?.end.offset);
  if (!directive && typed.trim() === `::${node.name}` && !nearest(node.name, NAMES)) {
    return [{ type: 'paragraph', children: [plain(typed)], position: node.position }];
  }
  const made = context.report.attempt(call.place, () => {
    checkClosed(node, context.source);
    checkRepeatedOptions(node, typed);
    const usable = checkUse(node, directive, call);
    return usable.options || context.rules ? usable.run(call, context) : undefined;
  });
  // An example that cannot be played has no results to check its text against.
  if (!made)
    return directive === example || directive === only
      ? []
      : [...structuredClone(call.label), ...context.within(call.body)];
  for (const part of made) part.position ??= node.position;
  return made;
}

function callOf(node: DirectiveNode, source: Source): Omit<Call, 'around'> {
  const attributes = Object.fromEntries(
    Object.entries(node.attributes ?? {}).map(([key, text]) => [key, unquoted(text ?? '')]),
  );
  const place = placeOf(source, node);
  if (node.type !== 'containerDirective') return { attributes, place, label: node.children, body: [] };
  const [first, ...rest] = node.children;
  if (first?.type === 'paragraph' && first.data?.directiveLabel)
    return { attributes, place, label: first.children, body: rest };
  return { attributes, place, label: [] as PhrasingContent[], body: node.children };
}

/** Word processors curl the quotes around a value. */
const unquoted = (text: string): string => text.replace(/^[“”‘’](.*)[“”‘’]$/, '$1');

function checkUse(node: DirectiveNode, directive: Directive | undefined, call: Call): Directive {
  if (!directive) {
    const hint = `${suggest(node.name, NAMES)}${node.type === 'textDirective' ? ' If this is plain text, write \\: for the colon' : ''}`;
    throw new Problem('unknown-directive', `there is no directive "${node.name}"`, { hint });
  }
  if (!directive.forms.includes(node.type)) {
    const alone = directive.forms.includes('textDirective') ? '' : ', on a line of its own';
    throw new Problem('bad-directive', `${node.name} has the wrong number of colons`, {
      hint: `write ${directive.usage}${alone}`,
    });
  }
  const stray =
    directive.options && Object.keys(call.attributes).find((key) => !directive.options?.includes(key));
  if (stray) {
    throw new Problem('bad-option', `${node.name} has no option "${stray}"`, {
      hint: call.attributes[stray] === '' ? SPACES_HINT : suggest(stray, directive.options ?? []),
    });
  }
  return directive;
}
