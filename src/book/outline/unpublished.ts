// The files that a site or a vault keeps from its readers.
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import type { Files, Source } from '../files.js';
import { propertiesOf, readProperties, textIn } from '../front-matter.js';
import { tidyPath } from '../paths.js';
import { leavesOut } from './note.js';

/** Obsidian's `publish` is not among them: it chooses notes for one web site, and says nothing of a book. */
const MARKS = { published: 'false', draft: 'true' };
const TEMPLATE_SETTINGS = {
  '.obsidian/templates.json': 'folder',
  '.obsidian/plugins/templater-obsidian/data.json': 'templates_folder',
};

/** Each file or folder that a tool's settings keep back, with the name of those settings. */
function excludedIn(folder: Files): [path: string, by: string][] {
  const read = (name: string) => readProperties(folder.text(name), 'yaml');
  const ofSite = folder.has('_config.yml')
    ? ['404.md', read('_config.yml').exclude].flat().map((path) => [path, '_config.yml'])
    : [];
  const ofVault = Object.entries(TEMPLATE_SETTINGS).map(([name, key]) => [
    folder.has(name) && read(name)[key],
    name,
  ]);
  return [...ofSite, ...ofVault].flatMap(([path, by]): [string, string][] =>
    typeof path === 'string' && path !== '' ? [[tidyPath(path).replace(/^\/|\/$/g, ''), `${by}`]] : [],
  );
}

function reasonToHide({ path, text }: Source, excluded: readonly [string, string][]): string | undefined {
  const properties = /^(publish|draft|excalidraw)/im.test(text) ? propertiesOf(text) : {};
  const mark = Object.entries(MARKS).find(([key, value]) => textIn(properties, key)?.toLowerCase() === value);
  if (mark) return `"${mark.join(': ')}"`;
  if ('excalidraw-plugin' in properties) return 'being a drawing of Excalidraw';
  return excluded.find(([hidden]) => `${path}/`.startsWith(`${hidden}/`))?.[1];
}

/** If every file is kept back, the author wants them all the same. */
export function published(sources: Source[], folder: Files, report: Report): Source[] {
  const excluded = excludedIn(folder);
  const reasons = sources.map((source) => reasonToHide(source, excluded));
  if (reasons.every(Boolean)) return sources;
  for (const reason of new Set(reasons)) {
    const [first, ...rest] = sources.filter((_, index) => reasons[index] === reason);
    if (!reason || !first) continue;
    const hint = 'to print such a file, change that or list it under chapters: in book.yaml';
    report.warn(startOf(first.file), 'unlisted-file', leavesOut(reason, 1 + rest.length), hint);
  }
  return sources.filter((_, index) => !reasons[index]);
}
