import { vi } from 'vitest';
import { ROOT } from './books.js';

let calls = 0;
let busy = false;

/** Gives a function that removes the listeners added since. */
function markListeners(emitter, ...events) {
  const before = events.flatMap((event) => emitter.listeners(event));
  return () => {
    for (const event of events)
      for (const listener of emitter.listeners(event))
        if (!before.includes(listener)) emitter.off(event, listener);
  };
}

function setEnv(env) {
  const before = Object.fromEntries(Object.keys(env).map((name) => [name, process.env[name]]));
  for (const [name, value] of Object.entries(env)) {
    if (value === undefined) delete process.env[name];
    else process.env[name] = value;
  }
  return before;
}

/**
 * Like `rulepress`, but runs the command's main module in this process, which has its imports loaded already.
 * A test of the process itself (signals, a terminal, Node's flags, several at once) needs the real one.
 */
export async function inProcess(args, { cwd = ROOT, env = {} } = {}) {
  if (busy) throw new Error('only one command at a time can run in this process');
  const before = { cwd: process.cwd(), argv: process.argv };
  process.chdir(cwd);
  busy = true;
  const said = { stdout: '', stderr: '' };
  const spies = Object.keys(said).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((text) => {
      said[stream] += text;
      return true;
    }),
  );
  const marks = [
    markListeners(process, 'SIGINT', 'SIGTERM', 'SIGHUP'),
    markListeners(process.stdout, 'error'),
  ];
  const oldEnv = setEnv(env);
  process.argv = [process.execPath, 'rulepress', ...args];
  try {
    // A new address makes the module run again.
    const main = `../../src/cli/main.js?call=${++calls}`;
    await import(/* @vite-ignore */ main);
    return { code: process.exitCode ?? 0, ...said };
  } finally {
    process.exitCode = undefined;
    process.argv = before.argv;
    process.chdir(before.cwd);
    setEnv(oldEnv);
    for (const unmark of marks) unmark();
    for (const spy of spies) spy.mockRestore();
    busy = false;
  }
}
