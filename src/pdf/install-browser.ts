import { spawnSync } from 'node:child_process';
import { Browser, install, uninstall } from '@puppeteer/browsers';
import { messageOf, UsageError } from '../diagnostics/problem.js';
import { downloadFolder, findBrowser, type Machine, onPath, thisMachine } from './find-browser.js';

const DEBIAN_PACKAGE = 'chromium-headless-shell';

/** Gives the path of a browser, installing one if there is none. */
export async function ensureBrowser(
  say: (message: string) => void,
  machine: Machine = thisMachine(),
): Promise<string> {
  return findBrowser(machine) ?? installWithApt(say, machine) ?? (await download(say, machine));
}

function installWithApt(say: (message: string) => void, machine: Machine): string | undefined {
  const apt = machine.isRoot && onPath('apt-get', machine);
  if (!apt) return undefined;
  const run = (...args: string[]): boolean =>
    spawnSync(apt, args, { env: { ...machine.env, DEBIAN_FRONTEND: 'noninteractive' }, stdio: 'ignore' })
      .status === 0;
  say(`Installing ${DEBIAN_PACKAGE} with apt`);
  run('update');
  return run('install', '--yes', '--no-install-recommends', DEBIAN_PACKAGE)
    ? findBrowser(machine)
    : undefined;
}

async function download(say: (message: string) => void, machine: Machine): Promise<string> {
  const { PUPPETEER_REVISIONS } = await import('puppeteer-core/internal/revisions.js');
  const cacheDir = downloadFolder(machine);
  say(`Downloading a headless Chrome into ${cacheDir}`);
  try {
    const wanted = {
      browser: Browser.CHROMEHEADLESSSHELL,
      buildId: PUPPETEER_REVISIONS['chrome-headless-shell'],
      cacheDir,
    };
    // What an interrupted download left behind would block every later one.
    await uninstall(wanted);
    const { executablePath } = await install({
      ...wanted,
      baseUrl: machine.env.RULEPRESS_DOWNLOAD_URL,
      downloadProgressCallback: process.stderr.isTTY ? 'default' : undefined,
    });
    return executablePath;
  } catch (error) {
    const cause = messageOf(error).replace(/^All providers failed.*\n.*?: /, '');
    throw new UsageError(
      `no browser could be downloaded: ${cause}`,
      'install Chrome, Chromium or Edge, or set RULEPRESS_BROWSER to the path of one',
    );
  }
}
