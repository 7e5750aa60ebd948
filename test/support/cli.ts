import { execFile } from 'node:child_process';
import path from 'node:path';
import { ROOT, scratch } from './books.js';

export const CLI = process.env.RULEPRESS_CLI ?? path.join(ROOT, 'dist/lib/cli/main.js');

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

/** Builds a book, and fails if that does. Gives `{ stderr, file(name) }`, the path of an output. */
export async function build(book, ...flags) {
  const out = scratch();
  const { code, stderr } = await rulepress(['build', book, '--out', out, ...flags]);
  if (code !== 0) throw new Error(`the build ended with ${code}:\n${stderr}`);
  return { stderr, file: (name) => path.join(out, path.basename(book, '.md'), name) };
}
