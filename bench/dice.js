import { execFileSync, spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { ICEPOOL_FUNCTIONS, WORKLOADS } from './dice-workloads.js';
import { median, printTable, ratio } from './measure.js';

const RUNS = Number(process.env.RUNS ?? 3);
const PYTHON = process.env.PYTHON ?? 'python3';

const icepoolScript = (expression) => `
import hashlib, json, resource, sys, time
from fractions import Fraction
from icepool import Deck, Die, Vector, d, tupleize
${ICEPOOL_FUNCTIONS}
sys.setrecursionlimit(100000)
memory = lambda: resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
before, start = memory(), time.process_time()
die = ${expression}
ms, peak = (time.process_time() - start) * 1000, memory()
total = die.denominator()
lines = ''.join(f'{value}:{Fraction(ways, total)}\\n' for value, ways in die.items())
print(json.dumps(dict(ms=ms, peak=peak, added=peak - before, hash=hashlib.sha256(lines.encode()).hexdigest()[:16])))
`;

function measure(program, args, expectedHash) {
  const runs = [];
  // A run of many seconds is steady enough alone.
  while (runs.length < RUNS && !(runs[0]?.ms > 5000)) runs.push(JSON.parse(execFileSync(program, args)));
  if (runs.some(({ hash }) => hash !== expectedHash)) throw new Error(`${program} gave a wrong distribution`);
  return { ...runs[0], ms: median(runs.map(({ ms }) => ms)) };
}

export function benchDice() {
  const hasIcepool = spawnSync(PYTHON, ['-c', 'import icepool']).status === 0;
  const once = fileURLToPath(new URL('dice-once.js', import.meta.url));
  const results = WORKLOADS.map(({ name, icepool, hash, slow }, index) => ({
    name,
    ours: measure(process.execPath, [once, `${index}`], hash),
    // Python compiles all of Icepool when it imports it. This flag makes Node do the same.
    compiled: measure(process.execPath, ['--no-lazy', once, `${index}`], hash),
    theirs:
      hasIcepool &&
      (!slow || process.env.ICEPOOL_ALL) &&
      measure(PYTHON, ['-c', icepoolScript(icepool)], hash),
  }));
  console.log('\nDice: CPU time in a fresh process, without imports. Every hash matches.');
  printTable([
    ['Workload', 'Cold ms', 'Compiled ms', 'Icepool ms', 'Cold, faster by', 'Compiled, faster by'],
    ...results.map(({ name, ours, compiled, theirs }) => [
      name,
      ...[ours, compiled, theirs].map((run) => (run ? run.ms.toFixed(1) : '-')),
      ...[ours, compiled].map(({ ms }) => (theirs ? ratio(theirs.ms, ms) : '-')),
    ]),
  ]);
  const [shorter, longer] = results.filter(({ name }) => name.includes('duel'));
  console.log(`The longer duel ÷ the shorter: ${ratio(longer.ours.ms, shorter.ours.ms)}`);
  if (!hasIcepool) return console.log('Python cannot import icepool, so there is nothing to compare with.');
  for (const how of ['ours', 'compiled']) {
    const logs = results.flatMap((result) =>
      result.theirs ? Math.log(result.theirs.ms / result[how].ms) : [],
    );
    const mean = Math.exp(logs.reduce((a, b) => a + b) / logs.length);
    console.log(`Geometric mean, ${how === 'ours' ? 'cold' : how}: ${ratio(mean, 1)}`);
  }
  const { ours, theirs } = results.find(({ name }) => name === '1000d6');
  console.log(
    `Memory on 1000d6, as a share of Icepool's: peak ${ratio(ours.peak, theirs.peak)}, added by the work ${ratio(ours.added, theirs.added)}`,
  );
}
