import { spawnSync } from 'node:child_process';
import { PDF } from '@libpdf/core';
import type { Browser } from 'puppeteer-core';
import { UsageError } from '../../diagnostics/problem.js';
import { rememberChoice, startFirst } from './choose.js';
import { downloadBrowser } from './download-browser.js';
import { findBrowsers, type Machine, onPath, thisMachine } from './find.js';
import { printPage } from './session.js';

export interface Messages {
  print(message: string): void;
  printError(message: string): void;
}

const DEBIAN_PACKAGE = 'chromium-headless-shell';

/** Gives the path of a browser that has just printed, installing one if there is none. */
export async function ensureBrowser(
  { print, printError }: Messages,
  machine: Machine = thisMachine(),
): Promise<string> {
  let tried: string[] = [];
  for (const install of [undefined, installWithApt, downloadBrowser]) {
    await install?.(print, machine);
    const untried = findBrowsers(machine).filter((file) => !tried.includes(file));
    tried = [...tried, ...untried];
    const running = await startFirst(untried, machine, printError, printTestPages);
    if (!running) continue;
    await running.stop();
    rememberChoice(running.file, machine);
    return running.file;
  }
  throw new UsageError('no browser could print', 'follow a hint above, then run "rulepress setup" again');
}

async function printTestPages(browser: Browser): Promise<void> {
  const page = await browser.newPage();
  const crashed = new Promise<never>((_, reject) => page.once('error', reject));
  const printing = page
    .setContent('<p>One</p><p style="break-before: page">Two</p>')
    .then(() => printPage(page, true));
  const pages = (await PDF.load(await Promise.race([crashed, printing]))).getPages().length;
  if (pages !== 2) throw new Error(`a test of 2 pages came out as ${pages}`);
}

function installWithApt(print: (message: string) => void, machine: Machine): void {
  const apt = machine.isRoot && onPath('apt-get', machine);
  if (!apt || onPath(DEBIAN_PACKAGE, machine)) return;
  const env = { ...machine.env, DEBIAN_FRONTEND: 'noninteractive' };
  print(`Installing ${DEBIAN_PACKAGE} with apt`);
  for (const args of [['update'], ['install', '--yes', '--no-install-recommends', DEBIAN_PACKAGE]])
    spawnSync(apt, args, { env, stdio: 'ignore' });
}
