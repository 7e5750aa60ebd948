import { once } from 'node:events';
import { statSync } from 'node:fs';
import path from 'node:path';
import { watch } from 'chokidar';

/** Editors save in several steps. */
const SETTLE_MS = 25;

/** Calls back when files of the book have changed. Resolves once it is watching. */
export async function watchBook(location: string, onChange: () => void): Promise<void> {
  const root = path.resolve(statSync(location).isDirectory() ? location : path.dirname(location));
  const within = (file: string): string => path.relative(root, file).replaceAll(path.sep, '/');
  let timer: NodeJS.Timeout | undefined;
  const watcher = watch(root, {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    followSymlinks: false,
    ignored: (file) => /(^|\/)(\.|(node_modules|dist)(\/|$))|~$/.test(within(file)),
  });
  watcher.on('all', () => {
    clearTimeout(timer);
    timer = setTimeout(onChange, SETTLE_MS);
  });
  await once(watcher, 'ready');
}
