// The files that Rulepress finds by their names alone.
import { startOf } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import { type Files, nameKey } from './files.js';

export const SETTINGS = 'book.yaml';
export const RULES = 'rules.yaml';
export const RULES_CODE = 'rules.ts';
/** The file in an output folder that lists the files that builds wrote there. */
export const MANIFEST = '.rulepress.json';
export const CHARACTER_FILE = /^handouts\/characters\/([^/]+)\.ya?ml$/i;

const CONVENTIONAL = /^((book|rules)\.ya?ml|rules\.ts|templates\/.+\.(hbs|css))$/i;

/** Common mistakes in file names, each with the replacement that corrects it. */
const NAME_FIXES: [RegExp, string][] = [
  [/(\.\w+)\.(txt|rtf|docx?|odt|ya?ml)$/i, '$1'],
  [/ *(\(\d+\))? *(\.\w+) *$/, '$2'],
  [/\.(yalm|ymal|yam|yaml?l)$/i, '.yaml'],
  [/^handouts?\/characters?\//i, 'handouts/characters/'],
  [/^template\//i, 'templates/'],
];

const keyOf = (name: string): string => nameKey(name).replace(/\.yml$/, '.yaml');

/** Whether two names differ only in letter case, or as .yml differs from .yaml. */
export const isSameName = (a: string, b: string): boolean => keyOf(a) === keyOf(b);

/** Finds a file such as book.yaml in any letter case, or as .yml. Throws if two files match. */
export function findFile(folder: Files, name: string): string | undefined {
  const names = new Set([keyOf(name), keyOf(name).replace(/\.yaml$/, '.yml')]);
  const [file, twin] = [...names].flatMap((one) => folder.spellings(one));
  if (!twin) return file;
  throw new Problem('duplicate-name', `${file} and ${twin} are two files for the same thing`, {
    place: startOf(folder.shown(twin)),
    hint: 'move what you need into one of them, and remove or rename the other',
  });
}

/** Warns of each file that is not read because its name is mistyped. `isChapter` recognises chapters' names. */
export function reportNearMisses(folder: Files, isChapter: (name: string) => boolean, report: Report): void {
  const isRead = (name: string): boolean =>
    CONVENTIONAL.test(name) || CHARACTER_FILE.test(name) || isChapter(name);
  const taken = new Set(folder.files().map(keyOf));
  for (const name of folder.files()) {
    const meant = NAME_FIXES.reduce((fixed, [typo, fix]) => fixed.replace(typo, fix), name);
    // If the correctly named file exists too, this is only a spare copy.
    if (isRead(name) || !isRead(meant) || taken.has(keyOf(meant))) continue;
    const how = /\.(rtf|docx?|odt)$/i.test(name) ? 'save it as plain text, named' : 'rename it to';
    report.warn(
      startOf(folder.shown(name)),
      'unread-file',
      `${name} is not read, because of its name`,
      `${how} ${meant}; your file manager may be hiding the end of the name`,
    );
  }
}
