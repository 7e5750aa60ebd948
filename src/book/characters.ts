// The character files, and the sheets that each belongs to.
import { startOf } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import { wholeOf } from '../rules/characters/paths.js';
import { namesSheet, sheetNamesIn } from '../rules/characters/playbooks.js';
import type { Group } from '../schema/data.js';
import { CHARACTER_FILE, findFile } from './conventions.js';
import type { Files } from './files.js';
import type { HandoutSettings } from './handout-settings.js';
import type { Settings } from './settings.js';
import { readYaml, type Yaml } from './yaml.js';

export type Sheet = HandoutSettings<'sheet'> & { name: string };

export interface Cast {
  /** This edition's characters. */
  characters: Map<string, Yaml>;
  /** Those who belong only to sheets that this edition lacks. */
  absent: string[];
  /** The sheets of every edition. */
  allSheets: Sheet[];
}

export const sheetsIn = ({ handouts = {} }: Partial<Pick<Settings, 'handouts'>>): Sheet[] =>
  Object.entries(handouts).flatMap(([name, handout]) =>
    handout.kind === 'sheet' ? { ...handout, name } : [],
  );

export const sheetsCalled = (typed: string, sheets: readonly Sheet[]): string[] => [
  ...new Set(sheets.filter((sheet) => namesSheet(typed, sheet)).map(({ name }) => name)),
];

export const sheetsNamedBy = (character: Group, sheets: readonly Sheet[]): string[] =>
  sheetNamesIn(character).flatMap((typed) => sheetsCalled(typed, sheets));

/** Whether a character belongs to some sheets, by naming them or by being on their lists, but to none of `wanted`. */
export function belongsElsewhere(
  id: string,
  { data }: Yaml,
  wanted: readonly { name: string }[],
  all: readonly Sheet[],
): boolean {
  const listing = all.filter(({ characters }) => characters?.includes(id)).map(({ name }) => name);
  const own = [...sheetsNamedBy(wholeOf(data), all), ...listing];
  return own.length > 0 && !wanted.some(({ name }) => own.includes(name));
}

/** `base` are the settings at the top of book.yaml, and `own` are this edition's. */
export function readCast(folder: Files, base: Settings, own: Settings, report: Report): Cast {
  const allSheets = [base, ...Object.values(base.editions ?? {})].flatMap(sheetsIn);
  const cast: Cast = { characters: new Map(), absent: [], allSheets };
  for (const file of folder.files()) {
    const id = CHARACTER_FILE.exec(file)?.[1];
    const isOnly = id && report.attempt(startOf(folder.shown(file)), () => findFile(folder, file));
    const yaml = isOnly && readYaml(folder, file, report);
    if (!yaml) continue;
    if (belongsElsewhere(id, yaml, sheetsIn(own), allSheets)) cast.absent.push(id);
    else cast.characters.set(id, yaml);
  }
  return cast;
}
