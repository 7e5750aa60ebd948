import { spawn } from 'node:child_process';
import { once } from 'node:events';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../src/pdf/browser/find.js';
import { CLI } from './cli.js';

/** Starts `rulepress serve`. Gives `{ address, stop }`. */
export async function serve(book) {
  const child = spawn(process.execPath, [CLI, 'serve', book, '--port=0']);
  const [said] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
  const stop = () => child.kill('SIGINT') && once(child, 'close');
  return { address: /http:\S+/.exec(said)[0], stop };
}

/** A browser that, unlike the printer's, can reach loopback. */
export const readersBrowser = () =>
  puppeteer.launch({
    executablePath: findBrowser(),
    headless: /headless.shell/.test(findBrowser()) ? 'shell' : true,
    pipe: true,
    args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  });
