import type { Report } from '../../diagnostics/report.js';
import { counted } from '../../diagnostics/suggest.js';
import type { Clipped } from '../../pdf/browser/fit.js';
import type { Traced } from '../../pdf/read/trace-text.js';
import { placeWithin, type TextRun } from '../../render/text-runs.js';

const MAX_WORDS_SHOWN = 8;

export function reportLostText({ lost }: Traced<TextRun>, report: Report): void {
  const lines = new Set<string>();
  for (const { run, words } of lost) {
    if (!run.place) continue;
    const place = placeWithin(run, run.place, words[0] as string);
    if (lines.has(`${place.file}:${place.line}`)) continue;
    lines.add(`${place.file}:${place.line}`);
    const shown = words.slice(0, MAX_WORDS_SHOWN).join(' ').replaceAll('\u00ad', '');
    report.warn(
      place,
      'lost-text',
      `${counted(words.length, 'word')} did not reach the PDF: "${shown}${words.length > MAX_WORDS_SHOWN ? ' …' : ''}"`,
      'look for a style that hides this text, moves it off the page, or gives it too little room',
    );
  }
}

export function reportClipped(clipped: readonly Clipped[], report: Report): void {
  for (const { file, line, what, mustFit, smallest } of clipped) {
    const place = { file, line, column: 1 };
    if (mustFit) {
      report.error(
        place,
        'overflow',
        `${what} cannot hold its text${smallest ? `, even at ${smallest} pt` : ''}`,
        {
          hint: 'take something out, or give it more room',
        },
      );
    } else {
      report.warn(
        place,
        'clipped',
        `this <${what}> does not fit, and is cut off in the PDF`,
        'make it narrower, or remove its fixed width or height',
      );
    }
  }
}
