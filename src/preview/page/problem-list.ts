import type { Place } from '../../diagnostics/diagnostic.js';
import type { Finding, Problems } from '../view.js';
import { button, el } from './dom.js';

/** What can be done about a problem where there is an editor. */
export interface ProblemActions {
  open(place: Place): void;
  fix(finding: Finding): void;
}

function placeLink(place: Place, actions?: ProblemActions): HTMLElement {
  const label = `${place.file || 'the folder'}:${place.line}:${place.column}`;
  const isOwn = place.file !== '' && !place.file.startsWith('../');
  return actions && isOwn
    ? button(label, () => actions.open(place), { className: 'link' })
    : el('span', { className: 'where' }, label);
}

function itemOf(finding: Finding, actions?: ProblemActions): HTMLElement {
  const { severity, code, message, hint, related = [], editions, fix } = finding;
  return el(
    'li',
    { className: severity },
    placeLink(finding, actions),
    el(
      'span',
      { className: 'code' },
      ` ${severity} ${code}${editions ? ` (in ${editions.join(', ')})` : ''}`,
    ),
    el(
      'p',
      {},
      `${message} `,
      actions &&
        fix &&
        button(`Change to “${fix.corrected}”`, () => actions.fix(finding), { className: 'fix' }),
    ),
    ...related.map((other) => el('p', { className: 'hint' }, placeLink(other, actions), ` ${other.message}`)),
    hint && el('p', { className: 'hint' }, `Hint: ${hint}`),
  );
}

export const problemList = ({ findings, more, text }: Problems, actions?: ProblemActions): HTMLElement =>
  el(
    'ul',
    { className: 'problem-list' },
    ...findings.map((finding) => itemOf(finding, actions)),
    findings.length === 0 && text !== '' && el('li', { className: 'error' }, el('p', {}, text)),
    more > 0 && el('li', {}, `And ${more} more.`),
  );

/** The problems of the book, under its pages. It opens by itself when they keep the pages from following. */
export class ProblemPanel {
  private readonly summary = el('summary', { id: 'summary' });
  private readonly messages = el('div', { id: 'messages', tabIndex: 0 });
  readonly element = el('details', { id: 'problems', hidden: true }, this.summary, this.messages);
  private shown = '';

  constructor(private readonly actions?: ProblemActions) {}

  show(problems: Problems, hasPages: boolean, busy: boolean): void {
    const { failed, summary, text } = problems;
    const { element } = this;
    const hadFailed = element.classList.contains('failed');
    // Warnings that only printing finds would otherwise go and come back with each edit.
    if (busy && !failed && !hadFailed) return;
    if (failed !== hadFailed) element.open = failed;
    element.classList.toggle('failed', failed);
    element.hidden = text === '';
    this.summary.textContent = failed && hasPages ? `${summary}: these are the last good pages` : summary;
    if (text !== this.shown) this.messages.replaceChildren(problemList(problems, this.actions));
    this.shown = text;
  }
}
