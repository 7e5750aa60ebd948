// Menus, questions and notices.
import { messageOf } from '../../diagnostics/problem.js';
import { button, el, iconButton } from '../../preview/page/dom.js';

const NOTICE_MS = 10_000;

/** A choice, or a heading over the next few. */
export type MenuItem = [label: string, act: () => unknown] | string;

const notice = el('div', { id: 'notice', role: 'alert', hidden: true });
document.body.append(notice);
let timer: ReturnType<typeof setTimeout> | undefined;

export function tell(words: string, action?: [label: string, act: () => unknown], staysMs = NOTICE_MS): void {
  const close = (): void => {
    notice.hidden = true;
  };
  const act = (): void => {
    close();
    void attempt(() => action?.[1]());
  };
  notice.replaceChildren(
    el('span', {}, words),
    ...(action ? [button(action[0], act)] : []),
    iconButton('close', 'Close', close),
  );
  Object.assign(notice, { hidden: false, className: '' });
  clearTimeout(timer);
  timer = setTimeout(close, staysMs);
}

const sentence = (error: unknown): string =>
  `${messageOf(error).replace(/^[a-z]+ /, (word) => word[0]?.toUpperCase() + word.slice(1))}.`.replace(
    /([.?])\.$/,
    '$1',
  );

/** Whatever goes wrong is told to the user. */
export async function attempt(work: () => unknown): Promise<void> {
  if (notice.classList.contains('error')) notice.hidden = true;
  try {
    await work();
  } catch (error) {
    tell(sentence(error), undefined, 6 * NOTICE_MS);
    notice.className = 'error';
  }
}

export function openMenu(opener: HTMLElement, items: readonly MenuItem[]): void {
  const choose = (act: () => unknown) => (): void => {
    menu.hidePopover();
    void attempt(act);
  };
  const rows = items.map((item) =>
    typeof item === 'string'
      ? el('div', { className: 'menu-heading' }, item)
      : button(item[0], choose(item[1]), { role: 'menuitem' }),
  );
  const menu = el('div', { className: 'menu', popover: 'auto', role: 'menu' }, ...rows);
  const choices = rows.filter((row) => row.role);
  menu.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    choices
      .at((choices.indexOf(document.activeElement as HTMLButtonElement) + step) % choices.length)
      ?.focus();
  };
  menu.addEventListener('toggle', ({ newState }) => newState === 'closed' && menu.remove());
  document.body.append(menu);
  menu.showPopover();
  const { left, bottom } = opener.getBoundingClientRect();
  menu.style.left = `${Math.max(0, Math.min(left, innerWidth - menu.offsetWidth - 8))}px`;
  menu.style.top = `${Math.max(0, Math.min(bottom + 2, innerHeight - menu.offsetHeight - 8))}px`;
  choices[0]?.focus();
}

function openDialog(title: string, ...content: HTMLElement[]): HTMLDialogElement {
  const dialog = el(
    'dialog',
    { ariaLabel: title, onclose: () => dialog.remove() },
    el('h2', {}, title),
    ...content,
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A form that stays, with the reason, until `submit` has worked. */
export function formFor(submit: () => Promise<unknown>, ...content: HTMLElement[]): HTMLFormElement {
  const fault = el('p', { className: 'fault', role: 'alert' });
  const form = el('form', {}, ...content.slice(0, -1), fault, ...content.slice(-1));
  let isBusy = false;
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (isBusy) return;
    isBusy = true;
    fault.textContent = await submit().then(() => '', sentence);
    isBusy = false;
  };
  return form;
}

/** Asks for one line of text. Once the question has gone, `then` gets what `act` gave, and what was typed meanwhile. */
export function ask<T>(
  { title, label, value = '', verb }: { title: string; label: string; value?: string; verb: string },
  act: (typed: string) => Promise<T>,
  then: (result: T, typedSince: string) => unknown,
): void {
  const input = el('input', { value, required: true, autocomplete: 'off', spellcheck: false });
  const submit = async (): Promise<void> => {
    const answer = input.value;
    input.setSelectionRange(answer.length, answer.length);
    const result = await act(answer);
    dialog.close();
    await attempt(() => then(result, input.value.slice(answer.length)));
  };
  const buttons = el(
    'div',
    { className: 'buttons' },
    button('Cancel', () => dialog.close()),
    el('button', { className: 'primary' }, verb),
  );
  const dialog = openDialog(title, formFor(submit, el('label', {}, label, input), buttons));
  input.setSelectionRange(value.lastIndexOf('/') + 1, value.replace(/\.\w+$/, '').length);
}
