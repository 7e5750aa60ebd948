import { chmodSync } from 'node:fs';
import path from 'node:path';
import { findBrowser } from '../../src/pdf/browser/find.js';
import { scratch, writeFiles } from './books.js';

/** A line of shell that becomes this computer's real browser, which as root starts only with no sandbox. */
export const realBrowser = () =>
  `PATH="${process.env.PATH}" exec "${findBrowser()}" "$@"${process.getuid?.() === 0 ? ' --no-sandbox' : ''}`;

/** A computer that has nothing but the programs that a test puts on it, all inside one folder. */
export function fakeMachine({ platform = 'linux', arch = 'x64', isRoot = false } = {}) {
  const root = scratch();
  const at = (name) => path.join(root, name);
  const env: Record<string, string> = {
    PATH: at('bin'),
    HOME: at('home'),
    RULEPRESS_CACHE: at('cache'),
    RULEPRESS_BROWSER: '',
    // No address, so that no test reaches the real site.
    RULEPRESS_DOWNLOAD_URL: 'nowhere',
    PROGRAMFILES: at('programs'),
    'PROGRAMFILES(X86)': at('programs-x86'),
    LOCALAPPDATA: at('local'),
  };
  const add = (name, script = realBrowser()) => {
    writeFiles(root, { [name]: `#!/bin/sh\n${script}\n` });
    chmodSync(at(name), 0o755);
    return at(name);
  };
  return { platform, arch, isRoot, timeout: 60_000, env, at, add };
}
