import { readFileSync } from 'node:fs';
import type { Page } from 'puppeteer-core';
import { inPackage } from '../../book/built-in.js';
import type { Fault } from '../paginate/faults.js';

let script: string | undefined;

/** Does `work` with the page styled as for print. */
export async function asPrinted<T>(page: Page, work: () => Promise<T>): Promise<T> {
  await page.emulateMediaType('print');
  return work().finally(() => page.emulateMediaType());
}

/** Places the floats and notes of the part that `page` shows, if its `html` has any. */
export async function paginate(page: Page, html: string): Promise<Fault[]> {
  if (!/<main\b/.test(html) || !html.includes(' data-place="')) return [];
  script ??= readFileSync(inPackage('dist/lib/pdf/paginate/bundle.js'), 'utf8');
  return asPrinted(page, () => page.evaluate(`${script};paginator.paginate()`) as Promise<Fault[]>);
}
