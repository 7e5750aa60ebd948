import { EditorSelection, type EditorState, type Text } from '@codemirror/state';
import type { Command, EditorView } from '@codemirror/view';

const frontMatterEnd = (doc: Text): number =>
  /^---\n[\s\S]*?\n---$/m.exec(doc.line(1).text === '---' ? doc.toString() : '')?.[0].length ?? -1;

/** Puts a block after the paragraph that `at` is in, with empty lines around it. What `toTypeOver` marks is then selected. */
export function insertBlock(view: EditorView, block: string, at = view.state.selection.main.head): void {
  const { doc } = view.state;
  const isEmpty = (number: number): boolean =>
    number < 1 || number > doc.lines || doc.line(number).text.trim() === '';
  const endsAt = (number: number): boolean =>
    isEmpty(number + 1) ||
    doc.line(number).to === frontMatterEnd(doc) ||
    /^(:::|#)/.test(doc.line(number + 1).text) ||
    /^(#|:+\s*$)/.test(doc.line(number).text);
  let line = doc.lineAt(Math.max(at, frontMatterEnd(doc)));
  while (!isEmpty(line.number) && !endsAt(line.number)) line = doc.line(line.number + 1);
  const lead = isEmpty(line.number) ? (isEmpty(line.number - 1) ? '' : '\n') : '\n\n';
  const tail = line.number === doc.lines || !isEmpty(line.number + 1) ? '\n' : '';
  replace(view, { from: line.to, to: line.to }, lead + block + tail);
}

/** It is one step to undo. */
function replace(view: EditorView, { from, to }: { from: number; to: number }, text: string): void {
  const [head = '', chosen = '', rest = ''] = text.split('\0');
  const anchor = from + head.length;
  view.dispatch({
    changes: { from, to, insert: head + chosen + rest },
    selection: { anchor, head: anchor + chosen.length },
    scrollIntoView: true,
    userEvent: 'input',
  });
  view.focus();
}

/** Marks the words of a block that the author should type over. */
export const toTypeOver = (words: string): string => `\0${words}\0`;

/** The end of the box that a point is in, if it is in one. A new box's fence would otherwise close it. */
function outsideBoxes(doc: Text, at: number): number {
  let depth = 0;
  for (let number = 1; number <= doc.lines; number++) {
    const { text, to } = doc.line(number);
    if (/^:{3,}/.test(text)) depth = Math.max(0, depth + (/^:+\s*$/.test(text) ? -1 : 1));
    if (to >= at && depth === 0) return to;
  }
  return at;
}

/** The whole paragraphs, lists and tables that a selection touches, unless they cross the edge of a box. */
function blocksSelected({ doc, selection: { main } }: EditorState): { from: number; to: number } | undefined {
  let [first, last] = [doc.lineAt(main.from), doc.lineAt(Math.max(main.from, main.to - 1))];
  while (first.number > 1 && first.text !== '' && doc.line(first.number - 1).text.trim() !== '')
    first = doc.line(first.number - 1);
  while (last.number < doc.lines && last.text !== '' && doc.line(last.number + 1).text.trim() !== '')
    last = doc.line(last.number + 1);
  const isWhole = [first.from - 1, last.to].every((edge) => edge < 0 || outsideBoxes(doc, edge) === edge);
  return !main.empty && isWhole && first.from > frontMatterEnd(doc)
    ? { from: first.from, to: last.to }
    : undefined;
}

/** Puts the selected paragraphs in a box, or else inserts one with some words in it. */
export function insertBox(view: EditorView, opening: string, words: string): void {
  const { doc, selection } = view.state;
  const chosen = blocksSelected(view.state);
  const body = chosen
    ? doc.sliceString(chosen.from, chosen.to)
    : opening.includes('\0')
      ? words
      : toTypeOver(words);
  // A box that holds another needs a longer fence.
  const fence = ':'.repeat(Math.max(2, ...(body.match(/^:{3,}/gm) ?? []).map(({ length }) => length)) + 1);
  const box = `${fence}${opening}\n${body}\n${fence}`;
  if (chosen) replace(view, chosen, box);
  else insertBlock(view, box, outsideBoxes(doc, selection.main.head));
}

/** Puts marks around the selection, or takes them away. */
export const wrapIn =
  (mark: string): Command =>
  (view) => {
    if (view.state.readOnly) return false;
    const { length } = mark;
    const change = view.state.changeByRange(({ from, to }) => {
      const stars = Math.min(
        ...[
          view.state.sliceDoc(Math.max(0, from - 3), from).match(/\**$/),
          view.state.sliceDoc(to, to + 3).match(/^\**/),
        ].map((run) => run?.[0].length ?? 0),
      );
      return stars === length || stars === 3
        ? {
            changes: [
              { from: from - length, to: from },
              { from: to, to: to + length },
            ],
            range: EditorSelection.range(from - length, to - length),
          }
        : {
            changes: [
              { from, insert: mark },
              { from: to, insert: mark },
            ],
            range: EditorSelection.range(from + length, to + length),
          };
    });
    view.dispatch(change, { userEvent: 'input' });
    return true;
  };

const LIST_ITEM = /^( *)(?:[-*+]|\d+[.)]) +/;

/** Puts a line of a list under the item above it. Any other line stays, since an indented paragraph would print as code. */
export const nestItem: Command = (view) => {
  const { doc, selection, readOnly } = view.state;
  const { from, number, text } = doc.lineAt(selection.main.head);
  const indent = text.search(/[^ ]|$/);
  if (readOnly || !(LIST_ITEM.test(text) || indent === text.length)) return true;
  for (let above = number - 1; above > 0 && doc.line(above).text !== ''; above--) {
    const [mark, own] = LIST_ITEM.exec(doc.line(above).text) ?? [];
    if (mark === undefined || (own?.length ?? 0) > indent) continue;
    // A list within another must start at 1.
    const [digits = ''] = (above === number - 1 && /^\d+/.exec(text.slice(indent))) || [];
    const changes = view.state.changes({
      from,
      to: from + indent + digits.length,
      insert: ' '.repeat(mark.length) + (digits && '1'),
    });
    view.dispatch({ changes, selection: selection.map(changes, 1), userEvent: 'input' });
    break;
  }
  return true;
};
