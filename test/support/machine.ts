import { chmodSync } from 'node:fs';
import path from 'node:path';
import { scratch, writeFiles } from './books.js';

/** A computer that has nothing but the programs that a test puts on it, all inside one folder. */
export function fakeMachine({ platform = 'linux', isRoot = false } = {}) {
  const root = scratch();
  const at = (name) => path.join(root, name);
  const env: Record<string, string> = {
    PATH: at('bin'),
    HOME: at('home'),
    RULEPRESS_CACHE: at('cache'),
    RULEPRESS_BROWSER: '',
    PROGRAMFILES: at('programs'),
    'PROGRAMFILES(X86)': at('programs-x86'),
    LOCALAPPDATA: at('local'),
  };
  const add = (name, script = '') => {
    writeFiles(root, { [name]: `#!/bin/sh\n${script}\n` });
    chmodSync(at(name), 0o755);
    return at(name);
  };
  return { platform, isRoot, env, at, add };
}
