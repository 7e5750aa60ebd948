import { existsSync } from 'node:fs';
import {
  Browser,
  Cache,
  detectBrowserPlatform,
  getDownloadUrl,
  makeProgressCallback,
} from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';
import { messageOf, UsageError } from '../../diagnostics/problem.js';
import { download } from './download.js';
import { INSTALL_CHROMIUM } from './failure.js';
import { downloadFolder, type Machine } from './find.js';
import { unzipProgram } from './unzip.js';

const browser = Browser.CHROMEHEADLESSSHELL;
const buildId = PUPPETEER_REVISIONS['chrome-headless-shell'];

/**
 * Puts a headless Chrome in the cache, unless it is there. The installer of @puppeteer/browsers 2 never
 * finishes after a dropped connection, nor at all on Node 24.16 and 26.
 */
export async function downloadBrowser(print: (message: string) => void, machine: Machine): Promise<void> {
  const platform = detectBrowserPlatform();
  if (!platform || (machine.platform === 'linux' && machine.arch !== 'x64')) {
    throw new UsageError(
      `there is no browser to download for ${machine.platform} on ${machine.arch}`,
      INSTALL_CHROMIUM,
    );
  }
  const cache = new Cache(downloadFolder(machine));
  const program = cache.computeExecutablePath({ browser, platform, buildId });
  if (existsSync(program)) return;
  print(`Downloading a headless Chrome into ${downloadFolder(machine)}`);
  try {
    const url = getDownloadUrl(browser, platform, buildId, machine.env.RULEPRESS_DOWNLOAD_URL || undefined);
    const progress = process.stderr.isTTY ? makeProgressCallback(browser, buildId) : undefined;
    const archive = await download(url, machine.timeout, progress);
    unzipProgram(archive, cache.installationDir(browser, platform, buildId));
    if (!existsSync(program)) throw new Error('the archive holds no browser');
  } catch (error) {
    throw new UsageError(
      `no browser could be downloaded: ${messageOf(error)}`,
      'try again, or install Chrome, Chromium or Edge, or set RULEPRESS_BROWSER to the path of one',
    );
  }
}
