import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { runInNewContext } from 'node:vm';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const SRC = path.resolve(import.meta.dirname, '../src');

/** A folder imports only from those in the rows above it. */
const LAYERS = [
  ['diagnostics'],
  ['dice'],
  ['schema', 'html', 'locale'],
  ['rules'],
  ['book'],
  ['markdown'],
  ['compile'],
  ['render'],
  ['pdf'],
  ['formats'],
  ['commands'],
  ['preview', 'client'],
  ['editor'],
  ['cli'],
];

const layerOf = (file) => LAYERS.findIndex((layer) => layer.includes(file.split(path.sep)[0]));
const files = readdirSync(SRC, { recursive: true }).filter(
  (file) => file.endsWith('.ts') && file.includes(path.sep),
);

test('each folder imports only from those above it', () => {
  const imports = files.flatMap((file) =>
    [...readFileSync(path.join(SRC, file), 'utf8').matchAll(/\b(?:from |import[ (])'(\.[^']+)'/g)].map(
      ([, target]) => ({ file, target: path.join(path.dirname(file), target) }),
    ),
  );
  const strays = imports.filter(
    ({ file, target }) =>
      file.split(path.sep)[0] !== target.split(path.sep)[0] &&
      !(layerOf(target) >= 0 && layerOf(target) < layerOf(file)),
  );
  expect(imports.length).toBeGreaterThan(100);
  expect(strays).toEqual([]);
});

test('no folder holds more than 20 files', () => {
  const folders = files.map((file) => path.dirname(file));
  expect([...new Set(folders)].filter((one) => folders.filter((other) => other === one).length > 20)).toEqual(
    [],
  );
});

test('compile needs nothing of Node, and checks a book that is only in memory', async () => {
  const contents = `
    import { settingsSchema } from './book/settings.js';
    import { compile } from './compile/compile.js';
    import { rulesSchema } from './rules/rules-schema.js';
    const located = (data) => ({ data, placeOf: () => ({ file: 'x.yaml', line: 1, column: 1 }) });
    globalThis.result = compile({
      settings: located(settingsSchema.parse({})),
      rules: { yaml: located(rulesSchema.parse({ values: { oil: 3 } })) },
      characters: new Map(),
      chapters: [{ path: 'a.md', file: 'a.md', text: '# A\\n\\n:is[four]{of=oil} [b](b.md)\\n\\n::chart{dice=d6}' }],
      isListed: true,
      front: [],
      parts: [],
      words: {},
      diagnostics: [],
    });`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: SRC },
    bundle: true,
    write: false,
    platform: 'browser',
    conditions: ['worker'],
  });
  const world = { structuredClone, URL };
  runInNewContext(outputFiles[0].text, world);
  expect(world.result.diagnostics.map(({ code }) => code)).toEqual(['stale-value', 'dead-link']);
  expect(world.result.mentions).toHaveLength(7);
});
