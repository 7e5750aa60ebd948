import { bare, type Group } from '../../schema/data.js';

export const PLAYBOOK_KEY = /^(sheet|playbook)s?$/i;

export const sheetNamesIn = (character: Group): string[] =>
  Object.entries(character)
    .flatMap(([key, value]) => (PLAYBOOK_KEY.test(key) ? value : []))
    .flatMap((value) => (value === '' || typeof value === 'object' ? [] : `${value}`));

const plain = (text: string | undefined): string | undefined => bare(text?.replace(/^the /i, ''));

/** A character may call a sheet by its name or by its title. */
export const namesSheet = (named: string, { name, title }: { name: string; title?: string }): boolean =>
  [name, title].some((known) => plain(known) === plain(named));
