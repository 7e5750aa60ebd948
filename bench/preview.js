import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import puppeteer from 'puppeteer-core';
import { findBrowser } from '../dist/lib/pdf/browser/find.js';
import { median } from './measure.js';

const EDITS = 3;

/** Seconds from saving a chapter to its new words being drawn in a reader's browser. */
export async function timeEdits(cli, folder, chapter) {
  const server = spawn(process.execPath, [cli, 'serve', folder, '--port=0']);
  const browser = await puppeteer.launch({
    executablePath: findBrowser(),
    headless: /headless.shell/.test(findBrowser()) ? 'shell' : true,
    args: process.getuid?.() === 0 ? ['--no-sandbox'] : [],
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(170_000);
    await page.goto(/http:\S+/.exec((await once(server.stdout, 'data'))[0])[0]);
    const shows = (selector, words) =>
      page.waitForFunction(
        (at, text) => document.querySelector(at)?.textContent.includes(text),
        { polling: 'mutation' },
        selector,
        words,
      );
    const opening = `[data-key$="/${path.basename(chapter)}/0"]`;
    const original = readFileSync(chapter, 'utf8');
    const seconds = [];
    for (let edit = 0; edit < EDITS; edit++) {
      await shows('#status', 'Up to date');
      await page.$eval(opening, (sheet) => sheet.scrollIntoView());
      await page.waitForSelector(`${opening} canvas`);
      const start = performance.now();
      writeFileSync(chapter, original.replace(/^# .*\n/m, `$&\nEdit${edit}.\n`));
      await shows(opening, `Edit${edit}.`);
      seconds.push((performance.now() - start) / 1000);
    }
    return median(seconds);
  } finally {
    server.kill('SIGINT');
    await browser.close();
  }
}
