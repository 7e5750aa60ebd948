import { mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';

/** Replaces a folder with the files of an archive. The folder is never left half written. */
export function unzipProgram(archive: Uint8Array, folder: string): void {
  const files = unzipSync(archive, { filter: ({ name }) => !name.endsWith('/') });
  const parent = path.resolve(folder, '..');
  mkdirSync(parent, { recursive: true });
  const staging = mkdtempSync(path.join(parent, '.unzip'));
  const contents = path.join(staging, 'contents');
  try {
    mkdirSync(contents);
    for (const [name, bytes] of Object.entries(files)) {
      const file = path.resolve(contents, name);
      if (!file.startsWith(contents + path.sep)) throw new Error(`${name} lies outside the archive's folder`);
      mkdirSync(path.dirname(file), { recursive: true });
      // fflate gives no modes, so every file may run. It makes no links, which could lead outside.
      writeFileSync(file, bytes, { mode: 0o755 });
    }
    rmSync(folder, { recursive: true, force: true });
    renameSync(contents, folder);
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}
