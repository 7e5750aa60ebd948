import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../diagnostics/problem.js';
import { describeFailure } from './failure.js';
import { downloadFolder, findBrowsers, type Machine } from './find.js';
import { type Running, startBrowser, type Trial } from './start.js';

/** Gives the first of these browsers that works, having reported each one before it. */
export async function startFirst(
  files: string[],
  machine: Machine,
  report: (failure: string) => void,
  trial?: Trial,
): Promise<Running | undefined> {
  for (const file of files) {
    try {
      return await startBrowser(file, machine, trial);
    } catch (error) {
      // The user's own choice is never passed over.
      if (machine.env.RULEPRESS_BROWSER || !(error instanceof UsageError)) throw error;
      report(describeFailure(error));
    }
  }
  return undefined;
}

const choiceFile = (machine: Machine): string => path.join(downloadFolder(machine), 'browser.txt');

/** Spares builds the browsers that `setup` passed over, which may hang, or start and then fail to print. */
export function rememberChoice(file: string, machine: Machine): void {
  if (machine.env.RULEPRESS_BROWSER) return;
  try {
    rmSync(choiceFile(machine), { force: true });
    if (file === findBrowsers(machine)[0]) return;
    mkdirSync(downloadFolder(machine), { recursive: true });
    writeFileSync(choiceFile(machine), file);
  } catch {
    // With a read-only cache, builds still try each browser in turn.
  }
}

function rememberedChoice(machine: Machine): string | undefined {
  try {
    return readFileSync(choiceFile(machine), 'utf8');
  } catch {
    return undefined;
  }
}

/** Starts the browser to build with. */
export async function chooseBrowser(machine: Machine): Promise<Running> {
  const choice = rememberedChoice(machine);
  const files = findBrowsers(machine).sort((a, b) => Number(b === choice) - Number(a === choice));
  const failures: string[] = [];
  const running = await startFirst(files, machine, (failure) => failures.push(failure));
  if (running) return running;
  const lack = files.length > 0 ? 'would start' : 'was found';
  throw new UsageError(
    [`a PDF or EPUB needs Chrome, Chromium or Edge, and none ${lack}`, ...failures].join('\n'),
    'run "rulepress setup", or build with --format html',
  );
}
