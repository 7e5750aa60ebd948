import { existsSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { Cache } from '@puppeteer/browsers';
import which from 'which';
import { UsageError } from '../../diagnostics/problem.js';

/** What finding, starting and installing a browser depends on. */
export interface Machine {
  platform: NodeJS.Platform;
  arch: NodeJS.Architecture;
  env: NodeJS.ProcessEnv;
  isRoot: boolean;
  /** How many milliseconds to wait for a silent browser or download site. */
  timeout: number;
}

export const thisMachine = (): Machine => ({
  platform: process.platform,
  arch: process.arch,
  env: process.env,
  isRoot: process.getuid?.() === 0,
  timeout: 30_000,
});

export const downloadFolder = ({ env }: Machine): string =>
  env.RULEPRESS_CACHE ?? path.join(homedir(), '.cache', 'rulepress');

// Headless shells start three times as fast as whole browsers.
const SHELLS = ['chromium-headless-shell', 'chrome-headless-shell', 'headless_shell'];
const BROWSERS = [
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'microsoft-edge',
  'microsoft-edge-stable',
];

const isFile = (file: string): boolean => existsSync(file) && statSync(file).isFile();

/** On macOS, an application is a folder. */
const programIn = (app: string): string => path.join(app, 'Contents', 'MacOS', path.basename(app, '.app'));

function usualPlaces({ platform, env }: Machine): string[] {
  if (platform === 'darwin') {
    return ['/Applications', path.join(env.HOME ?? homedir(), 'Applications')].flatMap((folder) =>
      ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((app) =>
        programIn(path.join(folder, `${app}.app`)),
      ),
    );
  }
  if (platform !== 'win32') return [];
  const programs = [
    'Google/Chrome/Application/chrome.exe',
    'Chromium/Application/chrome.exe',
    'Microsoft/Edge/Application/msedge.exe',
  ];
  return programs.flatMap((program) =>
    [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
      folder ? path.join(folder, program) : [],
    ),
  );
}

export const onPath = (name: string, { env }: Machine): string | undefined =>
  which.sync(name, { nothrow: true, path: env.PATH || env.Path || path.delimiter }) ?? undefined;

/** Every browser that might print, best first. */
export function findBrowsers(machine: Machine): string[] {
  const chosen = machine.env.RULEPRESS_BROWSER;
  if (chosen) {
    const found = [chosen, programIn(chosen)].find(isFile) ?? onPath(chosen, machine);
    if (found) return [path.resolve(found)];
    throw new UsageError(
      `RULEPRESS_BROWSER names ${chosen}, which is not a program`,
      'set it to the path of Chrome, Chromium or Edge, or unset it',
    );
  }
  const downloaded = new Cache(downloadFolder(machine))
    .getInstalledBrowsers()
    .map(({ executablePath }) => executablePath);
  const named = (names: string[]): string[] => names.flatMap((name) => onPath(name, machine) ?? []);
  const files = [...named(SHELLS), ...downloaded, ...named(BROWSERS), ...usualPlaces(machine)].filter(isFile);
  // One program often has several names.
  const programs = files.map((file) => realpathSync(file));
  return files.filter((file, index) => programs.indexOf(realpathSync(file)) === index);
}

export const findBrowser = (machine: Machine = thisMachine()): string | undefined => findBrowsers(machine)[0];
