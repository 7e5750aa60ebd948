import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from './cli.js';

/** Starts `rulepress serve`. Gives `{ address, stop }`. */
export async function serve(book) {
  const child = spawn(process.execPath, [CLI, 'serve', book, '--port=0']);
  const [said] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
  const stop = () => child.kill('SIGINT') && once(child, 'close');
  return { address: /http:\S+/.exec(said)[0], stop };
}
