import { describe, expect, test } from 'vitest';
import { parsePaper } from '../../../src/book/measures.js';
import { Report } from '../../../src/diagnostics/report.js';
import { checkOrder } from '../../../src/formats/press/check-order.js';
import { gutterFor, orderOf, spineOf } from '../../../src/formats/press/order.js';
import { SERVICES } from '../../../src/formats/press/printers.js';

const order = (printer, paper, press = {}) =>
  orderOf({ paper: parsePaper(paper), press: { printer, back: '', ...press } });

function warnings(printer, paper, pages, press = {}) {
  const report = new Report();
  const placeOf = (keys) => ({ file: keys.join('.'), line: 1, column: 1 });
  checkOrder(order(printer, paper, press), pages, placeOf, report);
  return report.diagnostics.map(({ file, code, message, hint }) => `${file} ${code}: ${message} (${hint})`);
}

describe('a book that the printer can make has no warning', () => {
  test.for([
    ['lulu', 'a5', 48, { spine: 0 }],
    ['lulu', '5.83 x 8.27 in', 32],
    ['lulu', '297 x 210 mm', 800],
    ['drivethru', 'letter', 100, { spine: 20 }],
    ['kdp', '170 x 240 mm', 24],
    ['kdp', 'a4', 828],
  ])('%s, %s, %i pages', (book) => expect(warnings(...book)).toEqual([]));
});

describe('any other is told the nearest thing that would work', () => {
  test.for([
    [
      ['lulu', 'a5', 60, { spine: 0 }],
      'press.spine thick-book: 60 pages are too many for Lulu to staple, which takes at most 48 (for a glued book, take "spine: 0" out of book.yaml; or take out 12 pages)',
    ],
    [
      ['lulu', '170 x 240 mm', 100],
      'paper trim-size: Lulu makes no book of 6.693 x 9.449 in (its nearest size is "paper: 6.14 x 9.21 in"; or use the printer kdp, which can glue it)',
    ],
    [
      ['kdp', '11 x 8.5 in', 100],
      'paper trim-size: Amazon KDP makes no book of 11 x 8.5 in (its nearest size is "paper: 8.5 x 8.5 in"; or use the printer lulu, which can glue it)',
    ],
    [
      ['lulu', '6x9', 20],
      'press thin-book: 20 pages are too few for Lulu to glue, which takes 32 (for a stapled book, put "press: { spine: 0 }" in book.yaml; or add 12 pages)',
    ],
    [
      ['kdp', '6x9', 10],
      'press thin-book: 10 pages are too few for Amazon KDP to glue, which takes 24 (add 14 pages; or use the printer lulu, which can staple it)',
    ],
    [
      ['kdp', 'letter', 1000],
      'press thick-book: 1000 pages are too many for Amazon KDP to glue, which takes at most 590 (take out 410 pages, or make two volumes)',
    ],
    [
      ['kdp', '6x9', 40, { spine: 0 }],
      'press.spine spine-width: Amazon KDP staples no books, so the cover has a glued spine of about 0.09 in (take "spine" out of book.yaml)',
    ],
    [
      ['lulu', '6x9', 444, { spine: 18 }],
      'press.spine spine-width: the spine is set to 0.25 in, but 444 pages make about 1.06 in at Lulu (take "spine" out of book.yaml)',
    ],
    [
      ['drivethru', '6x9', 96],
      `press spine-width: the spine's width, 0.24 in, is only an estimate (get DriveThruRPG's cover template for 96 pages, and give its spine's width as "spine", under "press" in book.yaml)`,
    ],
  ])('%j', ([book, warning]) => expect(warnings(...book)).toEqual([warning]));
});

test("every one of a printer's sizes can be typed as paper", () => {
  const names = Object.values(SERVICES).flatMap(({ trims }) => Object.values(trims));
  expect(names.filter((name) => !parsePaper(name))).toEqual([]);
  expect(SERVICES.lulu.trims).toHaveLength(16);
});

test('DriveThruRPG counts small pages in sixes, and large ones in fours', () =>
  expect(
    ['a5', '6.14 x 9.21 in', '7 x 10 in'].map((paper) => order('drivethru', paper).binding.multiple),
  ).toEqual([6, 6, 4]));

test("KDP's inside margin and spine grow with the pages", () => {
  const inside = (pages) => (SERVICES.kdp.safety + gutterFor(SERVICES.kdp, pages)) / 72;
  expect([150, 152, 302, 502, 702].map(inside)).toEqual([0.375, 0.5, 0.625, 0.75, 0.875]);
  expect(spineOf(order('kdp', '6x9'), 200) / 72).toBeCloseTo(0.4504, 4);
});
