import { tidyPath } from '../../book/chapters.js';
import type { Book } from '../../book/load.js';
import { Problem } from '../../diagnostics/problem.js';
import { suggest } from '../../diagnostics/suggest.js';
import type { Document } from '../../markdown/document.js';
import { humanize } from '../../schema/data.js';
import { readSource } from '../book-context.js';
import type { Metadata, RenderContext } from '../context.js';
import { BUNDLED_FAMILIES, type Face } from './fonts.js';
import type { Theme } from './styles.js';

export function metadataOf(
  { name, settings }: Book,
  documents: readonly Document[],
  { report, embed }: RenderContext,
): Metadata {
  const { title, subtitle = '', edition = '', licence = '', authors, language, cover } = settings.data;
  const onlyFile =
    documents.length === 1 ? documents[0]?.headings.find(({ depth }) => depth === 1)?.text : undefined;
  const art =
    typeof cover === 'string'
      ? report.attempt(settings.placeOf(['cover']), () => embed(cover, 'book.yaml'))
      : '';
  return {
    title:
      title ??
      onlyFile ??
      name
        .split(/[-_ ]+/)
        .map((word) => (/^\d/.test(word) ? word : humanize(word)))
        .join(' '),
    subtitle,
    edition,
    licence,
    authors,
    byline: new Intl.ListFormat(language).format(authors),
    language,
    art: art ?? '',
  };
}

export function themeOf({ folder, settings }: Book, { report, embed }: RenderContext): Theme {
  const { theme, colours, fonts, css } = settings.data;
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
  return { name: theme, colours, families, ownFaces, sheets, inkSaver: settings.data['ink-saver'] };
}

function bundledFamily(typed: string): string {
  const family = BUNDLED_FAMILIES.find((known) => known.toLowerCase() === typed.trim().toLowerCase());
  if (family) return family;
  throw new Problem('bad-value', `"${typed}" is not a bundled font`, {
    hint: `${suggest(typed, BUNDLED_FAMILIES)} Or name a font file in the book's folder`,
  });
}
