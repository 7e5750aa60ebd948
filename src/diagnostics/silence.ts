import type { Diagnostic, Place } from './diagnostic.js';
import type { Report } from './report.js';
import { nearest } from './suggest.js';

/** Every warning that Rulepress gives. */
export const WARNING_CODES = [
  'bad-directive',
  'barcode-space',
  'clipped',
  'cropped',
  'css-import',
  'dead-link',
  'empty-filter',
  'explosion-depth',
  'font-not-embedded',
  'long-row',
  'loose-bound',
  'lost-text',
  'may-reveal',
  'mixed-units',
  'low-contrast',
  'low-resolution',
  'missing-alt',
  'missing-glyph',
  'missing-image',
  'missing-note',
  'not-pdfx',
  'odd-row',
  'no-cards',
  'other-dialect',
  'page-counter',
  'page-placeholder',
  'pdf-ua',
  'picture-size',
  'roll-die',
  'roll-gap',
  'roll-overlap',
  'same-deck',
  'short-bleed',
  'spine-text',
  'spine-width',
  'thick-book',
  'text-as-picture',
  'thin-book',
  'trim-size',
  'two-readings',
  'unchecked-column',
  'unchecked-words',
  'unclear-rule',
  'unclosed-comment',
  'unfilled-field',
  'wrong-sheet',
  'unknown-code',
  'unlisted-rule',
  'unlisted-file',
  'unplaced',
  'unreachable-outcome',
  'unread-file',
  'unsafe-html',
  'unsafe-margin',
  'unused-field',
  'unused-note',
  'wrong-average',
];

/** A request to ignore a warning: on some lines of a file, or else in the whole book. */
export interface Silence {
  code: string;
  within?: { file: string; from: number; to: number };
}

export function checkCode(code: string, place: Place, report: Report): void {
  if (WARNING_CODES.includes(code)) return;
  const likely = nearest(code, WARNING_CODES);
  const hint = likely
    ? `did you mean "${likely}"?`
    : 'give the code that follows the word "warning" in the message; errors cannot be silenced';
  report.warn(place, 'unknown-code', `no warning has the code "${code}"`, hint);
}

export function withoutSilenced(diagnostics: Diagnostic[], silences: readonly Silence[]): Diagnostic[] {
  return diagnostics.filter(
    ({ severity, code, file, line }) =>
      severity === 'error' ||
      !silences.some(
        ({ code: silenced, within }) =>
          silenced === code &&
          (!within || (within.file === file && within.from <= line && line <= within.to)),
      ),
  );
}
