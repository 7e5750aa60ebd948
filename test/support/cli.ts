import { execFile } from 'node:child_process';
import path from 'node:path';
import { ROOT } from './books.js';

export { build } from './build.js';
export { inProcess } from './in-process.js';

export const CLI = process.env.RULEPRESS_CLI ?? path.join(ROOT, 'dist/cli/main.js');

export function run(program, args, { cwd = ROOT, env = {} } = {}) {
  return new Promise((resolve) => {
    execFile(
      program,
      args,
      { cwd, env: { ...process.env, ...env }, maxBuffer: 2 ** 28 },
      (error, stdout, stderr) => resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs the real command. Gives `{ code, stdout, stderr }`. */
export const rulepress = (args, options) => run(process.execPath, [CLI, ...args], options);

/** Gives the result of a command, and fails unless it ended with this code. A killed one has `null`. */
export async function endsWith(code, running) {
  const result = await running;
  if (result.code === code) return result;
  throw new Error(`the command ended with ${result.code}, not ${code}:\n${result.stdout}${result.stderr}`);
}

/** Use it wherever a test does not look at the code: an earlier run's files could pass for this one's. */
export const succeeds = (running) => endsWith(0, running);
