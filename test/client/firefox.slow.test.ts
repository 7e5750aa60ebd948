// The web edition's main paths in a second engine. It is skipped where Firefox is not installed.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import puppeteer from 'puppeteer-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { scratch } from '../support/books.js';
import { readPdf } from '../support/pdf.js';
import { oneForEachFile } from '../support/shared.js';
import { shippedBuild } from '../support/shipped.js';
import { load, notices, onSheet, openMaker, saved, tap, write } from './characters/player.js';
import { violations } from './reader.js';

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

async function openGame(name, width) {
  const page = await (await firefox()).newPage();
  page.setDefaultTimeout(0);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.setViewport({ width, height: 800 });
  await page.goto(pathToFileURL((await shippedBuild(name)).file(`${name}.html`)).href);
  return page;
}

describe.skipIf(!executablePath).each([360, 1280])('Firefox, %i pixels wide', (width) => {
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
