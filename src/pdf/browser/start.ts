import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { launch, type Process } from '@puppeteer/browsers';
import puppeteer, { type Browser } from 'puppeteer-core';
import { PipeTransport } from 'puppeteer-core/internal/node/PipeTransport.js';
import { messageOf } from '../../diagnostics/problem.js';
import { browserFailure } from './failure.js';
import type { Machine } from './find.js';

export interface Running {
  file: string;
  version: string;
  browser: Browser;
  stop(): Promise<void>;
}

/** Throws if a browser that has started is of no use. */
export type Trial = (browser: Browser) => Promise<void>;

/** The first version that prints margin boxes. */
const OLDEST_VERSION = 131;

/** How many milliseconds a browser gets to end by itself. */
const GRACE = 1500;

/** A whole browser loads its address bar's menus as pages, even with no window. That is most of the work of starting. */
export const NO_ADDRESS_BAR = '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup';

const FLAGS = [
  // Over a pipe, the browser ends when this process does, however that happens.
  '--remote-debugging-pipe',
  // Without it, browsers break lines differently.
  '--font-render-hinting=none',
  '--disable-gpu',
  '--disable-quic',
  '--disable-component-update',
  NO_ADDRESS_BAR,
  '--host-resolver-rules=MAP * ~NOTFOUND',
  // Where Windows has set __COMPAT_LAYER, Edge would start a copy of itself and exit.
  '--edge-skip-compat-layer-relaunch',
];

function within<T>(milliseconds: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = new Error(`it gave no answer in ${milliseconds / 1000} seconds`);
    const timer = setTimeout(reject, milliseconds, late);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

// Puppeteer's own launcher hides what a failed browser wrote, and crashes on a file that cannot be run.
const spawnBrowser = (file: string, profile: string, { env, isRoot }: Machine): Process =>
  launch({
    executablePath: file,
    args: puppeteer.defaultArgs({
      // Without this, it gives the flags of whichever browser this process launched last.
      browser: 'chrome',
      headless: /headless.shell/.test(file) ? 'shell' : true,
      userDataDir: profile,
      args: [...FLAGS, ...(isRoot ? ['--no-sandbox'] : [])],
    }),
    env,
    pipe: true,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  });

/** Starts one browser. If that or the trial fails, throws a UsageError with the browser's own words. */
export async function startBrowser(file: string, machine: Machine, trial?: Trial): Promise<Running> {
  // Nothing is awaited before the browser is spawned, so that it starts while the book is read.
  const profile = mkdtempSync(path.join(tmpdir(), 'rulepress-browser-'));
  let child: Process | undefined;
  let closed: Promise<unknown> = Promise.resolve();
  let browser: Browser | undefined;

  async function start(): Promise<Pick<Running, 'browser' | 'version'>> {
    child = spawnBrowser(file, profile, machine);
    const { nodeProcess } = child;
    closed = new Promise((resolve) => nodeProcess.once('close', resolve));
    await new Promise((resolve, reject) => nodeProcess.once('spawn', resolve).on('error', reject));
    const transport = new PipeTransport(nodeProcess.stdio[3] as Writable, nodeProcess.stdio[4] as Readable);
    browser = await puppeteer.connect({ transport, protocolTimeout: 20 * 60_000 });
    const version = await browser.version();
    const major = Number(/\d+/.exec(version)?.[0]);
    if (major < OLDEST_VERSION)
      throw new Error(`it is version ${major}, and page numbers need ${OLDEST_VERSION} or later`);
    await trial?.(browser);
    return { browser, version };
  }

  async function stop(): Promise<void> {
    browser?.close().catch(() => {});
    await within(GRACE, closed).catch(() => {});
    child?.kill();
    // A process that it left behind must not keep this one waiting.
    for (const stream of child?.nodeProcess.stdio ?? []) stream?.destroy();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});
  }

  try {
    return { file, ...(await within(machine.timeout, start())), stop };
  } catch (error) {
    await stop();
    const ending = child?.nodeProcess.signalCode ?? `exit code ${child?.nodeProcess.exitCode ?? 'unknown'}`;
    const reason = /(Target|Connection) closed/.test(messageOf(error))
      ? `it stopped with ${ending}`
      : messageOf(error);
    throw browserFailure(file, reason, child?.getRecentLogs() ?? [], machine);
  }
}
