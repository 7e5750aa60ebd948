import type { Root } from 'mdast';
import type { Source } from '../../book/files.js';
import type { Settings } from '../../book/settings.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { Report } from '../../diagnostics/report.js';
import type { Silence } from '../../diagnostics/silence.js';
import { withinLimits } from '../../html/limits.js';
import { applyDialects } from '../dialects/apply.js';
import { dialectContext } from '../dialects/dialect.js';
import { parseWithSilences } from './ignore-comments.js';

/** A Markdown file whose directives are still to be resolved. It depends on nothing but its text, and is never changed. */
export interface ParsedFile extends Source {
  tree: Root;
  silences: Silence[];
  diagnostics: Diagnostic[];
}

export type ParseFile = (source: Source & Pick<Settings, 'dialect'>) => ParsedFile;

export function parseFile({ dialect, ...source }: Parameters<ParseFile>[0]): ParsedFile {
  const report = new Report();
  const parse = (text: string): ParsedFile => {
    const { lines, markdown: tree, silences } = parseWithSilences({ ...source, text }, report);
    applyDialects(tree, dialectContext(source, lines, report));
    return { ...source, text: lines.text, tree, silences, diagnostics: report.diagnostics };
  };
  return withinLimits(source.file, report, () => parse(source.text)) ?? parse('');
}
