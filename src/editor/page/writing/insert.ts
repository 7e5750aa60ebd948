import { EditorSelection, type Text } from '@codemirror/state';
import type { Command, EditorView } from '@codemirror/view';

/** Puts a block after the paragraph that `at` is in, with empty lines around it. What `toTypeOver` marks is then selected. */
export function insertBlock(view: EditorView, block: string, at = view.state.selection.main.head): void {
  const { doc } = view.state;
  const isEmpty = (number: number): boolean =>
    number < 1 || number > doc.lines || doc.line(number).text.trim() === '';
  const endsAt = (number: number): boolean =>
    isEmpty(number + 1) ||
    /^(:::|#)/.test(doc.line(number + 1).text) ||
    /^(#|:+\s*$)/.test(doc.line(number).text);
  let line = doc.lineAt(at);
  while (!isEmpty(line.number) && !endsAt(line.number)) line = doc.line(line.number + 1);
  const lead = isEmpty(line.number) ? (isEmpty(line.number - 1) ? '' : '\n') : '\n\n';
  const tail = line.number === doc.lines || !isEmpty(line.number + 1) ? '\n' : '';
  const [head = '', chosen = '', rest = ''] = block.split('\0');
  const anchor = line.to + lead.length + head.length;
  view.dispatch({
    changes: { from: line.to, insert: lead + head + chosen + rest + tail },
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

/** Puts the selected lines in a box, or else inserts one with some words in it. */
export function insertBox(view: EditorView, opening: string, words: string): void {
  const { doc, selection } = view.state;
  const [from, to] = [
    doc.lineAt(selection.main.from).from,
    doc.lineAt(Math.max(selection.main.from, selection.main.to - 1)).to,
  ];
  const own = selection.main.empty ? undefined : doc.sliceString(from, to);
  if (own !== undefined) view.dispatch({ changes: { from, to }, userEvent: 'input' });
  const body = own ?? (opening.includes('\0') ? words : toTypeOver(words));
  // A box that holds another needs a longer fence.
  const fence = ':'.repeat(Math.max(2, ...(body.match(/^:{3,}/gm) ?? []).map(({ length }) => length)) + 1);
  insertBlock(
    view,
    `${fence}${opening}\n${body}\n${fence}`,
    own === undefined ? outsideBoxes(doc, selection.main.head) : undefined,
  );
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
