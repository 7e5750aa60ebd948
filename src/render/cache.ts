import { createHash, createHmac } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { inPackage } from '../book/built-in.js';

const ENTRY = /^[\da-f]{40}$/;
const SEAL_BYTES = 32;

let installation: Buffer | undefined;

/** Differs between machines and after any change to Rulepress's own code, even within one version. */
function thisInstallation(): Buffer {
  if (installation) return installation;
  const code = inPackage('dist/lib');
  const files = readdirSync(code, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.js'),
  );
  // Compiling the same code again changes nothing, but another copy of Rulepress has another file number.
  const { ino, birthtimeMs } = statSync(inPackage());
  const hash = createHash('sha256').update(`${process.version} ${ino} ${birthtimeMs}`);
  for (const name of files.sort()) hash.update(readFileSync(path.join(code, name)));
  // The bundle names its pieces by their content, so this stands for the libraries too.
  installation = hash.update(readFileSync(inPackage('dist/cli/main.js'))).digest();
  return installation;
}

const sealOf = (name: string, data: Uint8Array): Buffer =>
  createHmac('sha256', thisInstallation()).update(name).update(data).digest();

/** A name for a result, from everything that it depends on. */
export const cacheKey = (...inputs: unknown[]): string =>
  createHash('sha1').update(JSON.stringify(inputs)).digest('hex');

/**
 * Results of slow work, by their inputs. It only ever saves time: a result is the same with or without it.
 * A shelf holds the results of one kind of work, such as one edition's pages. Callers must not change a result.
 */
export class Cache {
  /** What was used since the last `save`, and what was used before that. */
  private used = new Map<string, Map<string, { value: unknown; stored: boolean }>>();
  private readonly earlier: typeof this.used = new Map();

  /** With no folder, it lasts as long as the process. */
  constructor(private readonly folder?: string) {}

  get<T>(shelf: string, key: string): T | undefined {
    const entry = this.shelf(shelf).get(key) ?? this.earlier.get(shelf)?.get(key) ?? this.read(shelf, key);
    if (entry) this.shelf(shelf).set(key, entry);
    return entry?.value as T | undefined;
  }

  set<T>(shelf: string, key: string, value: T): T {
    this.shelf(shelf).set(key, { value, stored: false });
    return value;
  }

  remember<T>(shelf: string, inputs: unknown, make: () => T): T {
    const key = cacheKey(inputs);
    return this.get<T>(shelf, key) ?? this.set(shelf, key, make());
  }

  forget(shelf: string, inputs: unknown): void {
    this.shelf(shelf).delete(cacheKey(inputs));
  }

  /** Writes what is new. From each shelf that was used, it drops what was not. */
  save(): void {
    for (const [shelf, entries] of this.used) {
      this.earlier.set(shelf, entries);
      if (!this.folder) continue;
      try {
        const folder = this.folderOf(shelf);
        mkdirSync(folder, { recursive: true });
        for (const name of readdirSync(folder))
          if (ENTRY.test(name) && !entries.get(name)?.stored)
            rmSync(path.join(folder, name), { force: true });
        for (const [key, entry] of entries) {
          if (entry.stored) continue;
          const data = serialize(entry.value);
          writeFileSync(path.join(folder, key), Buffer.concat([sealOf(key, data), data]), { flag: 'wx' });
          entry.stored = true;
        }
      } catch {
        // The next build only takes longer.
      }
    }
    this.used = new Map();
  }

  private shelf(name: string): Map<string, { value: unknown; stored: boolean }> {
    const entries = this.used.get(name) ?? new Map();
    this.used.set(name, entries);
    return entries;
  }

  private folderOf(shelf: string): string {
    return path.join(this.folder ?? '', cacheKey(shelf).slice(0, 12));
  }

  /** An entry that is damaged, or that another installation wrote, has the wrong seal. */
  private read(shelf: string, key: string): { value: unknown; stored: boolean } | undefined {
    if (!this.folder) return undefined;
    try {
      const file = readFileSync(path.join(this.folderOf(shelf), key));
      const data = file.subarray(SEAL_BYTES);
      return sealOf(key, data).equals(file.subarray(0, SEAL_BYTES))
        ? { value: deserialize(data), stored: true }
        : undefined;
    } catch {
      return undefined;
    }
  }
}
