// Takes out of a book's files what is printed where it is embedded.
import type { Nodes, Root } from 'mdast';
import { toString as toText } from 'mdast-util-to-string';
import type { Source } from '../../book/files.js';
import { type Note, withDescendants } from '../../book/outline/note.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import { Report } from '../../diagnostics/report.js';
import { type BookContext, placeOf } from '../../markdown/document.js';
import { embedTarget } from '../../markdown/embeds/embed.js';
import { type Passage, passageIn, replaced, splitTarget } from '../../markdown/embeds/passage.js';
import { parseFile } from '../../markdown/parse/parse-file.js';
import { prints, titleOfNote } from '../../markdown/title.js';

interface Embed {
  node: Nodes;
  from: Source;
  to: Source;
  anchor: string;
  passage: Passage;
  place: Place;
}

/** Only these are printed in place. One in a link or in bold stays a link. */
function embedNodes(nodes: readonly Nodes[]): Nodes[] {
  return nodes.flatMap((node) => {
    if (node.type !== 'paragraph' && node.type !== 'tableCell' && node.type !== 'heading')
      return 'children' in node ? embedNodes(node.children) : [];
    const embeds = node.children.filter((child) => embedTarget(child) !== undefined);
    return node.type === 'heading' && toText(node).trim() !== toText(embeds[0]) ? [] : embeds;
  });
}

/** The embeds in some files and in those that they lead to. */
class Embeds {
  readonly all = new Map<Nodes, Embed>();
  private readonly trees = new Map<string, Root>();

  constructor(
    sources: readonly Source[],
    private readonly parse: (source: Source) => Root,
    { notes }: BookContext,
  ) {
    const files = new Map(sources.map((source) => [source.path, source]));
    for (const from of files.values()) {
      for (const node of from.text.includes('![[') ? embedNodes(this.treeOf(from).children) : []) {
        const [[file, anchor], place] = [splitTarget(embedTarget(node) as string), placeOf(from, node)];
        // A file that cannot be read is reported where it is printed.
        const to = new Report().attempt(place, () => notes.find(file, from.path));
        const passage = to && passageIn(this.treeOf(to), anchor);
        if (!passage) continue;
        this.all.set(node, { node, from, to, anchor, passage, place });
        if (!files.has(to.path)) files.set(to.path, to);
      }
    }
  }

  treeOf({ path, file, text }: Source): Root {
    const tree = this.trees.get(path) ?? this.parse({ path, file, text });
    this.trees.set(path, tree);
    return tree;
  }

  /** Those in other files, by the path that they lead to. */
  byTarget(): Map<string, Embed[]> {
    const groups = new Map<string, Embed[]>();
    for (const embed of this.all.values())
      if (embed.from.path !== embed.to.path && !groups.get(embed.to.path)?.push(embed))
        groups.set(embed.to.path, [embed]);
    return groups;
  }

  /** Some embeds of which each holds the next, and the last holds the first. */
  cycle(): Embed[] | undefined {
    const done = new Set<Embed>();
    const inside = ({ passage }: Embed): Embed[] =>
      embedNodes(passage.nodes).flatMap((node) => this.all.get(node) ?? []);
    const way = new Map<Embed, Embed[]>();
    const open = [[...this.all.values()].reverse()];
    for (let next = open.at(-1); next; next = open.at(-1)) {
      const embed = next.at(-1);
      if (!embed) open.pop();
      else if (done.has(embed)) next.pop();
      else if (way.get(embed) === next) {
        way.delete(embed);
        done.add(embed);
      } else if (way.has(embed)) return [...way.keys()].slice([...way.keys()].indexOf(embed));
      else {
        way.set(embed, next);
        open.push(inside(embed));
      }
    }
    return undefined;
  }
}

const nameOf = ({ to, anchor }: Embed): string => (anchor ? `${to.path}#${anchor}` : to.path);

/** Whether nothing but headings is left of a note once its embedded passages are taken out. */
function isUsedUp(tree: Root, embeds: readonly Embed[]): boolean {
  const gone = new Map(embeds.flatMap(({ passage }) => passage.nodes.map((node) => [node, []])));
  return replaced(tree, gone).children.every(
    (node) => !prints(node) || /^(heading|thematicBreak)$/.test(node.type),
  );
}

/** Files that the author listed keep all their text. */
export function withoutEmbedded(
  notes: Note[],
  isListed: (note: Note) => boolean,
  context: BookContext,
): Note[] {
  const files = withDescendants(notes);
  if (!files.some(({ text }) => text.includes('![['))) return notes;
  const inEdition = new Embeds(files, (source) => context.parse(source).tree, context);
  const cycle = inEdition.cycle();
  if (cycle) {
    const names = [...cycle, ...cycle.slice(0, 1)].map(nameOf);
    const message = `${names[0]} would be printed inside itself: ${names.join(' → ')}`;
    const hint = 'make one of these a link, by taking away its !';
    context.report.error((cycle.at(-1) as Embed).place, 'include-cycle', message, { hint });
    return notes;
  }
  // A note that only another edition embeds is no chapter of this one. Its text must stay out of the cache too.
  const hasEditions =
    context.edition && files.some(({ text }) => /:only\b/i.test(text) && text.includes('![['));
  const { dialect } = context;
  const anywhere = hasEditions
    ? new Embeds(files, (source) => parseFile({ ...source, dialect }).tree, context)
    : inEdition;
  const [used, usedHere] = [anywhere.byTarget(), inEdition.byTarget()];
  const without = (note: Note): Note[] => {
    const children = note.children?.flatMap(without);
    const embeds = isListed(note) ? undefined : used.get(note.path);
    if (!embeds) return [{ ...note, children }];
    if (isUsedUp(anywhere.treeOf(note), embeds))
      return children?.length
        ? [{ ...note, children, path: note.path.replace(/\.\w+$/, '/'), text: '', title: titleOfNote(note) }]
        : [];
    const here = usedHere.get(note.path) ?? [];
    for (const embed of embeds.filter(({ anchor }) => !here.some((one) => one.anchor === anchor)))
      if (passageIn(inEdition.treeOf(note), embed.anchor))
        context.report.warn(
          embed.place,
          'may-reveal',
          `${context.edition?.name} leaves out this embed, but prints ${nameOf(embed)} in its own note`,
          'if that passage is a secret, put it inside :::only there too',
        );
    const moved = here.map(({ anchor, from, passage: { blocks } }) => ({
      anchor,
      label: blocks[0]?.type === 'heading' ? toText(blocks[0]) : titleOfNote(from),
    }));
    return [{ ...note, children, moved }];
  };
  return notes.flatMap(without);
}
