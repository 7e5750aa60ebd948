import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { Assets } from '../book/assets/assets.js';
import type { BookContext, Source } from '../markdown/document.js';
import type { Mention } from '../rules/mention.js';

export const packagePath = (specifier: string): string => createRequire(import.meta.url).resolve(specifier);

export const PACKAGE_ROOT = path.dirname(packagePath('rulepress/package.json'));

/** A file of the package's own `templates/` folder. */
export function builtInTemplate(name: string): Source {
  const file = path.join(PACKAGE_ROOT, 'templates', name);
  return { path: `templates/${name}`, file, text: readFileSync(file, 'utf8') };
}

/** What rendering needs from the book around it. */
export interface RenderContext extends BookContext {
  assets: Assets;
  /** The facts that templates have printed or checked. */
  mentions: Mention[];
  /** A file under `templates/`: the book's own if it has one. */
  template(name: string): Source;
  templateNames(): string[];
}

export interface Size {
  width: number;
  height: number;
}

/** What a book says about itself, as templates see it. */
export interface Metadata {
  title: string;
  subtitle: string;
  edition: string;
  licence: string;
  authors: string[];
  /** The authors as one phrase. */
  byline: string;
  language: string;
  /** The address of the cover's picture, if it has one. */
  art: string;
}
