import type { Root } from 'mdast';
import type { Source } from '../../book/files.js';
import type { Settings } from '../../book/settings.js';
import type { Diagnostic } from '../../diagnostics/diagnostic.js';
import { Report } from '../../diagnostics/report.js';
import type { Silence } from '../../diagnostics/silence.js';
import { withinLimits } from '../../html/limits.js';
import { applyDialects } from '../dialects/apply.js';
import { dialectContext } from '../dialects/dialect.js';
import { isBrew, warnOfLikelyBrew } from '../dialects/homebrewery/detect.js';
import { type Parsed, readBrew } from '../dialects/homebrewery/read.js';
import { parseWithSilences } from './ignore-comments.js';

/** A Markdown file whose directives are still to be resolved. It depends on nothing but its text, and is never changed. */
export interface ParsedFile extends Source {
  tree: Root;
  silences: Silence[];
  diagnostics: Diagnostic[];
}

function readMarkdown(source: Source, report: Report, inBrew = false): Parsed {
  const { lines, markdown: tree, silences } = parseWithSilences(source, report);
  applyDialects(tree, dialectContext(source, lines, report), inBrew);
  return { lines, tree, silences };
}

function read(source: Source, dialect: Settings['dialect'], report: Report): Parsed {
  if (isBrew(source.text, dialect))
    return readBrew(source, report, (draft, own) => readMarkdown(draft, own, true));
  const parsed = readMarkdown(source, report);
  warnOfLikelyBrew(dialect, dialectContext(source, parsed.lines, report));
  return parsed;
}

export type ParseFile = (source: Source & Pick<Settings, 'dialect'>) => ParsedFile;

export function parseFile({ dialect, ...source }: Parameters<ParseFile>[0]): ParsedFile {
  const report = new Report();
  const parse = (text: string): ParsedFile => {
    const { lines, tree, silences } = read({ ...source, text }, dialect, report);
    return { ...source, text: lines.text, tree, silences, diagnostics: report.diagnostics };
  };
  return withinLimits(source.file, report, () => parse(source.text)) ?? parse('');
}
