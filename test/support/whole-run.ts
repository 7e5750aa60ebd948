// Runs once, around all the workers.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

export default function setup(project) {
  const scratchRoot = mkdtempSync(path.join(tmpdir(), 'rulepress-test-'));
  project.provide('scratchRoot', scratchRoot);
  return () => rmSync(scratchRoot, { recursive: true, force: true });
}
