import { existsSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findBrowsers } from '../../../src/pdf/browser/find.js';
import { fakeMachine } from '../../support/machine.js';

const app = (name) => `home/Applications/${name}.app/Contents/MacOS/${name}`;

const BEST_FIRST = {
  linux: [
    'bin/chromium-headless-shell',
    'bin/chrome-headless-shell',
    'cache/chrome-headless-shell/linux-140.0.1.2/chrome-headless-shell-linux64/chrome-headless-shell',
    'bin/google-chrome',
    'bin/chromium',
    'bin/chromium-browser',
    'bin/microsoft-edge',
  ],
  darwin: [
    'bin/chrome-headless-shell',
    'cache/chrome-headless-shell/mac_arm-140.0.1.2/chrome-headless-shell-mac-arm64/chrome-headless-shell',
    app('Google Chrome'),
    app('Chromium'),
    app('Microsoft Edge'),
  ],
  win32: [
    'cache/chrome-headless-shell/win64-140.0.1.2/chrome-headless-shell-win64/chrome-headless-shell.exe',
    'programs/Google/Chrome/Application/chrome.exe',
    'local/Google/Chrome/Application/chrome.exe',
    'local/Chromium/Application/chrome.exe',
    'programs-x86/Microsoft/Edge/Application/msedge.exe',
  ],
};

test.for(Object.entries(BEST_FIRST))('the order of preference on %s', ([platform, programs], { skip }) => {
  skip(platform === 'darwin' && existsSync('/Applications'), 'real applications would be found first');
  const machine = fakeMachine({ platform });
  expect(findBrowsers(machine)).toEqual([]);
  const files = programs.map((program) => machine.add(program, ''));
  expect(findBrowsers(machine)).toEqual(files);
});

test('a browser with two names is listed once', () => {
  const machine = fakeMachine();
  const file = machine.add('bin/google-chrome', '');
  symlinkSync(file, machine.at('bin/google-chrome-stable'));
  expect(findBrowsers(machine)).toEqual([file]);
});

test('RULEPRESS_BROWSER is the only candidate, as a path, a command or a macOS application', () => {
  const machine = fakeMachine();
  machine.add('bin/chromium-headless-shell', '');
  for (const [setting, program] of [
    [machine.at('my browser'), 'my browser'],
    ['brave', 'bin/brave'],
    [machine.at('home/Applications/Brave Browser.app'), app('Brave Browser')],
  ]) {
    const file = machine.add(program, '');
    machine.env.RULEPRESS_BROWSER = setting;
    expect(findBrowsers(machine)).toEqual([file]);
  }
});

test.each(['gone', 'bin'])('a wrong RULEPRESS_BROWSER (%s) is refused, not passed over', (name) => {
  const machine = fakeMachine();
  machine.add('bin/chromium', '');
  machine.env.RULEPRESS_BROWSER = machine.at(name);
  expect(() => findBrowsers(machine)).toThrow(`RULEPRESS_BROWSER names ${machine.at(name)}`);
});
