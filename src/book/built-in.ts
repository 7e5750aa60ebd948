// Reads the templates and other files that ship with Rulepress.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { parse } from 'yaml';
import type { Words } from '../locale/languages.js';
import type { Source } from './files.js';
import type { Settings } from './settings.js';

export const packagePath = (specifier: string): string => createRequire(import.meta.url).resolve(specifier);

const PACKAGE_ROOT = path.dirname(packagePath('rulepress/package.json'));

export const inPackage = (...names: string[]): string => path.join(PACKAGE_ROOT, ...names);

export const builtInTemplateNames = (): string[] => readdirSync(inPackage('templates'));

export function builtInTemplate(name: string): Source {
  const file = inPackage('templates', name);
  return { path: `templates/${name}`, file, text: readFileSync(file, 'utf8') };
}

export const isBuiltIn = ({ path: name, file }: Source): boolean => file === inPackage(name);

/** A drawing that comes with a theme, by a name such as `parchment/paper.svg`. */
export function builtInDrawing(name: string): Buffer | undefined {
  const file = inPackage('templates', 'themes', name);
  return /^[a-z]+\/[a-z-]+\.svg$/.test(name) && existsSync(file) ? readFileSync(file) : undefined;
}

let words: Record<string, Words> | undefined;

export function wordsFor({ language, words: own }: Settings): Words {
  words ??= parse(builtInTemplate('words.yaml').text) as Record<string, Words>;
  return { ...words.en, ...words[language.split('-')[0] as string], ...own } as Words;
}
