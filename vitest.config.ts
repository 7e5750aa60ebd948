import { readdirSync, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { defineConfig, type Plugin } from 'vitest/config';
import { BaseSequencer, type TestSpecification } from 'vitest/node';

/** Files that need a browser, or take many seconds. `npm run test:quick` runs all the others. */
const SLOW = 'test/**/*.slow.test.ts';

const inProject = (...names: string[]) => path.join(import.meta.dirname, ...names);
const modified = (...names: string[]) =>
  statSync(inProject(...names), { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** Whether `npm run prepare` has run since the last edit, as it has in `npm test`. */
const isPrepared = readdirSync(inProject('src'), { recursive: true, encoding: 'utf8' }).every(
  (file) => modified('src', file) < modified('dist/cli/main.js'),
);

/** Node runs the compiled modules faster than Vite runs their source. Watching for edits needs the source. */
const compiled = isPrepared &&
  process.argv.includes('run') && {
    alias: [{ find: /^(\.\.\/)+src\/(?=.*\.js\b)/, replacement: inProject('dist/lib/') }],
    server: { deps: { external: [/\/dist\/lib\//] } },
  };

/** Vite's conditions would load micromark's debugging build, which is slower and which no user runs. */
const nodeConditions: Plugin = {
  name: 'node-conditions',
  configResolved({ ssr }) {
    ssr.resolve = { ...ssr.resolve, conditions: ['node'] };
  },
};

/** The short files go last, so that no worker is left alone with a long one. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]) {
    const rank = ({ project }: TestSpecification) => (project.name === 'slow' ? 0 : 1);
    return (await super.sort(files)).sort((a, b) => rank(a) - rank(b));
  }
}

const common = {
  ...compiled,
  // A worker loads the source once, not once for each file. See test/support/each-file.ts.
  isolate: false,
  setupFiles: 'test/support/each-file.ts',
  // Checking a book makes much short-lived garbage, which a larger young heap collects less often.
  execArgv: ['--max-semi-space-size=64'],
  expect: { requireAssertions: true },
  // These only end a test that hangs. Real PDFs take long on a small, busy machine.
  testTimeout: 300_000,
  hookTimeout: 300_000,
};

export default defineConfig({
  test: {
    // Vitest's own choice on two cores is one worker.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    globalSetup: 'test/support/whole-run.ts',
    sequence: { sequencer: SlowFirst },
    projects: [
      { plugins: [nodeConditions], test: { ...common, name: 'slow', include: [SLOW] } },
      {
        plugins: [nodeConditions],
        test: {
          ...common,
          name: 'quick',
          include: ['test/**/*.test.ts'],
          exclude: [SLOW],
          // No other browser is looked for when this is set, so starting one fails with these words.
          env: { RULEPRESS_BROWSER: 'a browser that only a *.slow.test.ts file may use' },
        },
      },
    ],
  },
});
