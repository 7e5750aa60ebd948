import { defineConfig } from 'vitest/config';

export default defineConfig({
  // Many tests print real PDFs, which takes seconds on a small machine.
  test: { include: ['test/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 300_000 },
});
