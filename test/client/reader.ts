// A real browser, opening built pages from files as a reader would.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished } from 'vitest';
import { readersBrowser } from '../support/browsers.js';
import { build } from '../support/cli.js';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const PHONE = { width: 360, height: 720, isMobile: true, hasTouch: true };
const DESKTOP = { width: 1280, height: 800 };

/** The path of a book's web edition. */
export async function webEdition(book, ...flags) {
  const { file, name } = await build(book, '--format', 'html', ...flags);
  return file(`${name}.html`);
}

export const setScheme = (page, scheme) =>
  page.emulateMediaFeatures([
    { name: 'prefers-color-scheme', value: scheme },
    { name: 'prefers-reduced-motion', value: 'reduce' },
  ]);

/** Any request, uncaught error or breach of the content policy fails the test. `beside` allows files in its folder. */
export async function open(file, { phone = false, scheme = 'light', scripts = true, beside = false } = {}) {
  const page = await (await readersBrowser()).newPage();
  page.setDefaultTimeout(0);
  const url = /^http:/.test(file) ? file : pathToFileURL(file).href;
  const faults = [];
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (beside && request.url().startsWith(new URL('.', url).href)) return;
    if (request.url().split('#')[0] !== url && !/^(data|blob):/.test(request.url()))
      faults.push(request.url());
  });
  await page.setViewport(phone ? PHONE : DESKTOP);
  await page.setJavaScriptEnabled(scripts);
  await setScheme(page, scheme);
  await page.goto(url);
  return page;
}

export async function violations(page, options = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const found = await page.evaluate(
    async (given) =>
      (await window.axe.run({ ...given, preload: false, resultTypes: ['violations'] })).violations,
    options,
  );
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} ${target} ${failureSummary}`),
  );
}

/** The words of each match that can be seen. */
export const shown = (page, selector) =>
  page.$$eval(selector, (nodes) =>
    nodes
      .filter((node) => node.checkVisibility({ visibilityProperty: true }))
      .map((node) => (node.ariaLabel ?? node.textContent).replace(/\s+/g, ' ').trim()),
  );

/** Waits until "Try the rules" has answered in full. */
export const answered = (page) => page.waitForSelector('.rp-odds[aria-busy=false]');

/** Opens a mechanic in "Try the rules", and fills in its fields. */
export async function tryOut(page, name, inputs = {}) {
  if (!(await page.$('dialog[open]'))) await page.click('#rp-open-mechanics');
  await page.select('#rp-mechanic', name);
  for (const [input, value] of Object.entries(inputs)) {
    const selector = `.rp-inputs [name=${input}]`;
    const isChoice = await page.$(`.rp-inputs select[name=${input}]`);
    await (isChoice ? page.select(selector, value) : retype(page, selector, value));
  }
  await answered(page);
  return page;
}

/** Whether a reader can see the start of the first match: nothing covers it, and it is on the screen. */
export const inView = (page, selector) =>
  page.$eval(selector, (node) => {
    const { top, left } = node.getBoundingClientRect();
    return node.contains(document.elementFromPoint(left + 8, top + 8));
  });

/** Makes the next dice come out as these shares of the way from their lowest face to their highest, and then the lowest. */
export const loadDice = (page, ...shares) =>
  page.evaluate((left) => {
    Math.random = () => left.shift() ?? 0;
  }, shares);

/** Makes Math.random give the same numbers on every run. */
export const seed = (page) =>
  page.evaluate(() => {
    let state = 20_240_229;
    Math.random = () => {
      state = (state * 48_271) % 2_147_483_647;
      return state / 2_147_483_647;
    };
  });

export async function retype(page, selector, text) {
  await page.$eval(selector, (box) => box.select());
  await page.keyboard.press('Backspace');
  await page.keyboard.sendCharacter(text);
}
