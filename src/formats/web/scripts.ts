import { buildSync, transformSync } from 'esbuild';
import type { Element } from 'hast';
import { h } from 'hastscript';
import { inPackage } from '../../book/built-in.js';
import type { Cache } from '../../render/cache.js';
import { memoize } from '../../render/memoize.js';
import type { Prepared } from '../prepare.js';
import { rulesToRun } from '../published-rules.js';
import { scriptWordsIn } from './script-words.js';

/** A module of src/client/ that starts itself. */
type Feature = 'reader' | 'roll-tables' | 'decks' | 'mechanics' | 'characters/main';

// With template literals left whole, String.raw would see the escapes that keep a script from ending early.
const OUTPUT = { target: 'es2022', supported: { 'template-literal': false }, logLevel: 'silent' } as const;

/** esbuild escapes `</script`. After `<!--`, a browser may read past the true end of a script. */
const fitForPage = (script: string): string => script.replaceAll('<!--', '<!-\\x2d');

const bundleOf = memoize((features: readonly Feature[]): string => {
  const contents = features.map((feature) => `import './${feature}.js';`).join('');
  const resolveDir = inPackage('dist/lib/client');
  const { outputFiles } = buildSync({
    ...OUTPUT,
    stdin: { contents, resolveDir },
    absWorkingDir: resolveDir,
    bundle: true,
    write: false,
    minify: true,
    format: 'iife',
    legalComments: 'inline',
  });
  return fitForPage(outputFiles[0]?.text ?? '');
});

const NEEDS_NODE = /\brequire\("(?!rulepress")/;
/** esbuild names each module that it wraps by its path. */
const MODULE_PATH = /(?<=__(?:commonJS|esm)\(\{\n {2}(?:async )?)"[^"\n]+"/g;

/** rules.ts as a function that the page calls when it is needed, without its comments. */
function bookCode(script: string): string {
  const wrapped = `globalThis.rulepressCode = (module, require) => {${script.replace(MODULE_PATH, 'module')}\n};`;
  return fitForPage(
    transformSync(wrapped, { ...OUTPUT, minifyWhitespace: true, legalComments: 'none' }).code,
  );
}

const dataScript = (id: string, data: unknown): Element =>
  h('script', { id, type: 'application/json' }, JSON.stringify(data).replaceAll('<', '\\u003c'));

/** The page's code, with no more of the engine than the book needs, and the data that the code reads. */
export function scriptsFor(
  { book, context: { rules, words }, mentions, offers, maker }: Prepared,
  has: { rollTables: boolean; decks: boolean },
  cache: Cache,
): { scripts: string[]; data: Element[] } {
  const mechanics = offers.flatMap(({ name }) => rules?.mechanics.get(name) ?? []);
  const toRun =
    rules && mechanics.length > 0 ? rulesToRun(mechanics, rules, book.edition && mentions) : undefined;
  const wanted: Record<Feature, unknown> = {
    reader: true,
    'roll-tables': has.rollTables,
    decks: has.decks,
    mechanics: toRun,
    'characters/main': maker,
  };
  const features = (Object.keys(wanted) as Feature[]).filter((feature) => wanted[feature]);
  const code = (toRun?.isCoded || maker?.isCoded) && rules?.source.code;
  return {
    scripts: [
      ...(code && !NEEDS_NODE.test(code.script) ? [bookCode(code.script)] : []),
      cache.remember('scripts', features, () => bundleOf(features)),
    ],
    data: [
      ...(features.length > 1 ? [dataScript('rp-words', scriptWordsIn(words))] : []),
      ...(toRun ? [dataScript('rp-rules', toRun.data), dataScript('rp-offers', offers)] : []),
      ...(maker ? [dataScript('rp-maker', maker.data)] : []),
    ],
  };
}
