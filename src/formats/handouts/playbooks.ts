// Which characters are filled into which sheets.
import type { HandoutSettings } from '../../book/handout-settings.js';
import type { Book } from '../../book/load.js';
import type { Place } from '../../diagnostics/diagnostic.js';
import { nearest, suggest } from '../../diagnostics/suggest.js';
import { eachElement } from '../../html/elements.js';
import type { RenderContext } from '../../render/context.js';
import { namesSheet, PLAYBOOK_KEY } from '../../rules/characters/playbooks.js';
import type { Group } from '../../schema/data.js';
import type { HandoutContext } from './context.js';
import type { Handout } from './handout.js';

/** One name under a character's `sheet` or `playbook`, and the sheets that have that name or title. */
interface Naming {
  key: string;
  typed: string;
  sheets: string[];
}

const sheetsOf = ({ settings }: Book): [string, HandoutSettings<'sheet'>][] =>
  Object.entries(settings.data.handouts).flatMap(([name, handout]): [string, HandoutSettings<'sheet'>][] =>
    handout.kind === 'sheet' ? [[name, handout]] : [],
  );

function namingsOf(character: Group, book: Book): Naming[] {
  return Object.entries(character)
    .filter(([key]) => PLAYBOOK_KEY.test(key))
    .flatMap(([key, value]) => [value].flat().map((one) => ({ key, typed: `${one ?? ''}` })))
    .filter(({ typed }) => typed !== '')
    .map(({ key, typed }) => ({
      key,
      typed,
      sheets: sheetsOf(book)
        .filter(([name, { title }]) => namesSheet(typed, { name, title }))
        .map(([name]) => name),
    }));
}

/** A sheet's own list comes first. Without one, it takes those who name it, and those who name no sheet. */
export function charactersFor(
  { characters }: HandoutSettings<'sheet'>,
  sheet: string,
  { book, context, placeOf }: HandoutContext,
): [string, Group][] {
  const known = [...book.characters.keys()];
  return (characters ?? known).flatMap((id, index): [string, Group][] => {
    if (!known.includes(id)) {
      context.report.error(placeOf('characters', index), 'unknown-name', `there is no character "${id}"`, {
        hint: suggest(id, known, `add handouts/characters/${id}.yaml`),
      });
    }
    const character = context.rules?.characters[id] as Group | undefined;
    if (!character) return [];
    const own = namingsOf(character, book).flatMap(({ sheets }) => sheets);
    if (own.length === 0 || own.includes(sheet)) return [[id, character]];
    if (!characters) return [];
    context.report.warn(
      placeOf('characters', index),
      'wrong-sheet',
      `${sheet} lists "${id}", whose own file names ${own.join(' and ')}`,
      `take it off this list, or write "sheets: [${[...own, sheet].join(', ')}]" in its file`,
    );
    return [[id, character]];
  });
}

function fieldsOn(handouts: readonly Handout[]): Set<string> {
  const names = new Set<string>();
  const children = handouts.flatMap(({ kind, nodes }) => (kind === 'sheet' ? nodes : []));
  eachElement({ type: 'root', children }, ({ properties }) =>
    names.add(`${properties.dataField}`.toLowerCase()),
  );
  return names;
}

/** Warns of each character who names a sheet and does not get it. */
export function checkPlaybooks(
  book: Book,
  handouts: readonly Handout[],
  { rules, report }: RenderContext,
): void {
  const sheets = new Map(sheetsOf(book));
  if (sheets.size === 0) return;
  const namings = [...book.characters].flatMap(([id, file]) =>
    namingsOf((rules?.characters[id] ?? {}) as Group, book).map((naming) => ({ ...naming, id, file })),
  );
  const hasPlaybooks = namings.some((naming) => naming.sheets.length > 0);
  const titles = [...sheets].flatMap(([name, { title }]) => [name, title ?? name]);
  const fields = fieldsOn(handouts);
  for (const { id, file, key, typed, sheets: named } of namings) {
    const place: Place = file.placeOf([key]);
    const refusing = named.find((name) => sheets.get(name)?.characters?.includes(id) === false);
    if (refusing) {
      const hint = `add "${id}" to its characters in book.yaml, or remove that list`;
      report.warn(place, 'wrong-sheet', `the sheet ${refusing} does not list "${id}", who names it`, hint);
    }
    // Where all share a sheet with a field for it, a playbook is only a word to fill in.
    const isOnlyAValue = !hasPlaybooks && fields.has(key.toLowerCase()) && !nearest(typed, titles);
    if (named.length > 0 || isOnlyAValue) continue;
    const hint = suggest(typed, nearest(typed, titles) ? titles : sheets.keys());
    report.warn(place, 'wrong-sheet', `no sheet is called "${typed}"`, hint);
  }
}
