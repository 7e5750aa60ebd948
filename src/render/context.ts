import type { Assets } from '../book/assets/assets.js';
import { builtInTemplate, builtInTemplateNames } from '../book/built-in.js';
import { findFile } from '../book/conventions.js';
import type { Source } from '../book/files.js';
import { readSource } from '../book/files.js';
import type { Book } from '../book/load.js';
import { startOf } from '../diagnostics/diagnostic.js';
import type { BookContext, Document } from '../markdown/document.js';
import { Targets } from '../markdown/links/targets.js';
import type { Mention } from '../rules/mention.js';
import { SymbolMarks } from './symbols/marks.js';

/** What rendering needs from the book around it. */
export interface RenderContext extends BookContext {
  assets: Assets;
  /** The facts that templates and handouts have printed or checked. */
  mentions: Mention[];
  symbols: SymbolMarks;
  /** What a template or a handout can cite in the book. */
  targets: Targets;
  /** A file under `templates/`: the book's own if it has one. */
  template(name: string): Source;
  templateNames(): string[];
}

export function renderContextFor(
  { folder, assets }: Book,
  context: BookContext,
  documents: readonly Document[] = [],
): RenderContext {
  const builtIn = builtInTemplateNames();
  return {
    ...context,
    assets,
    mentions: [],
    targets: new Targets(documents),
    symbols: new SymbolMarks(context.words),
    template(name) {
      const own = `templates/${name}`;
      const override = context.report.attempt(startOf(folder.shown(own)), () => {
        const found = findFile(folder, own);
        return found && readSource(folder, found);
      });
      const isBuiltIn = builtIn.includes(name.split('/')[0] as string);
      return override || (isBuiltIn ? builtInTemplate(name) : { path: own, file: own, text: '' });
    },
    templateNames: () => [
      ...builtIn,
      ...folder
        .files()
        .flatMap((file) => /^templates\/(.*)/i.exec(file)?.[1]?.replace(/\.hbs$/i, '.hbs') ?? []),
    ],
  };
}
