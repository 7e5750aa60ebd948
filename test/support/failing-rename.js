// Loaded into the command with --import. RENAME_FAULT is "fail", "kill" or "slow", and the name of a file.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import path from 'node:path';

const [fault, name] = process.env.RENAME_FAULT.split(' ');
const { renameSync } = fs;

fs.renameSync = (from, to) => {
  if (path.basename(from) === name) {
    if (fault === 'fail') throw new Error(`EBUSY: resource busy or locked, rename '${from}'`);
    if (fault === 'kill') process.kill(process.pid, 'SIGKILL');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);
  }
  renameSync(from, to);
};
syncBuiltinESMExports();
