// The first view: the player's characters, and the ways to start another.
import { Draft } from '../../rules/characters/draft.js';
import { valueAt } from '../../rules/characters/paths.js';
import type { Group } from '../../schema/data.js';
import { find } from '../page.js';
import type { Game } from './game.js';
import { withSheets } from './sheet-picker.js';

export interface Entry {
  character: Group;
  /** Absent until it is kept. */
  key?: string;
}

const SHORT = 40;

/** The character's name, and then its other short texts in the order of the sheet. */
function textsOf(character: Group, game: Game): string[] {
  const named = game.boxes.some(({ path }) => /^name$/i.test(path.join()));
  const paths = [['name'], ...game.boxes.map(({ path }) => path).filter(({ length }) => length === 1)];
  const [name, ...others] = paths.map((path) => valueAt(character, path));
  const texts = others.filter(
    (one): one is string => typeof one === 'string' && one !== '' && one.length <= SHORT,
  );
  // A sheet in another language has its own word for the name, and most likely starts with it.
  const first = `${name ?? (named ? '' : (texts[0] ?? ''))}`.trim() || game.say('unnamed');
  return [...new Set([first, ...texts])];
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
