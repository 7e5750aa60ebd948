import type { Parent, RootContent } from 'mdast';
import { offsetOf } from '../../../diagnostics/lines.js';
import { MAX_DEPTH, tooDeep } from '../../../html/limits.js';
import { at, type Dialect, eachParent, isMarker } from '../dialect.js';
import { calloutOf } from '../obsidian/callouts.js';
import { contentOf, type Excerpt, excerptAt, excerptFrom } from '../text/offsets.js';
import { wordsFor } from '../text/properties.js';
import { readerFor } from '../text/read.js';

const columnOf = (node: RootContent): number => node.position?.start.column ?? 1;

/** MkDocs' `!!! note "Title"` and its tabs. Their text is indented, which Markdown takes for code. */
export const mkDocs: Dialect = {
  cue: /(?:!!!|\?\?\?\+?|===) +["\w]/,
  apply(tree, context) {
    const { lines } = context;
    const read = readerFor(tree, context);
    const titleIn = (line: Excerpt): RootContent[] | undefined => {
      const [start, end] = [line.text.indexOf('"') + 1, line.text.lastIndexOf('"')];
      return start > 0 ? (start < end ? wordsFor(excerptFrom(line, start, end), read) : []) : undefined;
    };
    const convert = (nodes: RootContent[], depth: number): RootContent[] => {
      const kept: RootContent[] = [];
      for (let index = 0; index < nodes.length; index++) {
        const node = nodes[index] as RootContent;
        if (!isMarker(node, 'mkDocs')) {
          kept.push(node);
          continue;
        }
        if (depth > MAX_DEPTH) throw tooDeep('boxes', node.position?.start);
        const next = nodes[index + 1];
        const start = index + 1;
        const isCode =
          next?.type === 'code' && /\s/.test(lines.text.charAt(next.position?.start.offset ?? 0));
        // Within another box, indented text is not code, and is told by its column.
        if (isCode) index++;
        else
          while (index + 1 < nodes.length && columnOf(nodes[index + 1] as RootContent) > columnOf(node))
            index++;
        const body = isCode ? read(contentOf(next, lines)) : nodes.slice(start, index + 1);
        const title = titleIn(
          excerptAt(node.value, lines, offsetOf(node), offsetOf(node) + node.value.length),
        );
        kept.push(
          at(node, calloutOf(/^\S+ +(\w+)/.exec(node.value)?.[1] ?? 'tab', title, convert(body, depth + 1))),
        );
      }
      return kept;
    };
    eachParent(tree, (parent: Parent) => {
      parent.children = convert(parent.children, 0);
    });
  },
};
