import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

/** The content of every file under a folder, by its path there. */
export const snapshot = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => path.join(entry.parentPath, entry.name))
      .map((file) => [path.relative(folder, file), readFileSync(file, 'base64')]),
  );

/** The files in which two snapshots differ. */
export const differing = (a, b) => Object.keys({ ...a, ...b }).filter((name) => a[name] !== b[name]);
