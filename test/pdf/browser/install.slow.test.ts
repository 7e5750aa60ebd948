import { randomBytes } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ensureBrowser } from '../../../src/pdf/browser/install.js';
import { CLI, run } from '../../support/cli.js';
import { fakeMachine, realBrowser } from '../../support/machine.js';
import { readPdf } from '../../support/pdf.js';

let requests: string[] = [];

// Only a large compressed file stalls an unzipper that mishandles streams.
const RESOURCES = strToU8(randomBytes(2 ** 20).toString('hex'));

// Stands in for the download site. An archive holds one folder of its own name.
const site = createServer(({ url = '' }, response) => {
  requests.push(url);
  const [, kind] = url.split('/');
  if (kind === 'missing') return response.writeHead(404).end();
  if (kind === 'moved') return response.writeHead(302, { location: url.replace(kind, 'good') }).end();
  if (kind === 'circular') return response.writeHead(302, { location: url }).end();
  if (kind === 'garbled') return response.end('not an archive');
  if (kind === 'empty') return response.end(zipSync({}));
  if (kind === 'cut') return response.write('PK', () => response.destroy());
  if (kind === 'stalled') return response.write('PK');
  if (kind === 'silent') return;
  const script = kind === 'broken' ? 'echo "No usable sandbox!" >&2; exit 1' : realBrowser();
  response.end(
    zipSync({
      [path.basename(url, '.zip')]: {
        'resources.pak': RESOURCES,
        'chrome-headless-shell': strToU8(`#!/bin/sh\n${script}\n`),
      },
      ...(kind === 'escaping' && { '../../../outside': strToU8('') }),
    }),
  );
});
const address = (folder) => `http://127.0.0.1:${site.address().port}/${folder}`;

beforeAll(async () => {
  vi.stubEnv('no_proxy', '127.0.0.1');
  await new Promise((resolve) => site.listen(0, '127.0.0.1', resolve));
});
afterAll(() => site.close());
beforeEach(() => {
  requests = [];
});

function machineWith({ isRoot = false, aptOffers = true, folder = 'good', arch = 'x64' } = {}) {
  const machine = fakeMachine({ isRoot, arch });
  machine.env.RULEPRESS_DOWNLOAD_URL = address(folder);
  const log = machine.at('apt.log');
  const install = `/bin/cp "${machine.add('package')}" "${machine.at('bin/chromium-headless-shell')}"`;
  machine.add(
    'bin/apt-get',
    `echo "$DEBIAN_FRONTEND $*" >> "${log}"\n[ "$1" = update ] || ${aptOffers ? install : 'exit 100'}`,
  );
  return {
    ...machine,
    aptCalls: () => (existsSync(log) ? readFileSync(log, 'utf8').trim().split('\n') : []),
  };
}

const setUp = (machine, printError = () => {}) => ensureBrowser({ print() {}, printError }, machine);

test('with a browser, nothing is installed', async () => {
  const machine = machineWith({ isRoot: true });
  const browser = machine.add('bin/chromium');
  expect(await setUp(machine)).toBe(browser);
  expect([...machine.aptCalls(), ...requests]).toEqual([]);
});

test("root gets Debian's headless shell from apt", async () => {
  const machine = machineWith({ isRoot: true });
  expect(await setUp(machine)).toBe(machine.at('bin/chromium-headless-shell'));
  expect(machine.aptCalls()).toEqual([
    'noninteractive update',
    'noninteractive install --yes --no-install-recommends chromium-headless-shell',
  ]);
  expect(requests).toEqual([]);
});

test('where apt does not offer it, root downloads one', async () => {
  const machine = machineWith({ isRoot: true, aptOffers: false });
  expect(await setUp(machine)).toContain(machine.at('cache'));
  expect(machine.aptCalls()).toHaveLength(2);
});

test('anyone else downloads one, once, and leaves apt alone', async () => {
  const machine = machineWith();
  const browser = await setUp(machine);
  expect(browser).toContain(machine.at('cache'));
  expect(await setUp(machine)).toBe(browser);
  expect(requests).toEqual([expect.stringMatching(/^\/good\/[\d.]+\/.*chrome-headless-shell.*\.zip$/)]);
  expect(machine.aptCalls()).toEqual([]);
});

test('where the only browser fails, one is downloaded, through a redirect', async () => {
  const machine = machineWith({ folder: 'moved' });
  machine.add('bin/chromium', 'exit 1');
  expect(await setUp(machine)).toContain(machine.at('cache'));
});

test('a download that cannot start is reported each time, and fetched once', async () => {
  const machine = machineWith({ folder: 'broken' });
  for (const _ of [1, 2]) {
    const printError = vi.fn();
    await expect(setUp(machine, printError)).rejects.toThrow('no browser could print');
    expect(printError.mock.calls).toEqual([[expect.stringContaining('No usable sandbox!')]]);
  }
  expect(requests).toHaveLength(1);
});

test('a download that has lost its program is done again', async () => {
  const machine = machineWith();
  const browser = await setUp(machine);
  rmSync(browser);
  expect(await setUp(machine)).toBe(browser);
});

test('Linux on Arm is told what to install, and downloads nothing', async () => {
  await expect(setUp(machineWith({ arch: 'arm64' }))).rejects.toMatchObject({
    message: 'there is no browser to download for linux on arm64',
    hint: expect.stringContaining('apt install chromium'),
  });
  expect(requests).toEqual([]);
});

test.each([
  ['missing', /status 404/],
  ['circular', /status 302/],
  ['garbled', /invalid zip/],
  ['empty', /holds no browser/],
  ['cut', /connection .* was lost/],
  ['stalled', /connection .* was lost|stopped answering/],
  ['silent', /stopped answering/],
  ['escaping', /outside the archive's folder/],
])('a download that is %s gives its cause, and leaves no file', async (folder, cause) => {
  const machine = machineWith({ folder });
  if (folder === 'stalled' || folder === 'silent') machine.timeout = 200;
  await expect(setUp(machine)).rejects.toMatchObject({
    message: expect.stringMatching(cause),
    hint: expect.stringContaining('RULEPRESS_BROWSER'),
  });
  const left = readdirSync(machine.at(''), { recursive: true, withFileTypes: true });
  expect(left.flatMap((entry) => (entry.isFile() ? entry.name : [])).sort()).toEqual(['apt-get', 'package']);
});

// .ci/run installs these.
test.for([22, 24, 26])(
  'on Node %i, setup downloads a browser and a book is printed',
  async (major, { skip }) => {
    const node = path.join(process.env.RULEPRESS_TEST_NODES ?? '', `node${major}/bin/node`);
    skip(!existsSync(node) || process.arch !== 'x64', 'needs this Node in RULEPRESS_TEST_NODES, on x64');
    const { env, at } = machineWith({ aptOffers: false });
    expect(await run(node, [CLI, 'setup'], { env })).toMatchObject({ code: 0, stderr: '' });
    expect(requests).toHaveLength(1);
    const built = await run(node, [CLI, 'build', 'templates/starter', '--out', at('out')], { env });
    expect(built).toMatchObject({ code: 0, stderr: '' });
    expect((await readPdf(at('out/starter/starter.pdf'))).text).toMatch(/\d%/);
  },
);
