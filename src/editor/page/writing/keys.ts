// A key types what it says. Nothing is indented, continued or closed by itself, so text can be typed as the manual prints it.

import {
  acceptCompletion,
  closeCompletion,
  hasNextSnippetField,
  nextSnippetField,
  selectedCompletion,
} from '@codemirror/autocomplete';
import {
  defaultKeymap,
  historyKeymap,
  indentLess,
  indentMore,
  insertNewline,
  insertTab,
} from '@codemirror/commands';
import { searchKeymap } from '@codemirror/search';
import { type Extension, Prec } from '@codemirror/state';
import { type Command, EditorView, keymap } from '@codemirror/view';
import { MARKDOWN } from '../../../book/paths.js';
import { nestItem, wrapIn } from './insert.js';

/** Enter after a word that is whole already starts a new line, whatever is on offer. */
const closeIfWhole: Command = (view) => {
  const { state } = view;
  const { head } = state.selection.main;
  const label = selectedCompletion(state)?.label;
  if (label && state.sliceDoc(Math.max(0, head - label.length), head) === label) closeCompletion(view);
  return false;
};

/** A completed directive has its closing bracket already. */
const typeOverBracket = EditorView.inputHandler.of((view, from, to, typed) => {
  const { state } = view;
  if (
    !/^[\]}]$/.test(typed) ||
    from !== to ||
    state.sliceDoc(to, to + 1) !== typed ||
    !hasNextSnippetField(state)
  )
    return false;
  view.dispatch({ selection: { anchor: to + 1 }, userEvent: 'select' });
  return true;
});

/** In a completed directive, Enter goes on to what is still to be filled in. */
const newLine: Command = (view) => {
  const { state } = view;
  const line = state.doc.lineAt(state.selection.main.head);
  const isWithin =
    line.text.startsWith(':::') || /^["\]}]/.test(state.sliceDoc(state.selection.main.to, line.to));
  return state.readOnly || (isWithin && nextSnippetField(view)) || insertNewline(view);
};

export function keysFor(path: string): Extension {
  const isMarkdown = MARKDOWN.test(path);
  const tab = isMarkdown
    ? nestItem
    : /\.[ct]sv$/i.test(path)
      ? (view: EditorView) => view.state.readOnly || insertTab(view)
      : indentMore;
  const marks = [
    { key: 'Mod-b', run: wrapIn('**'), preventDefault: true },
    { key: 'Mod-i', run: wrapIn('*'), preventDefault: true },
  ];
  return [
    typeOverBracket,
    Prec.highest(
      keymap.of([
        { key: 'Enter', run: closeIfWhole },
        { key: 'Tab', run: acceptCompletion },
      ]),
    ),
    keymap.of([
      { key: 'Enter', run: newLine, shift: newLine },
      { key: 'Tab', run: tab, shift: indentLess },
      ...(isMarkdown ? marks : []),
      ...defaultKeymap,
      ...historyKeymap,
      ...searchKeymap,
    ]),
  ];
}
