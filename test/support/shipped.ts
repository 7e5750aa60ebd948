import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inject, vi } from 'vitest';
import { ROOT } from './books.js';
import { rulepress, succeeds } from './cli.js';

/** With this, a build gives the same bytes as the shared one. */
export const FIXED_DATE = { SOURCE_DATE_EPOCH: '1700000000' };

/**
 * A game in content/, as the real command builds it with no flags. The first worker to ask builds it for
 * the whole run, so never change its files. Gives `{ out, stderr, file(name) }`.
 */
export async function shippedBuild(name) {
  const folder = path.join(inject('scratchRoot'), `shipped-${name}`);
  const [out, draft, done] = ['out', 'draft.json', 'done.json'].map((part) => path.join(folder, part));
  // Only the call that makes the folder is given its path.
  if (mkdirSync(folder, { recursive: true })) {
    const args = ['build', path.join(ROOT, 'content', name), '--out', out];
    writeFileSync(draft, JSON.stringify(await rulepress(args, { env: FIXED_DATE })));
    renameSync(draft, done);
  }
  await vi.waitUntil(() => existsSync(done), { timeout: 300_000 });
  const { stderr } = await succeeds(JSON.parse(readFileSync(done, 'utf8')));
  return { out, stderr, file: (file) => path.join(out, name, file) };
}
