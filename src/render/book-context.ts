import { readdirSync } from 'node:fs';
import path from 'node:path';
import { parse as parseYaml } from 'yaml';
import { Assets } from '../book/assets/assets.js';
import { embedder } from '../book/assets/embed.js';
import { findFile } from '../book/conventions.js';
import type { Folder } from '../book/folder.js';
import type { Book } from '../book/load.js';
import { startOf } from '../diagnostics/diagnostic.js';
import type { Report } from '../diagnostics/report.js';
import type { Source, Words } from '../markdown/document.js';
import type { Rules } from '../rules/rules.js';
import { drawChart } from './charts/draw.js';
import { builtInTemplate, PACKAGE_ROOT, type RenderContext } from './context.js';

export const readSource = (folder: Folder, name: string): Source => ({
  path: name,
  file: folder.shown(name),
  text: folder.text(name),
});

/** Joins a book's folder to the package's templates, for text and rendering to draw on. */
export function renderContextFor(
  { folder, settings }: Book,
  rules: Rules | undefined,
  report: Report,
  assets = new Assets(),
): RenderContext {
  const builtIn = readdirSync(path.join(PACKAGE_ROOT, 'templates'));
  const words: Record<string, Words> = parseYaml(builtInTemplate('words.yaml').text);
  return {
    rules,
    report,
    assets,
    mentions: [],
    drawChart,
    smartPunctuation: settings.data['smart-punctuation'],
    words: {
      ...(words.en as Words),
      ...words[settings.data.language.split('-')[0] as string],
      ...settings.data.words,
    },
    template(name) {
      const own = `templates/${name}`;
      const override = report.attempt(startOf(folder.shown(own)), () => {
        const found = findFile(folder, own);
        return found && readSource(folder, found);
      });
      return (
        override ||
        (builtIn.includes(name.split('/')[0] as string)
          ? builtInTemplate(name)
          : { path: own, file: own, text: '' })
      );
    },
    templateNames: () => [
      ...builtIn,
      ...folder
        .files()
        .flatMap((file) => /^templates\/(.*)/i.exec(file)?.[1]?.replace(/\.hbs$/i, '.hbs') ?? []),
    ],
    embed: embedder(folder, assets, report),
  };
}
