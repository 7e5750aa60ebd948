// Runs in the browser, as one bundled script. Chromium has no page floats and no footnotes, so a part that
// needs them is put on pages here, up to the last that has any.
import { type Fault, faultAt } from './faults.js';
import { PAGE_FLOATS } from './floats.js';
import { Paginator } from './paginator.js';

/** Gives what could not be placed as asked. The page must be shown as for print. */
export function paginate(): Fault[] {
  const main = document.querySelector('main') as HTMLElement;
  const chapter = main.querySelector('.chapter[data-file]') as HTMLElement;
  const { page } = getComputedStyle(chapter);
  const apart = [...main.querySelectorAll<HTMLElement>('.chapter > *')].find(
    (node) => getComputedStyle(node).page !== 'auto',
  );
  if (apart) {
    const isAsked = main.querySelector(`${PAGE_FLOATS}:not([data-place="auto"])`) !== null;
    return isAsked ? [faultAt('own-page', apart, apart.parentElement as HTMLElement)] : [];
  }
  const { classList } = document.documentElement;
  const wasPrinting = classList.contains('printing');
  classList.remove('printing');
  const blanks = [...document.body.children].indexOf(main);
  const paginator = new Paginator(main, page, blanks % 2 === 0 ? 'right' : 'left');
  paginator.run();
  const rules = new CSSStyleSheet();
  rules.replaceSync([...paginator.pageRules].join(''));
  document.adoptedStyleSheets.push(rules);
  classList.toggle('printing', wasPrinting);
  return paginator.faults;
}
