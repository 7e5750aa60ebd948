import { spawn } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

function read(file) {
  try {
    return readFileSync(file, 'utf8');
  } catch {
    // The process has just ended.
    return '';
  }
}

function family(pid) {
  const tasks = existsSync(`/proc/${pid}/task`) ? readdirSync(`/proc/${pid}/task`) : [];
  const children = tasks.flatMap((task) => read(`/proc/${pid}/task/${task}/children`).match(/\d+/g) ?? []);
  return [pid, ...children.flatMap(family)];
}

/** `Rss` counts the pages that processes share, such as the browser's code, in each of them. `Pss` counts them once. */
function megabytesOf(pids) {
  const sizes = pids.map((pid) => read(`/proc/${pid}/smaps_rollup`)).join('');
  const total = (kind) =>
    [...sizes.matchAll(new RegExp(`^${kind}:\\s+(\\d+)`, 'gm'))].reduce(
      (sum, [, size]) => sum + size / 1024,
      0,
    );
  return { used: total('Pss'), resident: total('Rss') };
}

/**
 * Runs a Node script, and gives its seconds. With `weigh`, on Linux, it also gives the peak memory of the script and its
 * browser together. Sampling that takes a share of a core, so the time of such a run is too long.
 */
export function timed(args, weigh = false) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let [output, peak, resident] = ['', 0, 0];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const sampler = setInterval(() => {
    if (!weigh) return;
    try {
      const now = megabytesOf(family(child.pid));
      [peak, resident] = [Math.max(peak, now.used), Math.max(resident, now.resident)];
    } catch {
      // A process ended while it was being listed: the next sample will do.
    }
  }, 50);
  return new Promise((resolve, reject) =>
    child.on('close', (code) => {
      clearInterval(sampler);
      if (code === 0) resolve({ seconds: (performance.now() - start) / 1000, peak, resident, output });
      else reject(new Error(output));
    }),
  );
}
