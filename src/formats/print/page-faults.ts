import { startOf } from '../../diagnostics/diagnostic.js';
import type { Report } from '../../diagnostics/report.js';
import { counted } from '../../diagnostics/suggest.js';
import { eachElement } from '../../html/elements.js';
import { type Document, placeOf } from '../../markdown/document.js';
import { warnUnreadable } from '../../pdf/browser/unreadable-assets.js';
import type { Fault } from '../../pdf/paginate/faults.js';
import { placeWithin, type TextRun } from '../../render/text-runs.js';
import type { PrintJob } from '../print-job.js';
import type { PlacedPart, PrintedParts } from './print-parts.js';

const MAX_WORDS_SHOWN = 8;

/** Reports all that did not come through on the pages. `file` is where to report what has no line. */
export function reportFaults(
  { report, prepared }: PrintJob,
  file: string,
  { parts, settled }: PrintedParts,
): void {
  const unreadable = new Set(parts.flatMap((part) => part.unreadable));
  for (const [address, origin] of prepared.context.assets.origins)
    if (unreadable.has(address)) warnUnreadable(origin, report);
  if (!settled) {
    report.error(startOf(file), 'unsettled-pages', 'the page numbers change each time they are filled in', {
      hint: 'add or remove a few words, or a ::pagebreak, near a :page reference',
    });
  }
  reportHiddenTargets(new Set(parts.flatMap(({ unfound }) => unfound)), prepared.documents, report);
  for (const part of parts) reportClipped(part, report);
  for (const part of parts) reportUnplaced(part, report);
  // What overflows is an error already.
  for (const part of parts) if (!part.clipped.some(({ mustFit }) => mustFit)) reportLostText(part, report);
}

function reportHiddenTargets(ids: Set<string>, documents: readonly Document[], report: Report): void {
  for (const document of ids.size > 0 ? documents : [])
    eachElement(document.tree, (node) => {
      if (!ids.has(String(node.properties.id))) return;
      const message = 'this is hidden in the PDF, so a reference to its page prints "?"';
      report.warn(placeOf(document, node), 'dead-link', message, 'refer to something that is printed');
    });
}

function reportLostText({ lost, runs }: PlacedPart, report: Report): void {
  const lines = new Set<string>();
  for (const { index, words } of lost) {
    const run = runs[index] as TextRun;
    if (!run.place) continue;
    const place = placeWithin(run, run.place, run.text.indexOf(words[0] as string));
    if (lines.has(`${place.file}:${place.line}`)) continue;
    lines.add(`${place.file}:${place.line}`);
    const shown = words.slice(0, MAX_WORDS_SHOWN).join(' ').replaceAll('\u00ad', '');
    report.warn(
      place,
      'lost-text',
      `${counted(words.length, 'word')} did not reach the PDF: "${shown}${words.length > MAX_WORDS_SHOWN ? ' …' : ''}"`,
      'look for a style that hides or covers this text, moves it off the page, or gives it too little room',
    );
  }
}

function reportClipped({ clipped, lineOffset = 0 }: PlacedPart, report: Report): void {
  for (const { file, line, what, mustFit, isCrushed, smallest } of clipped) {
    const place = { file, line: line + lineOffset, column: 1 };
    if (mustFit) {
      report.error(
        place,
        'overflow',
        `${what} cannot hold its text${smallest ? `, even at ${smallest} pt` : ''}`,
        {
          hint: 'take something out, or give it more room',
        },
      );
    } else if (isCrushed) {
      const hint = 'give it fewer columns, as show= does, or .spread to cross two pages';
      report.warn(
        place,
        'clipped',
        'this table has so many columns that its words and numbers are broken',
        hint,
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

const UNPLACED: Record<Fault['kind'], [message: string, hint: string]> = {
  'too-tall': [
    'this is too tall for one page, even at three quarters of its size, so it stays in the text',
    'shorten it, divide it in two, or write .wide in place of its class',
  ],
  'no-spread': [
    'only a picture, or a table of three or more columns with no merged cells, can cross the fold, so this has one page',
    'write .full-page, or divide it in two',
  ],
  'no-room': [
    'this leaves no room for text beside it, so it takes the width of its column',
    'give it .top or .bottom, or make it narrower',
  ],
  'blank-page': [
    'a blank page stands before this spread, since its chapter has no text left for that page',
    'move the spread earlier in its chapter, or give the chapter more text',
  ],
  'own-page': [
    "a style gives this a page of its own kind, so its chapter's floats and notes stay in the text",
    'remove "page:" from its style, or make it a chapter by itself',
  ],
  cropped: [
    'more than two fifths of this picture are cut off to fill its place',
    'crop it to that shape yourself, or give it a width and no .bleed',
  ],
};

function reportUnplaced({ unplaced, lineOffset = 0 }: PlacedPart, report: Report): void {
  for (const { kind, file, line } of unplaced) {
    const place = { file, line: line + lineOffset, column: 1 };
    if (kind === 'cropped') report.warn(place, 'cropped', ...UNPLACED[kind]);
    else report.warn(place, 'unplaced', ...UNPLACED[kind]);
  }
}
