import puppeteer from 'puppeteer-core';
import { findBrowser } from '../dist/lib/pdf/browser/find.js';

/** The browser that Rulepress prints with, started as a reader's, so that it can reach the preview. */
export const launchReadersBrowser = () =>
  puppeteer.launch({
    executablePath: findBrowser(),
    headless: /headless.shell/.test(findBrowser()) ? 'shell' : true,
    args: ['--font-render-hinting=none', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
  });
