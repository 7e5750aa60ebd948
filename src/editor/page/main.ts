// The page of `rulepress edit`.
import { follow } from '../../preview/page/connection.js';
import { el } from '../../preview/page/dom.js';
import type { EditorState } from '../protocol.js';
import { startPage } from './start-page.js';
import { Workspace } from './workspace.js';

const holder = el('div', { className: 'row' });
document.body.prepend(holder);
let workspace: Workspace | undefined;

function show(state: EditorState): void {
  if (!workspace && state.starter) {
    if (!document.getElementById('start')) holder.replaceChildren(startPage(state.folder, state.starter));
    return;
  }
  workspace ??= new Workspace(state);
  if (!workspace.element.isConnected) holder.replaceChildren(workspace.element);
  void workspace.show(state);
}

function lose(why: string): void {
  if (workspace) workspace.lose(why);
  else holder.replaceChildren(el('main', { id: 'lost', role: 'alert' }, `${why}.`));
}

follow(show, lose, ({ folder }) => folder);
