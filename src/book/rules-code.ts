import { Console } from 'node:console';
import { createRequire, SourceMap } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { type BuildFailure, build } from 'esbuild';
import { type Place, startOf } from '../diagnostics/diagnostic.js';
import { messageOf } from '../diagnostics/problem.js';
import type { Report } from '../diagnostics/report.js';
import * as gameApi from '../rules/game.js';
import type { RulesCode } from '../rules/source.js';
import type { Folder } from './folder.js';

const SCRIPT_NAME = 'rulepress-rules';

/** Compiles and runs rules.ts. `rulepress` is supplied here, so a book needs no package of its own. */
export async function loadRulesCode(
  folder: Folder,
  entry: string,
  report: Report,
): Promise<RulesCode | undefined> {
  const start = startOf(folder.shown(entry));
  const text = report.attempt(start, () => folder.text(entry));
  const compiled = text === undefined ? undefined : await compile(folder, entry, report);
  if (text === undefined || !compiled) return undefined;

  const placeOf = (error: unknown, name = '', keys: readonly string[] = []): Place => {
    const frames = error instanceof Error ? (error.stack ?? '') : '';
    const [, line, column] = new RegExp(`${SCRIPT_NAME}:(\\d+):(\\d+)`).exec(frames) ?? [];
    const origin = compiled.map.findEntry(Number(line) - 1, Number(column) - 1);
    if (line && 'originalLine' in origin) {
      return {
        file: folder.shown(origin.originalSource),
        line: origin.originalLine + 1,
        column: origin.originalColumn + 1,
      };
    }
    return { ...start, line: lineDefining(text, name, keys) };
  };

  try {
    const module = { exports: {} as { default?: unknown } };
    const nodeRequire = createRequire(path.join(folder.root, entry));
    const require = (id: string): unknown => (id === 'rulepress' ? gameApi : nodeRequire(id));
    const run = compileFunction(compiled.script, ['module', 'require', 'console'], { filename: SCRIPT_NAME });
    // Standard output is kept for a command's own answer, which may be JSON.
    run(module, require, new Console(process.stderr));
    const define = module.exports.default;
    if (typeof define === 'function')
      return { define: define as RulesCode['define'], placeOf, script: compiled.script };
    report.error(start, 'rules-exception', 'rules.ts does not export a game', {
      hint: 'end it with: export default defineGame((values) => ({ mechanics: { … } }))',
    });
  } catch (error) {
    report.error(placeOf(error), 'rules-exception', `rules.ts failed: ${messageOf(error)}`, {
      hint: 'fix this line of the rules code',
    });
  }
  return undefined;
}

/** The first line that defines `name`, and from there each of `keys` in turn, as far as they are written out. */
function lineDefining(text: string, name: string, keys: readonly string[]): number {
  const lines = text.split('\n');
  const word = (typed: string): string => typed.replace(/\W.*/, '');
  const first = (pattern: string, from = 0): number => {
    const defines = new RegExp(pattern);
    return lines.findIndex((line, index) => index >= from && defines.test(line));
  };
  // An input or a function may have a mechanic's name too.
  const asMechanic = first(`\\b${word(name)}\\s*[:=]\\s*define(Mechanic|Process|Claim)\\b`);
  const start = Math.max(
    0,
    asMechanic >= 0 && name ? asMechanic : first(`^\\s*(const )?${word(name)}\\s*[:=]`),
  );
  return keys.reduce((from, key) => Math.max(from, first(`\\b${word(key)}['"]?\\s*:`, from)), start) + 1;
}

async function compile(
  folder: Folder,
  entry: string,
  report: Report,
): Promise<{ script: string; map: SourceMap } | undefined> {
  try {
    const { outputFiles } = await build({
      absWorkingDir: folder.root,
      entryPoints: [entry],
      loader: { [path.extname(entry)]: 'ts' },
      outfile: 'rules.js',
      bundle: true,
      write: false,
      format: 'cjs',
      platform: 'node',
      target: 'es2022',
      external: ['rulepress'],
      sourcemap: 'external',
      // Assigning to frozen data must throw, not pass unnoticed.
      tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
      logLevel: 'silent',
    });
    const output = (ending: string): string =>
      outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
    return { script: output('.js'), map: new SourceMap(JSON.parse(output('.map'))) };
  } catch (error) {
    if (!(error instanceof Error && 'errors' in error)) throw error;
    for (const { location, text } of (error as BuildFailure).errors) {
      const file = folder.shown(location?.file ?? entry);
      report.error(
        { file, line: location?.line ?? 1, column: (location?.column ?? 0) + 1 },
        'rules-syntax',
        text,
        {
          hint: 'this must be valid TypeScript; look at this line and the one before',
        },
      );
    }
    return undefined;
  }
}
