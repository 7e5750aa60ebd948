// Runs once, around all the workers.
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';

export default function setup(project) {
  const scratchRoot = mkdtempSync(path.join(tmpdir(), 'rulepress-test-'));
  project.provide('scratchRoot', scratchRoot);
  return () => rm(scratchRoot, { recursive: true, force: true });
}
