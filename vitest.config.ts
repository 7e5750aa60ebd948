import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** Files that need a browser, or take many seconds. `npm run test:quick` runs all the others. */
const SLOW = 'test/**/*.slow.test.ts';

const common = {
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
    projects: [
      { test: { ...common, name: 'slow', include: [SLOW] } },
      {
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
