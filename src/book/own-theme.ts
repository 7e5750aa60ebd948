import path from 'node:path';
import { Problem } from '../diagnostics/problem.js';
import { nearest } from '../diagnostics/suggest.js';
import { type Files, readSource, type Source } from './files.js';
import { tidyPath } from './paths.js';
import { THEMES } from './settings.js';

const THEME_FILE = /(^|\/)theme\.css$/i;

/** The style sheet of the folder that `theme` names. A built-in theme has none. */
export function readOwnTheme(folder: Files, typed: string): Source | undefined {
  if (THEMES.includes(typed)) return undefined;
  const name = tidyPath(typed).replace(THEME_FILE, '') || '.';
  const file = path.posix.join(name, 'theme.css');
  // Reading a file outside the book is what reports that.
  if (/^(\.\.)?\//.test(file) || folder.has(file)) return readSource(folder, folder.spelt(file));
  if (/\.css$/i.test(name)) {
    throw new Problem('bad-value', `"${typed}" is a style sheet, not a theme`, {
      hint: 'list it under css:, or save it as theme.css in a folder and name that folder',
    });
  }
  if (folder.has(name)) {
    throw new Problem('missing-file', `there is no file ${file}`, {
      hint: "a theme's folder holds theme.css, with its fonts and pictures",
    });
  }
  const own = folder.files().filter((other) => THEME_FILE.test(other));
  const choices = [...THEMES, ...own.map((other) => path.posix.dirname(other))];
  const likely = nearest(name, choices);
  throw new Problem('bad-value', `there is no theme "${typed}"`, {
    hint: likely
      ? `did you mean "${likely}"?`
      : `use one of: ${choices.join(', ')}; or name a folder of the book that holds theme.css`,
  });
}
