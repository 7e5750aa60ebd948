// Runs in the reader's browser: follows what the server is showing.
import type { PreviewState } from '../view.js';
import { showSheets } from './sheets.js';

const part = <Part extends HTMLElement>(id: string): Part => document.getElementById(id) as Part;
const [chooser, problems] = [part<HTMLSelectElement>('views'), part<HTMLDetailsElement>('problems')];

let state: PreviewState | undefined;

function show(): void {
  if (!state) return;
  const { title, views, busy } = state;
  const view = views.find(({ name }) => `#${encodeURIComponent(name)}` === location.hash) ?? views[0];
  document.title = `${title} · Rulepress`;
  const options = views.map(({ name, title }) => new Option(title, name));
  // Replacing unchanged options would close the list while the reader is using it.
  if (options.map((option) => option.outerHTML).join('') !== chooser.innerHTML)
    chooser.replaceChildren(...options);
  chooser.value = view?.name ?? '';
  part('status').textContent = busy ? 'Printing…' : 'Up to date';
  showProblems(state.problems);
  if (view) showSheets(part('sheets'), view);
}

function showProblems({ failed, summary, text }: PreviewState['problems']): void {
  if (failed !== problems.classList.contains('failed')) problems.open = failed;
  problems.classList.toggle('failed', failed);
  problems.hidden = text === '';
  part('summary').textContent = failed ? `${summary}: these are the last good pages` : summary;
  part('messages').textContent = text;
}

chooser.addEventListener('change', () => {
  location.hash = encodeURIComponent(chooser.value);
});
addEventListener('hashchange', show);

const events = new EventSource('/events');
events.addEventListener('message', ({ data }) => {
  state = JSON.parse(data);
  show();
});
events.addEventListener('error', () => {
  part('status').textContent = 'Rulepress has stopped';
});
