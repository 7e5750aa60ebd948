// In a book with several sheets, such as playbooks, a character names those that it uses.
import type { Draft } from '../../rules/characters/draft.js';
import { namesSheet, PLAYBOOK_KEY } from '../../rules/characters/playbooks.js';
import { inputFor } from '../../rules/characters/review.js';
import { find, findAll } from '../page.js';
import type { Game, Sheet } from './game.js';

/** Where the rules have a field such as `playbook`, it takes the last of the sheets that it offers. */
export function withSheets(draft: Draft, sheets: readonly Sheet[]): Draft {
  const keys = Object.keys({ ...draft.typed, ...draft.creation.fields }).filter((key) =>
    PLAYBOOK_KEY.test(key),
  );
  let [whole, left] = [draft, sheets];
  for (const key of keys) {
    const input = inputFor(draft.specAt([key]));
    const offered = input && 'choices' in input ? input.choices : [];
    const choiceFor = (sheet: Sheet) => offered.find((choice) => namesSheet(`${choice}`, sheet));
    const chosen = sheets.findLast((sheet) => choiceFor(sheet) !== undefined);
    whole = whole.with([key], chosen && choiceFor(chosen));
    left = left.filter((sheet) => choiceFor(sheet) === undefined);
  }
  const names = left.map(({ name }) => name);
  return names.length > 0 ? whole.with(['sheet'], names.length > 1 ? names : names[0]) : whole;
}

export function sheetPicker(
  holder: HTMLElement,
  { sheets }: Game,
  chosen: readonly Sheet[],
  choose: (sheets: Sheet[]) => void,
): void {
  holder.hidden = sheets.length < 2;
  const list = find('div', holder);
  for (const { title } of list.childElementCount === 0 ? sheets : []) {
    const label = list.appendChild(document.createElement('label'));
    label.append(Object.assign(document.createElement('input'), { type: 'checkbox' }), ` ${title}`);
  }
  for (const [index, box] of findAll<HTMLInputElement>('input', list).entries()) {
    const sheet = sheets[index] as Sheet;
    box.checked = chosen.includes(sheet);
    box.disabled = box.checked && chosen.length === 1;
    box.onchange = () => choose(box.checked ? [...chosen, sheet] : chosen.filter((one) => one !== sheet));
  }
}
