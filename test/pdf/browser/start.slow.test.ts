// Shell scripts stand in for browsers that fail. One that works is the real browser.
import { chmodSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { startBrowser } from '../../../src/pdf/browser/start.js';
import { makeBook } from '../../support/books.js';
import { rulepress, succeeds } from '../../support/cli.js';
import { fakeMachine, realBrowser } from '../../support/machine.js';
import { readPdf } from '../../support/pdf.js';

const NO_SANDBOX = `echo "[1:1:FATAL:zygote_host_impl_linux.cc(128)] No usable sandbox!" >&2
for frame in 0 1 2 3 4 5 6 7 8 9; do echo "#$frame 0x55d0c0c2a1b2" >&2; done
kill -KILL $$`;
const SNAP_STUB = `echo "Command '$0' requires the chromium snap to be installed." >&2; exit 1`;
const NO_LIBRARY = 'echo "error while loading shared libraries: libnss3.so: cannot open" >&2; exit 127';

// The real browser, with GNU sed editing what it answers on pipe 4 or is asked on pipe 3.
const SED = `PATH="${process.env.PATH}" sed -uz`;
const OLD = `(${realBrowser()}) 4>&1 >/dev/null | ${SED} 's,Chrome/[0-9]*,Chrome/130,' >&4`;
const NO_PRINTING = `${SED} s/printToPDF/missing/ <&3 | (${realBrowser()}) 3<&0`;
const onLinux = test.runIf(process.platform === 'linux');

const failureOf = (file, machine) =>
  startBrowser(file, machine).then(
    ({ stop }) => stop(),
    ({ message, hint }) => `${message}\n${hint}`,
  );

onLinux.each([
  ['a refused sandbox', NO_SANDBOX, /SIGKILL\n.*No usable sandbox!\n.*Google Chrome from its \.deb/],
  ['the snap stub', SNAP_STUB, /exit code 1\n.*requires the chromium snap.*\n.*snap install chromium/],
  ['a missing library', NO_LIBRARY, /exit code 127\n.*libnss3\.so.*\na library is missing/],
  ['an old version', OLD, /it is version 130, and page numbers need 131.*\nupdate it$/s],
  ['an unknown fault', 'echo "out of cheese"; exit 3', /exit code 3\n.*out of cheese\n.*RULEPRESS_BROWSER/],
])('%s is shown in its own words, with a remedy', async (_, script, expected) => {
  const machine = fakeMachine();
  expect(await failureOf(machine.add('browser', script), machine)).toMatch(expected);
});

test('a browser with no execute bit is to be given one', async () => {
  const machine = fakeMachine();
  const file = machine.add('browser');
  chmodSync(file, 0o644);
  expect(await failureOf(file, machine)).toContain(`chmod +x "${file}"`);
});

onLinux('a program for another processor is recognised', async () => {
  const machine = fakeMachine();
  const file = machine.add('browser');
  const header = Buffer.alloc(64);
  header.write('\x7fELF\x02\x01\x01');
  writeFileSync(file, header);
  expect(await failureOf(file, machine)).toContain('another kind of computer');
});

test('a browser that hangs is given up', async () => {
  const machine = { ...fakeMachine(), timeout: 100 };
  expect(await failureOf(machine.add('browser', '/bin/sleep 600'), machine)).toContain('gave no answer');
});

test.each([false, true])('only root goes without the sandbox (root: %s); Edge stays put', async (isRoot) => {
  const machine = fakeMachine({ isRoot });
  await failureOf(machine.add('browser', `printf '%s\\n' "$@" > "${machine.at('flags')}"`), machine);
  const flags = readFileSync(machine.at('flags'), 'utf8').split('\n');
  expect(flags.includes('--no-sandbox')).toBe(isRoot);
  expect(flags).toContain('--edge-skip-compat-layer-relaunch');
});

const buildOn = ({ env, at }) =>
  rulepress(['build', makeBook({ 'text.md': '# Demo\n\nIt prints.' }), '--out', at('out')], { env });

onLinux('a build falls to the next browser, and leaves no profile behind', async () => {
  const machine = fakeMachine();
  machine.env.TMPDIR = machine.at('tmp');
  mkdirSync(machine.env.TMPDIR);
  machine.add('bin/chromium-headless-shell', NO_SANDBOX);
  machine.add('bin/chromium');
  expect(await buildOn(machine)).toMatchObject({ code: 0, stderr: '' });
  expect((await readPdf(machine.at('out/demo/demo.pdf'))).text).toContain('It prints.');
  expect(readdirSync(machine.env.TMPDIR)).toEqual([]);
});

onLinux('a build that can start no browser shows why for each', async () => {
  const machine = fakeMachine();
  machine.add('bin/chromium', NO_SANDBOX);
  machine.add('bin/chromium-browser', SNAP_STUB);
  const { code, stderr } = await buildOn(machine);
  expect(code).toBe(2);
  expect(stderr).toMatch(/No usable sandbox!.*hint: .*requires the chromium snap.*hint: .*rulepress setup/s);
});

onLinux('setup passes over a browser that starts but cannot print, and then so do builds', async () => {
  const machine = fakeMachine();
  const first = machine.add('bin/chromium-headless-shell', NO_PRINTING);
  const second = machine.add('bin/chromium');
  const { code, stdout, stderr } = await rulepress(['setup'], machine);
  expect([code, stdout]).toEqual([0, `Printing with ${second}\n`]);
  expect(stderr).toContain(`${first} cannot print: `);
  expect(await buildOn(machine)).toMatchObject({ code: 0 });

  machine.add('bin/chromium-headless-shell');
  expect((await succeeds(rulepress(['setup'], machine))).stdout).toBe(`Printing with ${first}\n`);
  machine.add('bin/chromium', NO_PRINTING);
  expect(await buildOn(machine)).toMatchObject({ code: 0 });
});

test('when the browser that RULEPRESS_BROWSER names fails, no other is tried or installed', async () => {
  const machine = fakeMachine();
  machine.add('bin/chromium');
  machine.env.RULEPRESS_BROWSER = machine.add('mine', NO_LIBRARY);
  for (const result of [await rulepress(['setup'], machine), await buildOn(machine)])
    expect(result).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining('libnss3.so') });
});
