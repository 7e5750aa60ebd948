import { readdirSync } from 'node:fs';
import path from 'node:path';
import mime from 'mime';
import { parse as parseYaml } from 'yaml';
import type { Folder } from '../book/folder.js';
import type { Book } from '../book/load.js';
import { startOf } from '../diagnostics/diagnostic.js';
import { Problem } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import { Assets } from '../render/assets.js';
import { drawChart } from '../render/charts/draw.js';
import { builtInTemplate, PACKAGE_ROOT, type Studio } from '../render/studio.js';
import type { Rules } from '../rules/rules.js';
import type { Source, Words } from '../text/document.js';
import { assetFinder } from './find-asset.js';

export const readSource = (folder: Folder, name: string): Source => ({
  path: name,
  file: folder.shown(name),
  text: folder.text(name),
});

/** Joins a book's folder to the package's templates, for text and rendering to draw on. */
export function studioFor(
  { folder, settings }: Book,
  rules: Rules | undefined,
  report: Report,
  assets = new Assets(),
): Studio {
  const builtIn = readdirSync(path.join(PACKAGE_ROOT, 'templates'));
  const words: Record<string, Words> = parseYaml(builtInTemplate('words.yaml').text);
  const findAsset = assetFinder(folder);
  const embedded = new Map<string, string>();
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
      const override =
        folder.has(own) && report.attempt(startOf(folder.shown(own)), () => readSource(folder, own));
      return (
        override ||
        (builtIn.includes(name.split('/')[0] as string)
          ? builtInTemplate(name)
          : { path: own, file: own, text: '' })
      );
    },
    templateNames: () => [
      ...builtIn,
      ...folder.files().flatMap((file) => /^templates\/(.*)/.exec(file)?.[1] ?? []),
    ],
    embed(target, from) {
      if (assets.files.has(target) || /^data:image\//i.test(target)) return target;
      const name = findAsset(target, from);
      const type = mime.getType(name) ?? '';
      if (!/^(image\/(png|jpeg|gif|webp|svg\+xml|avif)|font\/(ttf|otf|woff2?))$/.test(type)) {
        throw new Problem('missing-image', `${name || 'this'} is not a picture or font that a book can use`, {
          hint: 'use PNG, JPEG, GIF, WebP, AVIF or SVG; for fonts, TTF, OTF, WOFF or WOFF2',
        });
      }
      if (!embedded.has(name)) embedded.set(name, assets.add(folder.bytes(name), type));
      return embedded.get(name) as string;
    },
  };
}
