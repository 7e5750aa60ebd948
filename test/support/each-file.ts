// Runs before each test file. Other support modules load only once in a worker, so a hook at the top
// of one would serve only the first file that imports it: they use `oneForEachFile` instead.
import { afterAll, vi } from 'vitest';
import { closeAll } from './shared.js';

// Vitest keeps 100 frames. Faults in a book are thrown by the thousand, and each pays for its frames.
Error.stackTraceLimit = 15;

afterAll(async () => {
  vi.unstubAllEnvs();
  await closeAll();
});
