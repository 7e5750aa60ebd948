// Which characters are filled into which sheets.
import { type Sheet, sheetsCalled, sheetsIn, sheetsNamedBy } from '../../book/characters.js';
import type { Book } from '../../book/load.js';
import { nearest, suggest } from '../../diagnostics/suggest.js';
import type { RenderContext } from '../../render/context.js';
import { keyOf, wholeOf } from '../../rules/characters/paths.js';
import { sheetNamesIn } from '../../rules/characters/playbooks.js';
import { isExempt } from '../../rules/characters/ruled.js';
import type { Group } from '../../schema/data.js';
import type { HandoutContext } from './context.js';
import type { Field } from './fields.js';
import type { Handout } from './handout.js';

/** A sheet's own list comes first. Without one, it takes those who name it, and those who name no sheet. */
const takes = ({ name, characters }: Sheet, id: string, named: readonly string[]): boolean =>
  characters?.includes(id) ?? (named.length === 0 || named.includes(name));

export function charactersFor(sheet: Sheet, { book, context, placeOf }: HandoutContext): [string, Group][] {
  const known = [...book.characters.keys()];
  return (sheet.characters ?? known).flatMap((id, index): [string, Group][] => {
    if (!known.includes(id)) {
      context.report.error(placeOf('characters', index), 'unknown-name', `there is no character "${id}"`, {
        hint: suggest(id, known, `add handouts/characters/${id}.yaml`),
      });
    }
    const character = context.rules?.characters[id] as Group | undefined;
    const named = character ? sheetsNamedBy(character, book.allSheets) : [];
    if (!character || !takes(sheet, id, named)) return [];
    if (named.length > 0 && !named.includes(sheet.name))
      context.report.warn(
        placeOf('characters', index),
        'wrong-sheet',
        `${sheet.name} lists "${id}", whose own file names ${named.join(' and ')}`,
        `take it off this list, or write "sheets: [${[...named, sheet.name].join(', ')}]" in its file`,
      );
    return [[id, character]];
  });
}

const fieldsOn = (sheets: readonly Sheet[], handouts: readonly Handout[]): Field[] =>
  handouts.flatMap(({ name, fields }) => (sheets.some((sheet) => sheet.name === name) ? fields : []));

/** The characters whose sheets ask for nothing that the creation rules do. */
export function exemptOn(handouts: readonly Handout[], book: Book, { rules }: RenderContext): string[] {
  const sheets = sheetsIn(book.settings.data);
  return [...book.characters].flatMap(([id, { data }]) => {
    const named = sheetsNamedBy(wholeOf(data), book.allSheets);
    const own = sheets.filter((sheet) => takes(sheet, id, named));
    const fields = rules?.creation?.fields ?? {};
    return isExempt(fieldsOn(own, handouts), fieldsOn(sheets, handouts), fields) ? id : [];
  });
}

/** Warns of each character who names a sheet and does not get it. */
export function checkPlaybooks(
  book: Book,
  handouts: readonly Handout[],
  { rules, report }: RenderContext,
): void {
  const sheets = sheetsIn(book.settings.data);
  if (sheets.length === 0) return;
  const namings = [...book.characters].flatMap(([id, file]) =>
    Object.entries((rules?.characters[id] ?? {}) as Group).flatMap(([key, value]) =>
      sheetNamesIn({ [key]: value }).map((typed) => {
        return { id, key, typed, place: file.placeOf([key]), named: sheetsCalled(typed, book.allSheets) };
      }),
    ),
  );
  const hasPlaybooks = namings.some(({ named }) => named.length > 0);
  const titles = sheets.flatMap(({ name, title }) => [name, title ?? name]);
  const fields = fieldsOn(sheets, handouts).map(({ path }) => keyOf(path));
  for (const { id, place, key, typed, named } of namings) {
    const refusing = sheets.find((sheet) => named.includes(sheet.name) && !takes(sheet, id, named));
    if (refusing) {
      const hint = `add "${id}" to its characters in book.yaml, or remove that list`;
      report.warn(
        place,
        'wrong-sheet',
        `the sheet ${refusing.name} does not list "${id}", who names it`,
        hint,
      );
    }
    // Where all share a sheet with a field for it, a playbook is only a word to fill in.
    const isOnlyAValue = !hasPlaybooks && fields.includes(keyOf([key])) && !nearest(typed, titles);
    if (named.length > 0 || isOnlyAValue) continue;
    const hint = suggest(typed, nearest(typed, titles) ? titles : sheets.map(({ name }) => name));
    report.warn(place, 'wrong-sheet', `no sheet is called "${typed}"`, hint);
  }
}
