import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';

const PREFIX = '.rulepress-writing';
const HOST = createHash('sha256').update(hostname()).digest('hex').slice(0, 8);
/** A lock older than this is abandoned: writing takes seconds, and its process id may have been reused. */
const ABANDONED_AFTER_MS = 120_000;

function isInUse(workFolder: string): boolean {
  const [host, pid] = path.basename(workFolder).split('.').slice(2);
  const age = Date.now() - (statSync(workFolder, { throwIfNoEntry: false })?.mtimeMs ?? 0);
  if (Math.abs(age) > ABANDONED_AFTER_MS) return false;
  try {
    return host !== HOST || process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/**
 * Runs `write` while no other build writes to `folder`. Each build makes a work folder of its own and then
 * looks for others, so of two that start together at least one sees the other, and steps back.
 * `abandoned` are the work folders of builds that were killed.
 */
export async function withFolderLock(
  folder: string,
  write: (workFolder: string, abandoned: string[]) => void,
): Promise<void> {
  const remove = (one: string): void => rmSync(one, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (; ; await setTimeout(20 + Math.random() * 100)) {
    const own = mkdtempSync(path.join(folder, `${PREFIX}.${HOST}.${process.pid}.`));
    try {
      const others = readdirSync(folder)
        .filter((name) => name.startsWith(`${PREFIX}.`) && name !== path.basename(own))
        .map((name) => path.join(folder, name));
      if (others.some(isInUse)) continue;
      write(own, others);
      others.forEach(remove);
      return;
    } finally {
      remove(own);
    }
  }
}
