// The first view: the player's characters, and the ways to start another.

import { Draft } from '../../rules/characters/draft.js';
import { valueAt } from '../../rules/characters/paths.js';
import { namesSheet } from '../../rules/characters/playbooks.js';
import type { Group } from '../../schema/data.js';
import { find } from '../page.js';
import { valueShown } from './boxes.js';
import type { Game } from './game.js';
import { withSheets } from './sheet-picker.js';

export interface Entry {
  character: Group;
  /** Absent until it is kept. */
  key?: string;
}

const SHORT = 40;

/** The character's name, its playbook, and then the other short texts that describe it, in the order of the sheet. */
function textsOf(character: Group, game: Game): string[] {
  const named = game.boxes.some(({ path }) => /^name$/i.test(path.join()));
  const paths = [
    ['name'],
    ...game.boxes.flatMap(({ path, tick }) =>
      path.length === 1 && !/^player$/i.test(path.join()) && (!tick || tick.is) ? [path] : [],
    ),
  ];
  const [name, ...others] = paths.map((path) => valueAt(character, path));
  const texts = others.filter(
    (one): one is string => typeof one === 'string' && /^\p{L}{2}/u.test(one) && one.length <= SHORT,
  );
  // A sheet in another language has its own word for the name, and most likely starts with it.
  const first =
    (typeof name === 'number' ? `${name}` : valueShown(name ?? (named ? '' : texts[0]))).trim() ||
    game.say('unnamed');
  const own = game.sheetsOf(character);
  const playbooks = own.length < game.sheets.length ? own : [];
  const rest = texts.filter((text) => !playbooks.some((sheet) => namesSheet(text, sheet)));
  return [...new Set([first, ...playbooks.map(({ title }) => title), ...rest])];
}

export const nameOf = (character: Group, game: Game): string => textsOf(character, game)[0] as string;

export function showRoster(
  holder: HTMLElement,
  game: Game,
  kept: readonly Entry[],
  open: (entry: Entry) => void,
): void {
  const fill = (
    selector: string,
    entries: readonly Entry[],
    words: (entry: Entry, index: number) => string[],
  ): void => {
    const items = entries.map((entry, index) => {
      const [title = '', ...details] = words(entry, index);
      const item = document.createElement('li');
      const button = item.appendChild(Object.assign(document.createElement('button'), { type: 'button' }));
      button.append(
        Object.assign(document.createElement('b'), { textContent: title }),
        ' ',
        Object.assign(document.createElement('span'), { textContent: details.slice(0, 2).join(' · ') }),
      );
      button.addEventListener('click', () => open(entry));
      return item;
    });
    find(selector, holder).hidden = items.length === 0;
    find(`${selector} ul`, holder).replaceChildren(...items);
  };
  const described = ({ character }: Entry): string[] => textsOf(character, game);
  const blanks = game.sheets.map((sheet) => ({
    character: game.sheets.length > 1 ? withSheets(new Draft({}, game.creation), [sheet]).typed : {},
  }));
  fill('.rp-yours', kept, described);
  fill('.rp-blanks', blanks, (_, index) => [game.sheets[index]?.title ?? '', game.say('blank')]);
  fill(
    '.rp-ready',
    game.readyMade.map((character) => ({ character })),
    described,
  );
}
