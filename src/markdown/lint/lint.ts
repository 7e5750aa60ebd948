import type { Report } from '../../diagnostics/report.js';
import type { Document } from '../document.js';
import type { RollTable } from '../roll-tables/find.js';
import { missingAlt } from './missing-alt.js';
import { pagePlaceholder } from './page-placeholder.js';
import { Prose } from './prose.js';
import { remotePictures } from './remote-pictures.js';
import { rollDie } from './roll-die.js';
import { rollGap } from './roll-gap.js';
import { rollOverlap } from './roll-overlap.js';
import { unreadBraces } from './unread-braces.js';
import { wrongAverage } from './wrong-average.js';

const RULES = [
  rollDie,
  rollGap,
  rollOverlap,
  wrongAverage,
  pagePlaceholder,
  missingAlt,
  remotePictures,
  unreadBraces,
];

/** Runs the proofreading rules, which need no directives in the text. */
export function lint(document: Document, rollTables: RollTable[], report: Report): void {
  const input = { document, rollTables, prose: new Prose(document) };
  for (const { code, find } of RULES) {
    for (const { place, message, hint, ...details } of find(input))
      report.warn(place, code, message, hint, details);
  }
}
