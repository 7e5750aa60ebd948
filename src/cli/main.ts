#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { messageOf, UsageError } from '../diagnostics/problem.js';
import { DEFAULT_FORMATS, DEFAULT_OUT, FORMATS, RELEASE_FORMATS } from '../formats/formats.js';
import { EXIT, type ExitCode, printError } from './terminal.js';

const require = createRequire(import.meta.url);
const { version, description, engines } = require('rulepress/package.json');
const satisfies: (version: string, range: string) => boolean = require('semver/functions/satisfies');

/** Each command loads only its own code, so that a quick one starts quickly. */
const lazily =
  <Args extends unknown[]>(load: () => Promise<{ run(...args: Args): Promise<ExitCode> }>) =>
  async (...args: Args): Promise<void> => {
    process.exitCode = await (await load()).run(...args);
  };

const program = new Command('rulepress').description(description).version(version).exitOverride();

function readFolder(typed: string): string {
  if (typed.trim() === '') throw new UsageError('--out needs a folder', 'for the current one, write --out .');
  return typed;
}

/** The flag may be given more than once. */
const addFormats = (typed: string, earlier: readonly string[]): string[] => [
  ...(earlier === DEFAULT_FORMATS || earlier === RELEASE_FORMATS ? [] : earlier),
  ...typed.split(','),
];

const bookCommand = (usage: string, summary: string): Command =>
  program
    .command(usage)
    .description(summary)
    .option('--safe', 'refuse a book that has a rules.ts, which is code')
    .option('--edition <name>', 'only this edition of a book that has several');

const buildCommand = (name: string, summary: string, formats: readonly string[]): Command =>
  bookCommand(`${name} [books...]`, summary)
    .option('--out <dir>', 'where to write', readFolder, DEFAULT_OUT)
    .option('--format <list>', `any of ${FORMATS.join(',')}`, addFormats, formats)
    .option('--paper <size>', 'a4, letter, a5, half-letter, 6x9, or such as 170x240mm')
    .option('--ink-saver', 'print with no backgrounds or colours')
    .option('--printer <name>', 'who the press files are for: lulu, drivethru or kdp')
    .option('--players <count>', 'how many players the kit is for')
    .action(lazily(() => import('./build.js')));

buildCommand('build', 'check books, then write them', DEFAULT_FORMATS);

buildCommand(
  'release',
  'build books, and pack each as a zip with a download page',
  RELEASE_FORMATS,
).setOptionValue('release', true);

bookCommand('check [books...]', 'check books, with no browser')
  .option('--strict', 'fail on warnings too')
  .option('--json', 'print JSON')
  .action(lazily(() => import('./check.js')));

bookCommand('facts <book> [name] [inputs...]', "list a book's names, or give one exact value")
  .option('--json', 'print JSON')
  .action(lazily(() => import('./facts.js')));

bookCommand('edit [book]', 'write a book in your browser, or start one')
  .option('--port <number>', 'the port to listen on')
  .option('--no-open', 'print the address, and do not open a browser')
  .action(lazily(() => import('./edit.js')));

bookCommand('serve [book]', 'show the pages in a browser, and follow your edits')
  .option('--port <number>', 'the port to listen on')
  .option('--paper <size>', 'the paper to show')
  .option('--ink-saver', 'show it with no backgrounds or colours')
  .action(lazily(() => import('./serve.js')));

bookCommand('diff <book>', 'say what a change to the rules did to a book')
  .requiredOption('--since <earlier>', "a git revision, or an earlier build's facts.json")
  .option('--errata', 'also write an errata sheet for players, in Markdown and PDF')
  .option('--out <dir>', 'where to write the errata', readFolder, DEFAULT_OUT)
  .option('--paper <size>', 'the paper to compare pages on, and to print the errata on')
  .option('--json', 'print JSON')
  .action(lazily(() => import('./diff.js')));

bookCommand('audit [books...]', 'change each rule in turn, to see whether the book would notice')
  .option('--json', 'print JSON')
  .action(lazily(() => import('./audit.js')));

program
  .command('odds <dice...>')
  .description('the exact odds of dice, such as 4d6kh3')
  .option('--total <range>', 'also give the chance of a total: 7, 7-9, 10+ or 6-')
  .option('--json', 'print JSON')
  // Dice may start with a minus sign.
  .allowUnknownOption()
  .action(lazily(() => import('./odds.js')));

program
  .command('init <dir>')
  .description('start a book from a small example game')
  .action(lazily(() => import('./init.js')));

program
  .command('setup')
  .description('find or install a browser, and test that it prints')
  .action(lazily(() => import('./setup.js')));

// Output piped into a program such as `head` may be closed early.
process.stdout.on('error', () => process.exit());

try {
  // Checked before any command loads code that an old Node cannot run. A nightly build counts as its release.
  if (!satisfies(process.version.replace(/-.*/, ''), engines.node)) {
    throw new UsageError(
      `Node.js ${process.version} is too old`,
      'install the current version from https://nodejs.org',
    );
  }
  await program.parseAsync();
} catch (error) {
  const interrupted = Number(process.exitCode) > 128;
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? EXIT.fine : EXIT.usage;
  else if (!interrupted) {
    const hint =
      error instanceof UsageError ? error.hint : 'set RULEPRESS_DEBUG=1 to see where this happened';
    printError(`rulepress: ${messageOf(error)}${hint ? `\n  hint: ${hint}` : ''}`);
    if (process.env.RULEPRESS_DEBUG) console.error(error);
    process.exitCode = EXIT.usage;
  }
}
