// One browser launch and one tagged print of finished HTML: by Chromium alone, or through Paged.js.
import { readFileSync, writeFileSync } from 'node:fs';
import { deserialize } from 'node:v8';
import { Printer } from '../dist/lib/pdf/browser/printer.js';
import { printPage } from '../dist/lib/pdf/browser/session.js';
import { forPagedJs } from './paged-js.js';

const [finished, out, engine, task] = process.argv.slice(2);
const printable = deserialize(readFileSync(finished));
if (engine === 'pagedjs') printable.html = forPagedJs(printable.html, task === 'numbers');
const printer = new Printer();
const bytes = await printer.withPage(printable, async (page) => {
  if (engine === 'pagedjs') {
    await page.evaluate('window.PagedConfig = { auto: false }');
    await page.evaluate(
      readFileSync(new URL('../node_modules/pagedjs/dist/paged.polyfill.js', import.meta.url), 'utf8'),
    );
    console.log(await page.evaluate('PagedPolyfill.preview().then((flow) => flow.total)'));
  }
  return printPage(page, true);
});
writeFileSync(out, bytes);
await printer.close();
