// The web edition's main paths in a second engine. It is skipped where Firefox is not installed.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { findBrowser, thisMachine } from '../../src/pdf/browser/find.js';
import { startBrowser } from '../../src/pdf/browser/start.js';
import { scratch } from '../support/books.js';
import { readPdf } from '../support/pdf.js';
import { oneForEachFile } from '../support/shared.js';
import { shippedBuild } from '../support/shipped.js';
import { load, notices, onSheet, openMaker, saved, tap, write } from './characters/player.js';
import { marsh } from './fixture.js';
import { inView, loadDice, shown, tryOut, violations, webEdition } from './reader.js';

const executablePath = which.sync('firefox-esr', { nothrow: true });

const firefox = oneForEachFile(() =>
  puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 0,
    handleSIGINT: false,
    handleSIGTERM: false,
    handleSIGHUP: false,
  }),
);

async function openFile(file, width) {
  const page = await (await firefox()).newPage();
  page.setDefaultTimeout(0);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width, height: 800 });
  await page.goto(pathToFileURL(file).href);
  return page;
}

const openGame = async (name, width) => openFile((await shippedBuild(name)).file(`${name}.html`), width);

const book = marsh({
  'book.yaml': 'title: Marsh\nhandouts: { omens: { kind: cards, data: omens.csv } }',
  'omens.csv': 'title,count\nCrow,2\nDove,1',
  'rules.yaml': `values: { finds: [A boot, A bell, A bone, A boat] }
rolls: { sneak: { inputs: { skill: 0-3 }, dice: 2d6 + @skill, outcomes: { seen: 6-, unseen: 7+ } } }`,
});
let built: Promise<string> | undefined;

async function openMarsh(width) {
  built ??= webEdition(book);
  return openFile(await built, width);
}

describe.skipIf(!executablePath).each([360, 1280])('Firefox, %i pixels wide', (width) => {
  test('a reader follows the menu, searches and rolls on a table', async () => {
    const page = await openMarsh(width);
    if (width < 800) await page.click('#rp-open-menu');
    await page.click('#rp-menu [href="#going-on"]');
    await page.waitForSelector('#rp-menu [href="#going-on"][aria-current]');
    expect(await inView(page, '#going-on')).toBe(true);

    await page.click('#rp-open-search');
    await page.keyboard.type('owlbear\n');
    await page.waitForSelector('.rp-found');
    expect(await shown(page, '.rp-found')).toEqual(['The Café’s owlbear sleeps.']);

    await loadDice(page, 0.9, 0);
    await page.$eval('button[title=Weather]', (button) => button.click());
    expect(await shown(page, 'main .rp-chosen')).toEqual(['7', 'Fog']);
  });

  test('odds come from the worker, a rule is rolled, and a card is drawn', async () => {
    const page = await openMarsh(width);
    await page.evaluate(() => {
      window.Worker = class extends Worker {
        constructor(script) {
          super(script);
          this.addEventListener('message', () => document.body.classList.add('answered'));
        }
      };
    });
    await tryOut(page, 'sneak');
    expect(await shown(page, '.answered .rp-odds .rp-exact')).toEqual(['5/18', '13/18']);
    await loadDice(page, 0.9, 0.9);
    await page.click('.rp-roll');
    expect(await shown(page, '.rp-played .rp-outcome')).toEqual(['Unseen']);
    await page.keyboard.press('Escape');

    await page.click('#rp-open-decks');
    await loadDice(page, 0.9);
    await page.click('.rp-draw');
    expect(await shown(page, '.rp-left, .rp-drawn > *')).toEqual(['Cards left: 2 of 3', 'Dove']);
  });

  test('a character is made, checked, kept, printed, saved and loaded', async () => {
    const page = await openMaker(await openGame('elementary', width));
    await page.click('.rp-blanks button');
    await write(page, { name: 'Zoë <b>', ferocious: '2', solid: '2', about: 'A diver' });
    expect(await notices(page)).toContain('Stat spread Deal out -1, 0, 1, 2, each to one stat.');
    await write(page, { solid: '1', flowing: '0', fleeting: '-1' });
    await tap(page, 'Water');
    await tap(page, 'Instability 3');
    expect(await notices(page)).toEqual(['This character fits the creation rules.']);
    const sheet = await onSheet(page);
    expect(sheet).toMatchObject({ 'Instability 3': true, 'Fleeting dice': '2 dice, keep the lowest' });
    expect(await violations(page)).toEqual([]);

    const out = path.join(scratch(), 'sheet.pdf');
    await page.pdf({ path: out, timeout: 0 });
    expect((await readPdf(out)).pages.map(({ text }) => text)).toEqual([
      expect.stringMatching(/Zoë <b>.*A diver/),
    ]);

    const { name, text } = await saved(page);
    await page.reload();
    await openMaker(page, { fresh: false });
    await page.click('.rp-yours button');
    expect(await onSheet(page)).toEqual(sheet);
    await page.click('.rp-remove');
    await load(page, name, text);
    expect(await onSheet(page)).toEqual(sheet);
  });
});

test.skipIf(!executablePath)(
  'the printer starts Chromium in a process that has launched Firefox',
  async () => {
    await firefox();
    const { version, stop } = await startBrowser(findBrowser(), thisMachine());
    await stop();
    expect(version).toMatch(/Chrom|Edg/);
  },
);
