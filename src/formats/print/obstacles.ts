// A PDF claims PDF/UA-1 only if nothing here stands in the way.
import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { eachElement } from '../../html/elements.js';
import { warnUndescribed } from '../../markdown/lint/missing-alt.js';
import { meaningOf } from '../../markdown/meaning.js';
import type { Obstacle } from '../../pdf/tags/mend.js';
import type { Pages } from '../../render/pages.js';
import type { PrintedPdf } from './print-pages.js';

const OBSTACLES: Record<Obstacle['kind'], [what: string, hint: string]> = {
  picture: [
    'a picture with no description',
    'give an <img> alt="what it shows" and a drawing aria-label="what it shows", or aria-hidden="true" if it is only decoration',
  ],
  table: ['a table whose merged cells overlap', 'correct its rowspan and colspan'],
  glyph: [
    'a character that is missing from its font, or that the font gives no meaning',
    'name a font file that has it under fonts: in book.yaml',
  ],
};

/** Whether the PDF called `name` meets PDF/UA-1. If it does not, a warning says why. */
export function checkPdfUa(
  report: Report,
  { parts, file }: Pages,
  printed: PrintedPdf,
  name: string,
): boolean {
  let undescribed = false;
  // To the browser, a picture whose description was left empty is decoration.
  eachElement({ type: 'root', children: parts.flatMap(({ body }) => body) }, (node) => {
    const meaning = meaningOf(node);
    if (meaning?.kind !== 'picture' || meaning.described) return;
    undescribed = true;
    const { place, message, hint } = warnUndescribed(meaning);
    report.warn(place, 'missing-alt', message, hint);
  });
  // These have a warning already, at their very line.
  const told = { picture: undescribed, glyph: report.has('missing-glyph'), table: false };
  for (const { kind, page } of printed.obstacles.filter(({ kind }) => !told[kind])) {
    const [what, hint] = OBSTACLES[kind];
    const message = `page ${page} of ${name} has ${what}, so that PDF does not claim PDF/UA`;
    report.warn(printed.placeOn(page) ?? startOf(file), 'pdf-ua', message, hint);
  }
  return !undescribed && printed.obstacles.length === 0;
}
