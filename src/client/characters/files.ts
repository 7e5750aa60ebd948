// A character as a file for `handouts/characters/`.

import { stringify } from 'yaml';
import { readYaml } from '../../book/yaml.js';
import { Report } from '../../diagnostics/report.js';
import { Draft } from '../../rules/characters/draft.js';
import { isWithin, leavesOf } from '../../rules/characters/paths.js';
import { namesSheet, sheetNamesIn } from '../../rules/characters/playbooks.js';
import { type Group, isGroup } from '../../schema/data.js';
import { blanksAsText } from '../../schema/scalars.js';
import type { Game } from './game.js';

const MAX_BYTES = 200_000;
const MAX_VALUES = 2_000;

export function saveFile(draft: Draft, name: string): void {
  const text = stringify(draft.toFile(), { aliasDuplicateObjects: false, lineWidth: 0 });
  const stem =
    name
      .toLowerCase()
      .match(/[\p{L}\p{M}\d]+/gu)
      ?.join('-')
      .slice(0, 60) ?? 'character';
  const href = URL.createObjectURL(new Blob([text], { type: 'application/yaml' }));
  Object.assign(document.createElement('a'), { href, download: `${stem}.yaml` }).click();
}

async function textOf(file: File): Promise<string | undefined> {
  try {
    if (file.size > MAX_BYTES) return undefined;
    return new TextDecoder('utf-8', { fatal: true }).decode(await file.arrayBuffer()).replace(/\r\n?/g, '\n');
  } catch {
    return undefined;
  }
}

/** Gives the character, or else a message that says why not. */
export async function loadFile(file: File, game: Game): Promise<Group | string> {
  const [text, report] = [await textOf(file), new Report()];
  const read =
    text && !text.includes('\0')
      ? readYaml({ shown: String, text: () => text }, file.name, report)
      : undefined;
  const data = blanksAsText(read?.written());
  if (!isGroup(data) || leavesOf(data).length > MAX_VALUES) {
    const line = read ? undefined : report.diagnostics[0]?.line;
    return `${game.say('damaged', { file: file.name })} ${line ? game.say('line', { line }) : ''}`.trim();
  }
  const draft = Draft.fromFile(data, game.creation);
  const isKnown = (key: string): boolean =>
    draft.isRead([key]) || game.boxes.some(({ path }) => isWithin(path, [key]));
  const keys = Object.keys(draft.typed);
  // Every game's characters have a name, so that alone tells nothing.
  const telling = keys.length > 1 ? keys.filter((key) => !/^name$/i.test(key)) : keys;
  const namesOurs = sheetNamesIn(draft.typed).some((name) =>
    game.sheets.some((one) => namesSheet(name, one)),
  );
  return namesOurs || telling.some(isKnown) ? draft.typed : game.say('foreign', { file: file.name });
}
