import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import type { z } from 'zod';
import { type Diagnostic, startOf } from '../diagnostics/diagnostic.js';
import { UsageError } from '../diagnostics/problem.js';
import { Report } from '../diagnostics/report.js';
import { suggest } from '../diagnostics/suggest.js';
import type { Words } from '../locale/languages.js';
import { splitPresentations } from '../rules/presentation/presentation.js';
import { type CollectionSpec, rulesSchema } from '../rules/rules-schema.js';
import type { RuleSource } from '../rules/source.js';
import type { Located } from '../schema/validate.js';
import { validate } from '../schema/validate.js';
import { Assets } from './assets/assets.js';
import { wordsFor } from './built-in.js';
import { type Contents, readChapters } from './chapters.js';
import { type Cast, readCast } from './characters.js';
import { findFile, RULES, RULES_CODE, reportNearMisses, SETTINGS } from './conventions.js';
import { filesUnder, withCollections } from './data/collections.js';
import { checkEdition, type Edition, editionOf } from './editions.js';
import type { Files, Source } from './files.js';
import { Folder, unreadable } from './folder.js';
import { PAPER_HINT, parsePaper } from './measures.js';
import { aboutBook } from './outline/about.js';
import { isFile, withDescendants } from './outline/note.js';
import { readOwnTheme } from './own-theme.js';
import { MARKDOWN } from './paths.js';
import { loadRulesCode } from './rules-code.js';
import { MAX_PLAYERS, PRINTERS, type Settings, settingsSchema } from './settings.js';
import { emptyYaml, readYaml } from './yaml.js';

export interface LoadOptions {
  /** Refuse a book that has a rules.ts, which is code. */
  safe?: boolean;
  /** Overrides the paper in book.yaml. */
  paper?: string;
  /** Overrides the number of players that the kit is for. */
  players?: number | string;
  /** Prints with no backgrounds or colours. */
  inkSaver?: boolean;
  /** Overrides the printer that press files are for. */
  printer?: string;
  /** Which of the book's editions. Default: the first. */
  edition?: string;
}

/** A book's files, read and validated. */
export interface Book extends Contents, Cast {
  /** The folder's or file's name, and the edition's, which name the output. */
  name: string;
  /** The same without the edition's. */
  folderName: string;
  edition?: Edition;
  folder: Folder;
  settings: Located<Settings>;
  /** The style sheet of the book's own theme, if it has one. */
  theme?: Source;
  /** Absent if the rules' own files are broken. */
  rules?: RuleSource;
  /** The characters who are not held to the creation rules, once the sheets have shown who they are. */
  exempt?: string[];
  assets: Assets;
  words: Words;
  diagnostics: Diagnostic[];
}

export async function loadBook(location: string, options: LoadOptions = {}): Promise<Book> {
  const hint = 'name a folder of Markdown files, or one .md file';
  if (!existsSync(location)) throw new UsageError(`there is no book at ${location}`, hint);
  const single = statSync(location).isDirectory() ? undefined : path.basename(location);
  if (single && !MARKDOWN.test(single)) throw new UsageError(`${location} is not a book`, hint);
  const folder = new Folder(single ? path.dirname(location) : location);
  const own = single?.replace(MARKDOWN, '') ?? path.basename(path.resolve(location));
  const report = new Report();

  const defaults = { ...emptyYaml(folder.shown(SETTINGS)), data: settingsSchema.parse({}), typed: {} };
  const base = (single ? undefined : readFile(folder, SETTINGS, settingsSchema, report)) ?? defaults;
  const chosen = editionOf(base, base.typed, report.failed ? undefined : options.edition);
  const { settings, edition, without, foreign } = chosen;
  const name = edition ? `${own}-${edition.name}` : own;
  override(settings.data, options);
  if (single) settings.data.chapters = [single];

  const written = await readRules(folder, options, report);
  // A spreadsheet's numbers are the same in every edition, so they are read in the book's own language.
  const reading = { language: base.data.language, labels: settings.data.labels };
  const rules = written && withCollections({ ...written, without }, folder, reading, report);
  const sources = Object.values<CollectionSpec>(written?.yaml.data.data ?? {}).flatMap(
    ({ from }) => from ?? [],
  );
  const notChapters = (): string[] => [...foreign, ...sources.flatMap((from) => filesUnder(folder, from))];
  const theme = report.attempt(settings.placeOf(['theme']), () => readOwnTheme(folder, settings.data.theme));
  const top = startOf(folder.shown('.'));
  const {
    chapters = [],
    isListed,
    front = [],
    parts = [],
  } = report.attempt(top, () => readChapters(folder, settings, notChapters, report)) ?? {};
  const files = withDescendants(chapters).filter(isFile);
  checkEdition(chosen, files, report);
  const about = Object.entries(report.attempt(top, () => aboutBook(folder, files)) ?? {});
  Object.assign(settings.data, Object.fromEntries(about.filter(([key]) => !chosen.given.includes(key))));
  if (!single) report.attempt(top, () => reportUnread(folder, settings.data, report));
  const nobody: Cast = { characters: new Map(), absent: [], allSheets: [] };
  const cast = single || report.failed ? nobody : readCast(folder, base.data, settings.data, report);
  const [assets, words] = [new Assets(folder), wordsFor(settings.data)];
  return {
    name,
    folderName: own,
    edition,
    folder,
    settings,
    theme,
    rules,
    ...cast,
    chapters,
    isListed,
    front,
    parts,
    assets,
    words,
    diagnostics: report.diagnostics,
  };
}

/** Every edition of a book, or the one that `options` names. */
export async function loadEditions(location: string, options: LoadOptions = {}): Promise<Book[]> {
  const first = await loadBook(location, options);
  const others = options.edition === undefined ? (first.edition?.all.slice(1) ?? []) : [];
  return [
    first,
    ...(await Promise.all(others.map((edition) => loadBook(location, { ...options, edition })))),
  ];
}

function override(settings: Settings, { paper, players, inkSaver, printer }: LoadOptions): void {
  if (printer !== undefined) {
    const known = PRINTERS.find((name) => name === printer.trim().toLowerCase());
    if (!known) throw new UsageError(`there is no printer "${printer}"`, suggest(printer, PRINTERS));
    // A spine that was measured for a printer's own paper is wrong for another's. Lulu may only be the default.
    const { printer: own, spine } = settings.press;
    settings.press = {
      ...settings.press,
      printer: known,
      spine: spine && own !== known && own !== 'lulu' ? undefined : spine,
    };
  }
  if (paper !== undefined) {
    const size = parsePaper(paper);
    if (!size) throw new UsageError(`"${paper}" is not a paper size`, PAPER_HINT);
    settings.paper = size;
  }
  if (players !== undefined) {
    settings.players = Number(players);
    if (!Number.isInteger(settings.players) || settings.players < 1 || settings.players > MAX_PLAYERS)
      throw new UsageError(`there cannot be "${players}" players`, `give a number from 1 to ${MAX_PLAYERS}`);
  }
  settings['ink-saver'] ||= inkSaver === true;
}

function readFile<T>(
  folder: Files,
  usualName: string,
  schema: z.ZodType<T>,
  report: Report,
): (Located<T> & { typed: unknown }) | undefined {
  const file = report.attempt(startOf(folder.shown(usualName)), () => {
    const name = findFile(folder, usualName);
    return name ? readYaml(folder, name, report) : emptyYaml(folder.shown(usualName));
  });
  const data = file && validate(schema, file, report);
  return file && data ? { ...file, data, typed: file.data } : undefined;
}

async function readRules(
  folder: Folder,
  options: LoadOptions,
  report: Report,
): Promise<RuleSource | undefined> {
  const yaml = readFile(folder, RULES, rulesSchema, report);
  const written = yaml && splitPresentations(yaml);
  if (folder.spellings(RULES_CODE).length === 0) return written;
  const name = report.attempt(startOf(folder.shown(RULES_CODE)), () => findFile(folder, RULES_CODE));
  if (!name) return undefined;
  if (options.safe) {
    report.error(
      startOf(folder.shown(name)),
      'unsafe-code',
      'this book has code, which --safe does not run',
      {
        hint: 'read rules.ts, and leave out --safe if you trust it',
      },
    );
    return undefined;
  }
  const code = await loadRulesCode(folder, name, report);
  return written && code && { ...written, code };
}

function reportUnread(folder: Folder, { chapters }: Settings, report: Report): void {
  reportNearMisses(folder, (name) => !chapters && MARKDOWN.test(name), report);
  for (const name of folder.locked) {
    const { code, message, details } = unreadable(`the folder ${name || folder.shown('.')}`);
    report.error(startOf(folder.shown(name)), code, message, details);
  }
}
