import { existsSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { ensureBrowser } from '../../src/pdf/install-browser.js';
import { fakeMachine } from '../support/machine.js';

let requests: string[] = [];

// Stands in for the download site. An archive holds one folder of its own name.
const site = createServer(({ url = '' }, response) => {
  requests.push(url);
  if (url.startsWith('/missing')) return response.writeHead(404).end();
  if (url.startsWith('/garbled')) return response.end('not an archive');
  response.end(zipSync({ [`${path.basename(url, '.zip')}/chrome-headless-shell`]: strToU8('downloaded') }));
});

beforeAll(async () => {
  vi.stubEnv('no_proxy', '127.0.0.1');
  await new Promise((resolve) => site.listen(0, '127.0.0.1', resolve));
});
afterAll(() => site.close());
beforeEach(() => {
  requests = [];
});

function machineWith({ isRoot = false, aptOffers = true, folder = 'good' } = {}) {
  const machine = fakeMachine({ isRoot });
  machine.env.RULEPRESS_DOWNLOAD_URL = `http://127.0.0.1:${site.address().port}/${folder}`;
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

const setUp = (machine) => ensureBrowser(() => {}, machine);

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
  expect(readFileSync(await setUp(machine), 'utf8')).toBe('downloaded');
  expect(machine.aptCalls()).toHaveLength(2);
});

test('anyone else downloads one, once, and leaves apt alone', async () => {
  const machine = machineWith();
  const browser = await setUp(machine);
  expect(browser).toContain(machine.at('cache'));
  expect(readFileSync(browser, 'utf8')).toBe('downloaded');
  expect(await setUp(machine)).toBe(browser);
  expect(requests).toEqual([expect.stringMatching(/^\/good\/[\d.]+\/.*chrome-headless-shell.*\.zip$/)]);
  expect(machine.aptCalls()).toEqual([]);
});

test('a download that was cut short is done again', async () => {
  const machine = machineWith();
  rmSync(await setUp(machine));
  expect(readFileSync(await setUp(machine), 'utf8')).toBe('downloaded');
});

test.each([
  ['missing', /downloaded: .*404/],
  ['garbled', /downloaded: .*(zip|central directory)/i],
])('a %s download gives its cause, and what to do', async (folder, cause) => {
  await expect(setUp(machineWith({ folder }))).rejects.toMatchObject({
    message: expect.stringMatching(cause),
    hint: expect.stringContaining('RULEPRESS_BROWSER'),
  });
});
