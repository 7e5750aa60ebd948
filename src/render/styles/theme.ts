import { readSource } from '../../book/files.js';
import type { Book } from '../../book/load.js';
import { tidyPath } from '../../book/paths.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import type { RenderContext } from '../context.js';
import { BUNDLED_FAMILIES, type Face } from './fonts.js';
import type { Theme } from './styles.js';

export function themeOf({ folder, settings, theme: own }: Book, { report, embed }: RenderContext): Theme {
  const { theme, colours, fonts, css, background } = settings.data;
  const families: Theme['families'] = {};
  const ownFaces: Face[] = [];
  for (const [role, font] of Object.entries(fonts)) {
    report.attempt(settings.placeOf(['fonts', role]), () => {
      if (font === undefined) return;
      if (typeof font === 'string' && !/\.(ttf|otf|woff2?)$/i.test(font)) {
        families[role] = bundledFamily(font);
        return;
      }
      const family = `Own ${role}`;
      for (const [style, file] of Object.entries(typeof font === 'string' ? { regular: font } : font)) {
        if (file)
          ownFaces.push({
            family,
            bold: /bold/.test(style),
            italic: /italic/.test(style),
            address: embed(file, 'book.yaml'),
          });
      }
      families[role] = family;
    });
  }
  const sheets = css.flatMap(
    (name, index) =>
      report.attempt(settings.placeOf(['css', index]), () => readSource(folder, tidyPath(name))) ?? [],
  );
  const bare = background !== true || colours.page !== undefined;
  return {
    name: theme,
    own,
    colours,
    coloursPlace: settings.placeOf(['colours']),
    families,
    ownFaces,
    sheets,
    bare,
    inkSaver: settings.data['ink-saver'],
  };
}

function bundledFamily(typed: string): string {
  const family = BUNDLED_FAMILIES.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
  if (family) return family;
  throw new Problem('bad-value', `"${typed}" is not a bundled font`, {
    hint: `${suggest(typed, BUNDLED_FAMILIES)} Or name a font file in the book's folder`,
  });
}
