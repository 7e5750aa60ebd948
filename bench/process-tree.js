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

const megabytesOf = (pid) => Number(/^VmRSS:\s+(\d+)/m.exec(read(`/proc/${pid}/status`))?.[1] ?? 0) / 1024;

/**
 * Runs a Node script, and gives its seconds. With `weigh`, on Linux, it also gives the peak memory of the script and its
 * browser together. Sampling that takes a share of a core, so the time of such a run is too long.
 */
export function timed(args, weigh = false) {
  const start = performance.now();
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let [output, peak] = ['', 0];
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (output += data));
  const sampler = setInterval(() => {
    if (!weigh) return;
    try {
      peak = Math.max(
        peak,
        family(child.pid).reduce((sum, pid) => sum + megabytesOf(pid), 0),
      );
    } catch {
      // A process ended while it was being listed: the next sample will do.
    }
  }, 50);
  return new Promise((resolve, reject) =>
    child.on('close', (code) => {
      clearInterval(sampler);
      if (code === 0) resolve({ seconds: (performance.now() - start) / 1000, peak, output });
      else reject(new Error(output));
    }),
  );
}
