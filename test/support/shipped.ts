import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { inject, vi } from 'vitest';
import { ROOT } from './books.js';
import { build, rulepress, succeeds } from './cli.js';

/** With this, a build gives the same bytes as the shared one. */
export const FIXED_DATE = { SOURCE_DATE_EPOCH: '1700000000' };

/** The first worker to ask does the work for the whole run. Its result must be JSON. */
async function onceInRun(name, work) {
  const folder = path.join(inject('scratchRoot'), name);
  const [draft, done] = ['draft.json', 'done.json'].map((part) => path.join(folder, part));
  // Only the call that makes the folder is given its path.
  if (mkdirSync(folder, { recursive: true })) {
    const ending = await work(folder).then(
      (result) => ({ result }),
      ({ stack }) => ({ failure: stack }),
    );
    writeFileSync(draft, JSON.stringify(ending));
    renameSync(draft, done);
  }
  await vi.waitUntil(() => existsSync(done), { timeout: 300_000 });
  const { result, failure } = JSON.parse(readFileSync(done, 'utf8'));
  if (failure) throw new Error(failure);
  return result;
}

const game = (name) => path.join(ROOT, 'content', name);

/**
 * A game in content/, as the real command builds it with no flags. Every test gets the same files, so never
 * change them. Gives `{ out, stderr, file(name) }`.
 */
export async function shippedBuild(name) {
  const { out, stderr } = await onceInRun(`shipped-${name}`, async (folder) => {
    const out = path.join(folder, 'out');
    return { out, ...(await succeeds(rulepress(['build', game(name), '--out', out], { env: FIXED_DATE }))) };
  });
  return { out, stderr, file: (file) => path.join(out, name, file) };
}

/** The path of a game's web edition, for a test that need not wait for its PDFs. It too is shared. */
export const shippedPage = (name) =>
  onceInRun(`page-${name}`, async () => {
    const built = await build(game(name), '--format=html');
    return built.file(`${built.name}.html`);
  });
