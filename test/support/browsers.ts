import puppeteer from 'puppeteer-core';
import { findBrowser } from '../../src/pdf/browser/find.js';
import { Printer } from '../../src/pdf/browser/printer.js';
import { NO_ADDRESS_BAR } from '../../src/pdf/browser/start.js';
import { oneForEachFile } from './shared.js';

/** The product's printer, which starts its browser only when it has something to print. */
export const printer = oneForEachFile(() => new Printer());

/** A browser that, unlike the printer's, can open files and reach loopback. */
export const readersBrowser = oneForEachFile(() => {
  const executablePath = findBrowser();
  const headless = /headless.shell/.test(executablePath) ? 'shell' : true;
  // Puppeteer's signal handlers would outlast the browser, and keep the worker from ending.
  const signals = { handleSIGINT: false, handleSIGTERM: false, handleSIGHUP: false };
  return puppeteer.launch({
    ...signals,
    executablePath,
    headless,
    pipe: true,
    timeout: 0,
    args: ['--no-sandbox', NO_ADDRESS_BAR],
  });
});
